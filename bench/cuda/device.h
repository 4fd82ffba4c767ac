#pragma once

#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <cusolverDn.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "harness/data.h"
#include "harness/suite.h"

/// Throws if a CUDA, cuBLAS or cuSOLVER call fails.
#define BENCH_CUDA(call) bench::require_success(call, #call)

namespace bench {

void require_success(cudaError_t status, const char *call);
void require_success(cublasStatus_t status, const char *call);
void require_success(cusolverStatus_t status, const char *call);
void synchronize();
/// By every process, as the driver counts.
double device_bytes_in_use();

/// Times `batch` calls and the wait for the device to finish them. Empty if `work` is.
Sampler device_sampler(const Work &work, int batch);

/// A queue of the real MAGMA; null without --magma.
std::unique_ptr<Queue> real_magma_queue();

/// A stream or BLAS handle from a pair of gpu_* functions.
std::shared_ptr<void> gpu_object(void (*create)(void **), void (*destroy)(void **));

enum class Memory { pageable, pinned, device };

std::shared_ptr<void> allocate(Memory memory, size_t bytes);

/// An array of random values.
template <class T>
class Array {
public:
    Array(Memory where, size_t count)
        : memory(where), count_(count), storage_(allocate(where, count * sizeof(T))) {
        // Repeating a block is quick, and its prime length lines up with no column or chunk.
        const std::vector<T> block = random_values<T>(std::min<size_t>(count, 262139));
        copy(data(), block.data(), block.size());
        for (size_t filled = block.size(); filled < count; filled *= 2)
            copy(data() + filled, data(), std::min(filled, count - filled));
        synchronize();
    }

    T *data() const { return static_cast<T *>(storage_.get()); }

    std::vector<T> to_host() const {
        std::vector<T> values(count_);
        copy(values.data(), data(), count_);
        return values;
    }

    void fill_with_nan() const {
        BENCH_CUDA(cudaMemset(data(), 0xff, count_ * sizeof(T)));
        synchronize();
    }

    const Memory memory;

private:
    void copy(T *to, const T *from, size_t count) const {
        if (memory == Memory::device)
            BENCH_CUDA(cudaMemcpy(to, from, count * sizeof(T), cudaMemcpyDefault));
        else
            std::copy_n(from, count, to);
    }

    size_t count_;
    std::shared_ptr<void> storage_;
};

/// A cuBLAS handle on a stream of its own.
class BlasHandle {
public:
    static BlasHandle from_vendor();
    static BlasHandle from_gpu_interface();

    operator cublasHandle_t() const { return static_cast<cublasHandle_t>(handle_.get()); }

private:
    std::shared_ptr<void> stream_, handle_;
};

}  // namespace bench
