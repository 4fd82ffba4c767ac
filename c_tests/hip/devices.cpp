// Devices and memory, shared with the program.
#include <psb_cuda_env.h>

#include "native.hpp"

namespace {

// Uses staging buffers, pooled handles, a kernel and workspace on the current device.
void use_the_device() {
    const int n = 1500;
    auto a = Matrix<double>::random(n, n);
    a(n - 1, 5) = -7;
    const DeviceMatrix<double> da(a);
    const DeviceMemory<double> work(n);
    const Queue queue;
    const Event event;
    magma_dsetmatrix(n, n, a.data(), a.ld, da, da.ld, queue);
    magma_event_record(event, queue);
    magma_event_sync(event);
    CHECK_EQ(magmablas_dlange(MagmaMaxNorm, n, 9, da, da.ld, work, n, queue), 7);
    CHECK(da.unchanged());
    CHECK(multiplies(queue));
    CHECK(multiplies(nullptr));
    CHECK(multiplies_with_handle(Blas()));
}

int hip_device() {
    int device = -1;
    CHECK_HIP(hipGetDevice(&device));
    return device;
}

}  // namespace

TEST_HIP(the_library_follows_hip_set_device_and_the_reverse) {
    int count = 0;
    CHECK_HIP(hipGetDeviceCount(&count));
    CHECK_EQ(device_count(), count);
    in_threads(count, [&](int device) {
        CHECK_HIP(hipSetDevice(device));
        CHECK_EQ(current_device(), device);
        use_the_device();
        hipPointerAttribute_t attributes = {};
        CHECK_HIP(hipPointerGetAttributes(&attributes, DeviceMemory<char>(1)));
        CHECK_EQ(attributes.device, device);
        gpu_set_device(count - 1 - device);
        CHECK_EQ(hip_device(), count - 1 - device);
    });
}

TEST_HIP(a_queue_keeps_to_its_device_and_leaves_the_current_one) {
    if (device_count() < 2) skip("one GPU");
    const OnDevice second(1);
    const auto a = Matrix<double>::random(9, 9), c = Matrix<double>(9, 9);
    const DeviceMatrix<double> da(a), dc(c);
    const Queue queue;
    const OnDevice first(0);
    const DeviceMatrix<double> on_first(c);
    magmablas_dlaset(MagmaFull, 9, 9, 0, 0, dc, dc.ld, queue);
    magma_dgemm(MagmaNoTrans, MagmaNoTrans, 9, 9, 9, 1, da, da.ld, da, da.ld, 1, dc, dc.ld, queue);
    magma_dcopymatrix(9, 9, dc, dc.ld, on_first, on_first.ld, queue);
    CHECK_EQ(hip_device(), 0);
    CHECK(is_gemm(on_first.download(), 'N', 'N', 1, a, a, 0, c));
}

TEST_HIP(properties_are_hips) {
    hipDeviceProp_t it = {};
    CHECK_HIP(hipGetDeviceProperties(&it, current_device()));
    CHECK_EQ(magma_getdevice_arch(), 100 * it.major + 10 * it.minor);
    CHECK_EQ(magma_getdevice_multiprocessor_count(), it.multiProcessorCount);
    CHECK_EQ(magma_getdevice_num_threads_block(), it.maxThreadsPerBlock);
    CHECK_EQ(magma_getdevice_num_threads_multiprocessor(), it.maxThreadsPerMultiProcessor);
    CHECK_EQ(magma_getdevice_shmem_block(), it.sharedMemPerBlock);
    CHECK_EQ(magma_getdevice_shmem_multiprocessor(), it.maxSharedMemoryPerMultiProcessor);
    CHECK_EQ(psb_cuda_WarpSize(), it.warpSize);
    CHECK_EQ(psb_cuda_MaxRegistersPerBlock(), it.regsPerBlock);
    CHECK_EQ(psb_cuda_MemoryClockRate(), it.memoryClockRate);
    CHECK_EQ(psb_cuda_MemoryBusWidth(), it.memoryBusWidth);
    CHECK_EQ(std::string(psb_cuda_DeviceName()), it.name);
    CHECK(contains(magmars_describe(), it.gcnArchName));
}

TEST_HIP(hip_and_the_library_free_each_others_memory) {
    void *first = nullptr, *second = nullptr, *pinned = nullptr;
    CHECK_HIP(hipMalloc(&first, 100));
    CHECK_HIP(hipMalloc(&second, 100));
    CHECK_HIP(hipHostMalloc(&pinned, 100, hipHostMallocDefault));
    CHECK(magma_is_devptr(first) == 1 && magma_is_devptr(pinned) == 0);
    gpu_free(&second);
    CHECK(!second && magma_free(first) == 0 && magma_free_pinned(pinned) == 0);
    CHECK_EQ(magma_is_devptr(first), 0);

    gpu_allocate(&second, 100);
    CHECK(magma_malloc(&first, 100) == 0 && magma_malloc_pinned(&pinned, 100) == 0);
    CHECK_HIP(hipFree(first));
    CHECK_HIP(hipFree(second));
    CHECK_HIP(hipHostFree(pinned));
}

TEST_HIP(our_failures_leave_hip_no_error) {
    RecordingHandler handler;
    const auto check = [](const char* routine, Callback<> failing_call) {
        CHECK(refused(routine, failing_call));
        NOTE("%s", routine);
        CHECK_HIP(hipGetLastError());
    };
    void* memory = nullptr;
    check("magma_malloc", [&] { magma_malloc(&memory, size_t(1) << 50); });
    check("magma_malloc_pinned", [&] { magma_malloc_pinned(&memory, size_t(1) << 50); });
    check("magma_free", [&] { magma_free(&memory); });
    check("magma_setdevice", [] { magma_setdevice(99); });
    CHECK_EQ(magma_is_devptr(&memory), 0);
}

CHILD(reset_the_device_between_uses) {
    for (int round = 0; round < 3; ++round) {
        // This is likely to get an address that the library had before the reset.
        void* own = nullptr;
        if (round == 2) CHECK_HIP(hipMalloc(&own, 1));
        use_the_device();
        CHECK_HIP(hipFree(own));
        CHECK_HIP(hipGetLastError());
        CHECK_HIP(hipDeviceReset());
    }
}

TEST_HIP(the_library_survives_hip_device_reset) {
    CHECK(run_child("reset_the_device_between_uses").passed_silently());
}
