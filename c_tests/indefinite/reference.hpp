// Hermitian test matrices, and what LAPACK makes of them and of their factors.
#pragma once

#include <array>

#include "harness/harness.hpp"

#define HETRF SDCZ(magma_ssytrf, magma_dsytrf, magma_chetrf, magma_zhetrf)
#define HETRF_GPU SDCZ(magma_ssytrf_gpu, magma_dsytrf_gpu, magma_chetrf_gpu, magma_zhetrf_gpu)
#define HETRS_GPU SDCZ(magma_ssytrs_gpu, magma_dsytrs_gpu, magma_chetrs_gpu, magma_zhetrs_gpu)
#define HESV SDCZ(magma_ssysv, magma_dsysv, magma_chesv, magma_zhesv)

using Pivots = Matrix<int>;
using Inertia = std::array<int, 3>;

constexpr magma_uplo_t triangles[] = {MagmaLower, MagmaUpper};

inline char letter(magma_uplo_t uplo) { return uplo == MagmaLower ? 'L' : 'U'; }

// MAGMA also writes to the other triangle.
inline Region written(magma_uplo_t uplo) {
    return on_peer() ? Region::entries : uplo == MagmaLower ? Region::lower : Region::upper;
}

// entry(i, j) for i >= j, mirrored as needed into one triangle. The other holds NaN, except for
// MAGMA, which reads it.
template <class T, class Entry>
Matrix<T> hermitian(magma_uplo_t uplo, int n, const Entry& entry) {
    Matrix<T> a(n, n);
    for (int j = 0; j < n; ++j) {
        for (int i = j; i < n; ++i) {
            const Wide value = entry(i, j);
            const double im = i == j ? 0 : value.im;
            if (uplo == MagmaLower || on_peer()) a(i, j) = scalar<T>(value.re, im);
            if (uplo == MagmaUpper || on_peer()) a(j, i) = scalar<T>(value.re, -im);
        }
    }
    return a;
}

template <class T>
Matrix<T> random_hermitian(magma_uplo_t uplo, int n) {
    const auto source = Matrix<T>::random(n, n);
    return hermitian<T>(uplo, n, [&](int i, int j) { return source(i, j); });
}

// The whole matrix of which `a` holds a triangle.
Dense whole(magma_uplo_t uplo, Dense a);

// The pivots are in range, and the factors act on probe vectors as `a` does.
Verdict factors(magma_uplo_t uplo, const Dense& a, const Dense& factored, const Pivots& ipiv);
Verdict in_range(magma_uplo_t uplo, const Pivots& ipiv);
Verdict solves(magma_uplo_t uplo, const Dense& a, const Dense& x, const Dense& b);

// Factors `a` in place and returns info.
int lapack_factor(magma_uplo_t uplo, Dense& a, Pivots& ipiv);
Dense lapack_solve(magma_uplo_t uplo, const Dense& factored, const Pivots& ipiv, Dense b);
std::vector<double> lapack_eigenvalues(magma_uplo_t uplo, Dense a);
// Both info and the pivots are LAPACK's.
Verdict pivots_as_lapack(magma_uplo_t uplo, Dense a, const Pivots& ipiv, int info);
