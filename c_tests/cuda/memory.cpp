// Memory that crosses between the program and the library.
#include <cstring>

#include "native.hpp"

TEST_CUDA(either_side_frees_the_others_memory) {
    void* memory = nullptr;
    CHECK_CUDA(cudaMalloc(&memory, 100));
    CHECK_EQ(magma_is_devptr(memory), 1);
    CHECK_EQ(magma_free(memory), MAGMA_SUCCESS);
    CHECK_CUDA(cudaMalloc(&memory, 100));
    gpu_free(&memory);
    CHECK_EQ(memory, nullptr);
    CHECK_EQ(magma_malloc(&memory, 100), MAGMA_SUCCESS);
    CHECK_CUDA(cudaFree(memory));
    gpu_allocate(&memory, 100);
    CHECK_CUDA(cudaFree(memory));
    CHECK_CUDA(cudaMallocHost(&memory, 100));
    CHECK_EQ(magma_free_pinned(memory), MAGMA_SUCCESS);
    CHECK_EQ(magma_malloc_pinned(&memory, 100), MAGMA_SUCCESS);
    CHECK_CUDA(cudaFreeHost(memory));
}

TEST_CUDA(a_device_array_may_be_pinned_host_memory) {
    const int n = 20;
    const auto a = Matrix<double>::random(n, n, 0);
    Matrix<double> c(n, n, 0), copied(n, n);
    Pinned<double> pinned_a(n * n), pinned_c(n * n);
    const DeviceMatrix<double> device(copied);
    Queue queue;
    magma_dsetmatrix(n, n, a.data(), n, pinned_a, n, queue);
    magma_dgemm(MagmaNoTrans, MagmaNoTrans, n, n, n, 1, pinned_a, n, pinned_a, n, 0, pinned_c, n,
                queue);
    magma_dcopymatrix(n, n, pinned_c, n, device, device.ld, queue);
    magma_dgetmatrix(n, n, pinned_c, n, copied.data(), copied.ld, queue);
    std::memcpy(c.data(), pinned_c, sizeof(double) * n * n);
    CHECK(is_gemm(c, 'N', 'N', 1, a, a, 0, c));
    CHECK(same_entries(copied, c));
    CHECK(same_entries(device.download(), c));
}

// cudaStreamPerThread names another stream on each of the threads that stage a copy.
TEST_CUDA(a_staged_copy_keeps_its_place_in_any_stream) {
    using Byte = unsigned char;
    const int size = sized(40, 9) * 1000003;
    NativeStream non_blocking(cudaStreamNonBlocking);
    const DeviceMemory<Byte> first(size), second(size);
    for (cudaStream_t stream : {cudaStreamPerThread, cudaStreamLegacy, non_blocking.handle}) {
        NOTE("stream %p", static_cast<void*>(stream));
        Queue queue(stream, nullptr);
        const auto source = Matrix<Byte>::random(size, 1);
        Matrix<Byte> result(size, 1);
        delay(stream);
        CHECK_CUDA(cudaMemsetAsync(first, 1, size, stream));
        magma_setvector_async(size, 1, source.data(), 1, first, 1, queue);
        delay(stream);
        CHECK_CUDA(cudaMemcpyAsync(second, first, size, cudaMemcpyDeviceToDevice, stream));
        magma_getvector(size, 1, second, 1, result.data(), 1, queue);
        CHECK(same_entries(result, source));
    }
}

TEST_CUDA(our_failures_leave_no_error_behind) {
    RecordingHandler handler;
    void* memory = nullptr;
    int local = 0;
    CHECK(refused("magma_malloc", [&] { magma_malloc(&memory, size_t(1) << 50); }));
    CHECK(refused("magma_free", [&] { magma_free(&local); }));
    CHECK(refused("magma_setdevice", [] { magma_setdevice(99); }));
    CHECK_EQ(magma_is_devptr(&local), 0);
}
