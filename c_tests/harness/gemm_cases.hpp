// The products that every door to GEMM must get right.
#pragma once

#include "harness/oracle.hpp"

namespace harness {

struct Shape {
    int m, n, k;
};

// `gemm` is called as gemm(trans_a, trans_b, shape, alpha, a, b, beta, c), with device matrices.
// What a zero factor makes irrelevant holds NaN.
template <class T, class Gemm>
void check_gemm(const Gemm& gemm, char trans_a, char trans_b, Shape shape, T alpha, T beta,
                int padding) {
    const Wide wide_alpha = alpha, wide_beta = beta;
    NOTE("%c%c, m = %d, n = %d, k = %d, alpha = %g, beta = %g, padding = %d", trans_a, trans_b,
         shape.m, shape.n, shape.k, wide_alpha.re, wide_beta.re, padding);
    auto a = random_operand<T>(trans_a, shape.m, shape.k, padding);
    auto b = random_operand<T>(trans_b, shape.k, shape.n, 2 * padding);
    Matrix<T> c(shape.m, shape.n, 3 * padding);
    if (wide_alpha.re == 0 && wide_alpha.im == 0) {
        a = Matrix<T>(a.rows, a.cols);
        b = Matrix<T>(b.rows, b.cols);
    }
    if (wide_beta.re != 0 || wide_beta.im != 0) c.randomize();
    const DeviceMatrix<T> da(a), db(b), dc(c);
    gemm(trans_a, trans_b, shape, alpha, da, db, beta, dc);
    CHECK(is_gemm(dc.download(), trans_a, trans_b, alpha, a, b, beta, c));
    CHECK(da.unchanged());
    CHECK(db.unchanged());
}

template <class T, class Gemm>
void check_gemm_cases(const Gemm& gemm, const std::string& trans_letters) {
    const T alpha = scalar<T>(0.7, -0.4), beta = scalar<T>(-1.3, 0.6);
    const Shape shapes[] = {{0, 0, 0},  {0, 3, 2},  {3, 0, 2},  {3, 2, 0}, {1, 1, 1},
                            {1, 9, 17}, {9, 1, 17}, {9, 17, 1}, {4, 4, 4}, {33, 15, sized(65, 7)}};
    for (char trans_a : trans_letters) {
        for (char trans_b : trans_letters) {
            for (Shape shape : shapes) check_gemm<T>(gemm, trans_a, trans_b, shape, alpha, beta, 1);
            check_gemm<T>(gemm, trans_a, trans_b, {16, 8, 32}, alpha, beta, 0);
        }
    }
    // The last factor is purely imaginary, which a test of the real part alone would take for 0.
    const T factors[] = {scalar<T>(0), scalar<T>(1), scalar<T>(-1), scalar<T>(0, 2)};
    for (T special_alpha : factors) {
        for (T special_beta : factors) {
            for (Shape shape : {Shape{13, 6, 0}, Shape{13, 6, 5}, Shape{13, 1, 5}}) {
                check_gemm<T>(gemm, 'N', 'T', shape, special_alpha, special_beta, 1);
            }
        }
    }
    // Large enough for threads and blocking.
    check_gemm<T>(gemm, 'N', 'N', {sized(515, 70), sized(390, 50), sized(1031, 40)}, alpha, beta,
                  1);
    check_gemm<T>(gemm, 'C', 'T', {sized(1031, 70), sized(130, 9), sized(257, 40)}, alpha,
                  scalar<T>(0), 1);
    check_gemm<T>(gemm, 'T', 'C', {5, 3, sized(20011, 300)}, alpha, beta, 1);
}

}  // namespace harness
