// The device, its context and the vendor's libraries, shared with the program.
#include <dlfcn.h>

#include "native.hpp"

namespace {

void* loaded_cusparse() { return dlopen("libcusparse.so.12", RTLD_LAZY | RTLD_NOLOAD); }

// Fills every pool and the staging buffers.
void use_everything() {
    const auto source = Matrix<double>::random(2200000, 1);
    Matrix<double> result(source.rows, 1);
    const DeviceMemory<double> device(source.rows);
    Queue queue;
    Event event;
    magma_dsetvector(source.rows, source.data(), 1, device, 1, queue);
    magma_event_record(event, queue);
    magma_event_sync(event);
    magma_dgetvector(source.rows, device, 1, result.data(), 1, queue);
    CHECK(same_entries(result, source));
    CHECK(multiplies(queue));
    CHECK(multiplies(nullptr));
    CHECK(multiplies_with_handle(Blas()));
}

}  // namespace

TEST_CUDA(both_sides_see_the_same_current_device) {
    int count = 0;
    CHECK_CUDA(cudaGetDeviceCount(&count));
    CHECK_EQ(gpu_ndevices(), count);
    in_threads(2, [&](int) {
        for (int device = count - 1; device >= 0; --device) {
            CHECK_CUDA(cudaSetDevice(device));
            CHECK_EQ(current_device(), device);
            CHECK(multiplies(nullptr));
            int seen = -1;
            magma_setdevice((device + 1) % count);
            CHECK_CUDA(cudaGetDevice(&seen));
            CHECK_EQ(seen, (device + 1) % count);
        }
    });
}

TEST_CUDA(properties_are_the_vendors) {
    CHECK_EQ(magma_getdevice_arch(), 100 * attribute(cudaDevAttrComputeCapabilityMajor) +
                                         10 * attribute(cudaDevAttrComputeCapabilityMinor));
    CHECK_EQ(magma_getdevice_multiprocessor_count(), attribute(cudaDevAttrMultiProcessorCount));
    CHECK_EQ(magma_getdevice_num_threads_block(), attribute(cudaDevAttrMaxThreadsPerBlock));
    CHECK_EQ(magma_getdevice_num_threads_multiprocessor(),
             attribute(cudaDevAttrMaxThreadsPerMultiProcessor));
    CHECK_EQ(int(magma_getdevice_shmem_block()), attribute(cudaDevAttrMaxSharedMemoryPerBlock));
    CHECK_EQ(int(magma_getdevice_shmem_block_optin()),
             attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin));
    CHECK_EQ(int(magma_getdevice_shmem_multiprocessor()),
             attribute(cudaDevAttrMaxSharedMemoryPerMultiprocessor));
    size_t free = 0, total = 0, our_total = 0;
    CHECK_CUDA(cudaMemGetInfo(&free, &total));
    gpu_get_memory(&free, &our_total);
    CHECK_EQ(our_total, total);
}

// No other case in this program may ask for a sparse handle.
TEST_CUDA(cusparse_is_loaded_on_demand) {
    use_everything();
    Queue queue;
    CHECK_EQ(loaded_cusparse(), nullptr);
    const cusparseHandle_t sparse = magma_queue_get_cusparse_handle(queue);
    REQUIRE(sparse && loaded_cusparse());
    CHECK_EQ(magma_queue_get_cusparse_handle(queue), sparse);
    {
        Queue borrower(magma_queue_get_cuda_stream(queue), nullptr, sparse);
        CHECK_EQ(magma_queue_get_cusparse_handle(borrower), sparse);
    }
    const auto get_stream = reinterpret_cast<int (*)(cusparseHandle_t, cudaStream_t*)>(
        dlsym(loaded_cusparse(), "cusparseGetStream"));
    cudaStream_t stream = nullptr;
    CHECK_CUDA(get_stream(sparse, &stream));
    CHECK_EQ(stream, magma_queue_get_cuda_stream(queue));
}

CHILD(reset_between_uses) {
    CHECK_CUDA(cudaSetDevice(0));
    use_everything();
    CHECK_CUDA(cudaDeviceReset());
    use_everything();
    // This time the program is the first to use the device again.
    CHECK_CUDA(cudaDeviceReset());
    CHECK_CUDA(cudaFree(nullptr));
    use_everything();
    CHECK_CUDA(cudaDeviceReset());
    CHECK_CUDA(cudaGetLastError());
}

TEST_CUDA(the_library_works_after_a_device_reset) {
    if (quick()) skip("a memory checker does not follow the child");
    CHECK(run_child("reset_between_uses").passed_silently());
}
