// The five interfaces share one runtime.
#include <af/cuda.h>
#include <psb_cuda_env.h>

#include <algorithm>
#include <qmcpack/DualVector.hpp>
#include <qmcpack/QueueCUDA.hpp>

#include "harness/harness.hpp"

static constexpr const char* three_devices = "MAGMARS_CPU_DEVICES=3";

TEST_IN_CHILD(five_interfaces_work_on_one_buffer, three_devices) {
    psb_cuda_init(0, afcu::getNativeId(0));
    {
        // Three matrices in one buffer: A, then A A from MAGMA, then A A A from simple_gpu.
        constexpr int n = 37, entries = n * n;
        const auto a = Matrix<double>::random(n, n, 0), nan = Matrix<double>(n, n, 0);
        magmars::DualVector<double> buffer(3 * entries);
        std::copy_n(a.data(), entries, buffer.begin());
        double *da = buffer.device_data(), *square = da + entries, *cube = square + entries;

        qmcplusplus::compute::Queue<qmcplusplus::PlatformKind::CUDA> qmcpack;
        magma_queue_t arrayfire = nullptr;
        REQUIRE(equal(magmars_arrayfire_queue(0, &arrayfire), MAGMA_SUCCESS));
        CHECK_EQ(magma_queue_get_device(arrayfire), psb_cuda_getDevice());
        const Blas blas;
        gpu_set_stream(blas, qmcpack.getNative());
        const Backlog backlog;

        qmcpack.enqueueH2D(buffer, entries);
        psb_cuda_DeviceSync();
        backlog.add_to(arrayfire);
        magma_dgemm(MagmaNoTrans, MagmaNoTrans, n, n, n, 1, da, n, da, n, 0, square, n, arrayfire);
        gpu_stream_synchronize(afcu::getStream(0));
        const double one = 1, zero = 0;
        gpu_dgemm(blas, "N", "N", n, n, n, &one, square, n, da, n, &zero, cube, n);
        qmcpack.enqueueD2H(buffer, 0, entries);
        qmcpack.sync();

        auto got_square = nan, got_cube = nan;
        std::copy_n(&buffer[entries], entries, got_square.data());
        std::copy_n(&buffer[2 * entries], entries, got_cube.data());
        CHECK(is_gemm(got_square, 'N', 'N', 1, a, a, 0, nan));
        CHECK(is_gemm(got_cube, 'N', 'N', 1, got_square, a, 0, nan));
    }
    psb_cuda_exit();
}

TEST_IN_CHILD(a_device_chosen_in_one_interface_is_current_in_all, cpu_backend, three_devices) {
    void (*const choosers[])(int) = {magma_setdevice, gpu_set_device, afcu::setNativeId,
                                     [](int device) { CHECK_EQ(psb_cuda_setDevice(device), 0); }};
    for (const auto choose : choosers) {
        for (int device : {2, 1, 0}) {
            choose(device);
            CHECK_EQ(current_device(), device);
            CHECK_EQ(psb_cuda_getDevice(), device);
        }
    }
}
