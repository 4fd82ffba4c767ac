#pragma once

#include "cuda/solver.h"

namespace bench {

/// A random Hermitian matrix. Its diagonal grows as n, because the random values repeat.
template <class T>
DeviceMatrix<T> positive_definite(int n) {
    const DeviceMatrix<T> random(n, n), a(n, n);
    const T half = narrow<T>(0.5);
    BENCH_CUDA(pick<T>(cublasSgeam, cublasDgeam, cublasCgeam, cublasZgeam)(
        checker(), CUBLAS_OP_N, CUBLAS_OP_C, n, n, &half, random.data(), n, &half, random.data(), n,
        a.data(), n));
    const DeviceMatrix<T> diagonal(Probe(n, n / 8.0 + 4 * std::sqrt(n)));
    BENCH_CUDA(pick<T>(cublasScopy, cublasDcopy, cublasCcopy, cublasZcopy)(
        checker(), n, diagonal.data(), 1, a.data(), n + 1));
    synchronize();
    return a;
}

/// Throws unless a triangle of `factor` is the Cholesky factor of `a`.
template <class T>
void require_cholesky(const std::string &who, cublasFillMode_t uplo, const DeviceMatrix<T> &a,
                      const DeviceMatrix<T> &factor) {
    const auto times = [&](bool is_adjoint, const Probe &x) {
        return factor.triangle_times(uplo, CUBLAS_DIAG_NON_UNIT, x,
                                     is_adjoint ? CUBLAS_OP_C : CUBLAS_OP_N);
    };
    const bool is_lower = uplo == CUBLAS_FILL_MODE_LOWER;
    const Probe x = random_probe<T>(a.rows);
    require_same_action<T>(who, times(!is_lower, times(is_lower, x)), a.times(x));
}

}  // namespace bench
