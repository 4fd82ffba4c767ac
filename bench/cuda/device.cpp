#include "cuda/device.h"

#include <cstdlib>
#include <stdexcept>

namespace bench {

std::shared_ptr<void> gpu_object(void (*create)(void **), void (*destroy)(void **)) {
    void *object = nullptr;
    create(&object);
    if (!object) throw std::runtime_error("a gpu_*_create call gave no handle");
    return {object, [destroy](void *created) { destroy(&created); }};
}

void require_success(cudaError_t status, const char *call) {
    if (status != cudaSuccess)
        throw std::runtime_error(format("%s: %s", call, cudaGetErrorString(status)));
}

void require_success(cublasStatus_t status, const char *call) {
    if (status != CUBLAS_STATUS_SUCCESS)
        throw std::runtime_error(format("%s: %s", call, cublasGetStatusString(status)));
}

void require_success(cusolverStatus_t status, const char *call) {
    if (status != CUSOLVER_STATUS_SUCCESS)
        throw std::runtime_error(format("%s: status %d", call, static_cast<int>(status)));
}

void synchronize() { BENCH_CUDA(cudaDeviceSynchronize()); }

double device_bytes_in_use() {
    size_t free, total;
    BENCH_CUDA(cudaMemGetInfo(&free, &total));
    return static_cast<double>(total - free);
}

Sampler device_sampler(const Work &work, int batch) {
    if (!work) return {};
    return [work, batch] { return time_batch(work, batch, synchronize); };
}

std::unique_ptr<Queue> real_magma_queue() {
    return real_magma() ? std::make_unique<Queue>(*real_magma()) : nullptr;
}

std::shared_ptr<void> allocate(Memory memory, size_t bytes) {
    void *block = nullptr;
    if (memory == Memory::device) {
        BENCH_CUDA(cudaMalloc(&block, bytes));
        return {block, cudaFree};
    }
    if (memory == Memory::pinned) {
        BENCH_CUDA(cudaMallocHost(&block, bytes));
        return {block, cudaFreeHost};
    }
    block = std::malloc(bytes);
    if (!block) throw std::bad_alloc();
    return {block, [](void *allocated) { std::free(allocated); }};
}

BlasHandle BlasHandle::from_vendor() {
    BlasHandle made;
    cudaStream_t stream;
    BENCH_CUDA(cudaStreamCreate(&stream));
    made.stream_.reset(stream, cudaStreamDestroy);
    cublasHandle_t handle;
    BENCH_CUDA(cublasCreate(&handle));
    made.handle_.reset(handle, cublasDestroy);
    BENCH_CUDA(cublasSetStream(handle, stream));
    return made;
}

BlasHandle BlasHandle::from_gpu_interface() {
    const Library &us = ours();
    BlasHandle made;
    made.stream_ =
        gpu_object(BENCH_FIND(us, gpu_stream_create), BENCH_FIND(us, gpu_stream_destroy));
    made.handle_ = gpu_object(BENCH_FIND(us, gpu_blas_create), BENCH_FIND(us, gpu_blas_destroy));
    BENCH_FIND(us, gpu_set_stream)(made.handle_.get(), made.stream_.get());
    return made;
}

std::string gpu_obstacle() {
    int devices = 0;
    const cudaError_t status = cudaGetDeviceCount(&devices);
    if (status != cudaSuccess) return format("no GPU (%s)", cudaGetErrorName(status));
    return our_backend() == "cuda" ? "" : "magmars runs on its " + our_backend() + " back end";
}

std::string gpu_description() {
    if (!gpu_obstacle().empty()) return "none";
    cudaDeviceProp device;
    BENCH_CUDA(cudaGetDeviceProperties(&device, 0));
    int driver, runtime, blas;
    BENCH_CUDA(cudaDriverGetVersion(&driver));
    BENCH_CUDA(cudaRuntimeGetVersion(&runtime));
    BENCH_CUDA(cublasGetVersion(BlasHandle::from_vendor(), &blas));
    return format("%s, CUDA %d.%d (driver %d.%d), cuBLAS %d.%d.%d", device.name, runtime / 1000,
                  runtime % 1000 / 10, driver / 1000, driver % 1000 / 10, blas / 10000,
                  blas / 100 % 100, blas % 100);
}

}  // namespace bench
