// PSBLAS's, ArrayFire's and QMCPACK's answers, against CUDA's own.
#include <af/cuda.h>
#include <psb_cuda_env.h>

#include <cmath>
#include <qmcpack/QueueCUDA.hpp>

#include "native.hpp"

TEST_CUDA(psblas_properties_are_the_drivers) {
    int count = 0;
    CHECK_CUDA(cudaGetDeviceCount(&count));
    CHECK_EQ(psb_cuda_getDeviceCount(), count);
    for (int device = count - 1; device >= 0; --device) {
        CHECK_EQ(psb_cuda_setDevice(device), 0);
        int current = -1;
        CHECK_CUDA(cudaGetDevice(&current));
        CHECK(current == device && psb_cuda_getDevice() == device);
        CHECK_EQ(psb_cuda_DeviceHasUVA(), attribute(cudaDevAttrUnifiedAddressing));
        CHECK_EQ(psb_cuda_WarpSize(), attribute(cudaDevAttrWarpSize));
        CHECK_EQ(psb_cuda_MultiProcessors(), attribute(cudaDevAttrMultiProcessorCount));
        CHECK_EQ(psb_cuda_MaxThreadsPerMP(), attribute(cudaDevAttrMaxThreadsPerMultiProcessor));
        CHECK_EQ(psb_cuda_MaxRegistersPerBlock(), attribute(cudaDevAttrMaxRegistersPerBlock));
        const int kilohertz = attribute(cudaDevAttrMemoryClockRate);
        const int bits = attribute(cudaDevAttrGlobalMemoryBusWidth);
        CHECK_EQ(psb_cuda_MemoryClockRate(), kilohertz);
        CHECK_EQ(psb_cuda_MemoryBusWidth(), bits);
        const double expected = 2 * (kilohertz / 1e3) * (bits / 8.0);
        NOTE("bandwidth %.17g, expected %.17g", psb_cuda_MemoryPeakBandwidth(), expected);
        CHECK(std::abs(psb_cuda_MemoryPeakBandwidth() - expected) <= 1e-14 * expected);
        cudaDeviceProp properties;
        CHECK_CUDA(cudaGetDeviceProperties(&properties, device));
        CHECK_EQ(std::string(psb_cuda_DeviceName()), std::string(properties.name));
    }
}

TEST_CUDA(the_math_mode_is_that_of_arrayfires_handle_alone) {
    afcu::setNativeId(afcu::getNativeId(0));
    magma_queue_t queue = nullptr;
    REQUIRE(equal(magmars_arrayfire_queue(0, &queue), MAGMA_SUCCESS));
    const cublasHandle_t blas = magma_queue_get_cublas_handle(queue);
    CHECK_EQ(stream_of(blas), afcu::getStream(0));
    const Queue other;
    for (cublasMath_t mode : {CUBLAS_TF32_TENSOR_OP_MATH, CUBLAS_DEFAULT_MATH}) {
        CHECK_EQ(afcu_cublasSetMathMode(mode), AF_SUCCESS);
        cublasMath_t found = CUBLAS_PEDANTIC_MATH;
        CHECK_CUDA(cublasGetMathMode(blas, &found));
        CHECK_EQ(found, mode);
        CHECK_CUDA(cublasGetMathMode(magma_queue_get_cublas_handle(other), &found));
        CHECK_EQ(found, CUBLAS_DEFAULT_MATH);
    }
    magma_setdevice(0);
}

TEST_CUDA(a_qmcpack_queue_is_a_blocking_cuda_stream) {
    qmcplusplus::compute::Queue<qmcplusplus::PlatformKind::CUDA> queue;
    unsigned flags = cudaStreamNonBlocking;
    CHECK_CUDA(cudaStreamGetFlags(queue.getNative(), &flags));
    CHECK_EQ(flags, unsigned(cudaStreamDefault));
    delay(queue.getNative());
    queue.sync();
    CHECK_CUDA(cudaStreamQuery(queue.getNative()));
}
