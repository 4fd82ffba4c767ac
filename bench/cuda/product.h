#pragma once

#include <type_traits>

#include "cuda/device.h"

namespace bench {

/// C = A B on random square device matrices, through each interface. The work that it hands out
/// has been run once and checked.
template <class T>
class Product {
public:
    explicit Product(int n)
        : n_(n),
          a_(matrix()),
          b_(matrix()),
          c_(matrix()),
          probe_(Memory::device, n),
          expected_(times(a_, times(b_, probe_)).to_host()) {}

    Work by_vendor(cublasHandle_t handle) const {
        return checked("cuBLAS", [this, handle] {
            BENCH_CUDA(pick(cublasSgemm, cublasDgemm)(handle, CUBLAS_OP_N, CUBLAS_OP_N, n_, n_, n_,
                                                      &one, a_.data(), n_, b_.data(), n_, &zero,
                                                      c_.data(), n_));
        });
    }

    Work by_gpu_interface(cublasHandle_t handle) const {
        const auto gemm = pick(BENCH_FIND(ours(), gpu_sgemm), BENCH_FIND(ours(), gpu_dgemm));
        return checked("gpu_?gemm", [this, gemm, handle] {
            gemm(handle, "N", "N", n_, n_, n_, &one, a_.data(), n_, b_.data(), n_, &zero, c_.data(),
                 n_);
        });
    }

    /// Through the library that owns `queue`; empty if that is null.
    Work by_magma_interface(const Queue *queue) const {
        if (!queue) return {};
        const Library &library = queue->library;
        const auto gemm = pick(BENCH_FIND(library, magma_sgemm), BENCH_FIND(library, magma_dgemm));
        return checked(&library == &ours() ? "magma_?gemm" : "the real MAGMA", [this, gemm, queue] {
            gemm(MagmaNoTrans, MagmaNoTrans, n_, n_, n_, one, a_.data(), n_, b_.data(), n_, zero,
                 c_.data(), n_, *queue);
        });
    }

private:
    static constexpr T one = 1, zero = 0;

    template <class Single, class Double>
    static auto pick([[maybe_unused]] Single single, [[maybe_unused]] Double twice) {
        if constexpr (std::is_same_v<T, float>)
            return single;
        else
            return twice;
    }

    Array<T> matrix() const { return {Memory::device, static_cast<size_t>(n_) * n_}; }

    Array<T> times(const Array<T> &left, const Array<T> &x) const {
        const Array<T> y(Memory::device, n_);
        BENCH_CUDA(pick(cublasSgemv, cublasDgemv)(checker_, CUBLAS_OP_N, n_, n_, &one, left.data(),
                                                  n_, x.data(), 1, &zero, y.data(), 1));
        synchronize();
        return y;
    }

    Work checked(const char *who, const Work &work) const {
        c_.fill_with_nan();
        work();
        synchronize();
        require_close(format("%s, n = %d", who, n_), times(c_, probe_).to_host(), expected_, n_);
        return work;
    }

    int n_;
    BlasHandle checker_ = BlasHandle::from_vendor();
    Array<T> a_, b_, c_, probe_;
    std::vector<T> expected_;
};

}  // namespace bench
