#include "harness/oracle.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstring>

#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
#include <cblas.h>
#include <lapacke.h>

namespace harness {
namespace {

double read_real(const unsigned char* source, size_t size) {
    float single;
    double full;
    std::memcpy(size == sizeof single ? static_cast<void*>(&single) : &full, source, size);
    return size == sizeof single ? single : full;
}

double magnitude(Wide value) { return std::fabs(value.re) + std::fabs(value.im); }

Dense magnitudes(Dense a) {
    for (Wide& entry : a.entries) entry = magnitude(entry);
    return a;
}

Wide scaled(Wide factor, Wide value) {
    if (magnitude(factor) == 0) return 0;
    return {factor.re * value.re - factor.im * value.im,
            factor.re * value.im + factor.im * value.re};
}

// In a longer sum, OpenBLAS's own rounding takes up a part of the threshold.
constexpr int longest_plain_sum = 1024;

Wide long_sum(const Dense& a, int row, const Dense& b, int col) {
    long double re = 0, im = 0;
    for (int k = 0; k < a.cols; ++k) {
        const long double left_re = a(row, k).re, left_im = a(row, k).im;
        re += left_re * b(k, col).re - left_im * b(k, col).im;
        im += left_re * b(k, col).im + left_im * b(k, col).re;
    }
    return {double(re), double(im)};
}

Verdict agrees(const Dense& actual, const Dense& expected, const Dense& scale) {
    const Dense error = sum(1, actual, -1, expected);
    for (int col = 0; col < error.cols; ++col) {
        for (int row = 0; row < error.rows; ++row) {
            const double size = magnitude(error(row, col));
            const Verdict verdict =
                within_threshold(size == 0 ? 0 : size / (actual.epsilon * scale(row, col).re));
            if (verdict.ok) continue;
            const Wide got = actual(row, col), wanted = expected(row, col);
            return {false, format("(%d, %d) is %.9g%+.9gi, expected %.9g%+.9gi: %s", row, col,
                                  got.re, got.im, wanted.re, wanted.im, verdict.why.c_str())};
        }
    }
    return true;
}

}  // namespace

Verdict within_threshold(double ratio) {
    if (ratio < error_threshold) return true;
    return {false, format("the error ratio is %.3g", ratio)};
}

Dense::Dense(int rows, int cols, double epsilon)
    : rows(rows), cols(cols), epsilon(epsilon), entries(size_t(rows) * size_t(cols)) {}

Dense::Dense(const HostArray& matrix)
    : Dense(matrix.rows, matrix.cols, matrix.real_size == sizeof(float) ? 0x1p-24 : 0x1p-53) {
    const size_t size = matrix.real_size;
    REQUIRE(size != 0);
    for (int col = 0; col < cols; ++col) {
        for (int row = 0; row < rows; ++row) {
            const unsigned char* entry = &matrix.bytes[matrix.offset(row, col)];
            (*this)(row, col) = {read_real(entry, size),
                                 matrix.element_size > size ? read_real(entry + size, size) : 0};
        }
    }
}

Dense op(char trans, const Dense& a) {
    if (!transposes(trans)) return a;
    const double sign = trans == 'C' || trans == 'c' ? -1 : 1;
    Dense result(a.cols, a.rows, a.epsilon);
    for (int col = 0; col < a.cols; ++col) {
        for (int row = 0; row < a.rows; ++row)
            result(col, row) = {a(row, col).re, sign * a(row, col).im};
    }
    return result;
}

Dense product(const Dense& a, const Dense& b) {
    REQUIRE(a.cols == b.rows);
    Dense result(a.rows, b.cols, a.epsilon);
    if (a.entries.empty() || b.entries.empty()) return result;
    if (a.cols > longest_plain_sum && std::min(a.rows, b.cols) == 1) {
        for (int col = 0; col < b.cols; ++col)
            for (int row = 0; row < a.rows; ++row) result(row, col) = long_sum(a, row, b, col);
        return result;
    }
    const Wide one = 1, zero = 0;
    cblas_zgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, a.rows, b.cols, a.cols, &one,
                a.entries.data(), a.rows, b.entries.data(), b.rows, &zero, result.entries.data(),
                a.rows);
    return result;
}

Dense sum(Wide alpha, const Dense& a, Wide beta, const Dense& b) {
    REQUIRE(a.rows == b.rows && a.cols == b.cols);
    Dense result(a.rows, a.cols, a.epsilon);
    for (size_t i = 0; i < result.entries.size(); ++i) {
        const Wide left = scaled(alpha, a.entries[i]), right = scaled(beta, b.entries[i]);
        result.entries[i] = {left.re + right.re, left.im + right.im};
    }
    return result;
}

double norm1(const Dense& a) {
    // The _work form, because the plain one answers NaN with a negative error code.
    return LAPACKE_zlange_work(LAPACK_COL_MAJOR, '1', a.rows, a.cols,
                               reinterpret_cast<const std::complex<double>*>(a.entries.data()),
                               std::max(1, a.rows), nullptr);
}

double residual_ratio(const Dense& a, const Dense& rebuilt) {
    const double error = norm1(sum(1, a, -1, rebuilt));
    return error == 0 ? 0 : error / norm1(a) / (std::max(a.rows, a.cols) * a.epsilon);
}

Verdict is_gemm(const Dense& result, char trans_a, char trans_b, Wide alpha, const Dense& a,
                const Dense& b, Wide beta, const Dense& c) {
    const Dense left = op(trans_a, a), right = op(trans_b, b);
    return agrees(result, sum(alpha, product(left, right), beta, c),
                  sum(magnitude(alpha), product(magnitudes(left), magnitudes(right)),
                      magnitude(beta), magnitudes(c)));
}

Verdict is_geam(const Dense& result, char trans_a, char trans_b, Wide alpha, const Dense& a,
                Wide beta, const Dense& b) {
    const Dense left = op(trans_a, a), right = op(trans_b, b);
    return agrees(result, sum(alpha, left, beta, right),
                  sum(magnitude(alpha), magnitudes(left), magnitude(beta), magnitudes(right)));
}

}  // namespace harness
