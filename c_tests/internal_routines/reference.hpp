// Small pieces of reference arithmetic.
#pragma once

#include <algorithm>
#include <array>

#include "harness/batch.hpp"
#include "harness/harness.hpp"

Dense block_of(const Dense& a, int row, int col, int rows, int cols);
Dense identity(int n, double epsilon);
// The triangle with zeros in the other one.
Dense triangle(magma_uplo_t uplo, const Dense& a);
// The whole Hermitian matrix of which this is a triangle.
Dense hermitian(magma_uplo_t uplo, const Dense& a);
// alpha a b^H + conj(alpha) b a^H + beta c.
Dense after_her2k(Wide alpha, const Dense& a, const Dense& b, double beta, const Dense& c);
Verdict is_close(const Dense& actual, const Dense& expected);

inline Region region_of(magma_uplo_t uplo) {
    return uplo == MagmaLower ? Region::lower : Region::upper;
}

// Positive definite in either triangle, and well conditioned as a triangle.
template <class T>
Matrix<T> dominant(int n) {
    auto a = Matrix<T>::random(n, n);
    for (int i = 0; i < n; ++i) a(i, i) = scalar<T>(2 * n);
    return a;
}
