// Checks of QR factorizations, and matrices that test them.
#pragma once

#include "harness/harness.hpp"

// `a` times a power of two.
Dense scaled(Dense a, int exponent);
Dense upper_triangle(Dense a);
Verdict has_orthonormal_columns(const Dense& q);
Verdict is_permutation(const std::vector<int>& jpvt);

// A P = Q R after scaling by 2^-exponent, the fixed columns first, and each later pivot the longest
// column that was left.
void check_pivoted_qr(const Dense& a, const std::vector<int>& is_fixed, const Dense& factors,
                      const Dense& tau, const std::vector<int>& jpvt, int exponent = 0);

template <class T>
Matrix<T> rounded(const Dense& a) {
    Matrix<T> matrix(a.rows, a.cols);
    for (int j = 0; j < a.cols; ++j) {
        for (int i = 0; i < a.rows; ++i) matrix(i, j) = scalar<T>(a(i, j).re, a(i, j).im);
    }
    return matrix;
}
