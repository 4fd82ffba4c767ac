// Reference results from OpenBLAS and LAPACKE in double complex, and errors in LAPACK's scaled
// units. `trans` is N, T or C in either case.
#pragma once

#include "harness/matrix.hpp"

namespace harness {

constexpr double error_threshold = 30;

// NaN never passes.
Verdict within_threshold(double ratio);

// A matrix of any precision, widened and without padding.
struct Dense {
    Dense(int rows, int cols, double epsilon);
    Dense(const HostArray& matrix);
    Wide& operator()(size_t row, size_t col) { return entries[row + col * size_t(rows)]; }
    const Wide& operator()(size_t row, size_t col) const {
        return entries[row + col * size_t(rows)];
    }

    int rows, cols;
    double epsilon;  // The unit roundoff of the precision that it came from.
    std::vector<Wide> entries;
};

Dense op(char trans, const Dense& a);
Dense product(const Dense& a, const Dense& b);
// alpha a + beta b. A term whose factor is 0 is not read.
Dense sum(Wide alpha, const Dense& a, Wide beta, const Dense& b);
double norm1(const Dense& a);

// |a - rebuilt| / (max(rows, cols) |a| epsilon) in the 1-norm: a factorization's backward error.
double residual_ratio(const Dense& a, const Dense& rebuilt);

// Each entry's error against epsilon times the sum of its terms' magnitudes, as in the BLAS's own
// tests. A norm would let one wrong entry, or a product in TF32, through.
Verdict is_gemm(const Dense& result, char trans_a, char trans_b, Wide alpha, const Dense& a,
                const Dense& b, Wide beta, const Dense& c);
Verdict is_geam(const Dense& result, char trans_a, char trans_b, Wide alpha, const Dense& a,
                Wide beta, const Dense& b);

inline bool transposes(char trans) { return trans != 'N' && trans != 'n'; }

// A random matrix for which op(trans, it) is rows x cols.
template <class T>
Matrix<T> random_operand(char trans, int rows, int cols, int padding = default_padding) {
    return transposes(trans) ? Matrix<T>::random(cols, rows, padding)
                             : Matrix<T>::random(rows, cols, padding);
}

}  // namespace harness
