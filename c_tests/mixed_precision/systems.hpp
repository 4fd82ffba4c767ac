// Systems of equations, and one way to call each mixed-precision solver on them.
#pragma once

#include <cmath>

#include "harness/harness.hpp"

// A method is a letter: LU with N, T or C, Cholesky with U or L, and QR with Q.
inline bool is_lu(char method) { return method == 'N' || method == 'T' || method == 'C'; }
inline bool is_cholesky(char method) { return method == 'U' || method == 'L'; }
inline char trans_of(char method) { return is_lu(method) ? method : 'N'; }

// A well-conditioned matrix that suits the method. LU's needs pivoting.
Dense coefficients(char method, Dense random);
// The identity with a corner block that is `gap` away from singular.
Dense nearly_singular(int n, double gap);
Dense scaled(double factor, const Dense& a);
// The largest over the columns of |b - a x| / (|a| |x| sqrt(n) epsilon), in the infinity norm.
double backward_error(const Dense& a, const Dense& x, const Dense& b);

template <class T>
Matrix<T> stored(const Dense& a, char method = 'N') {
    Matrix<T> matrix(a.rows, a.cols);
    for (int j = 0; j < a.cols; ++j) {
        for (int i = method == 'L' ? j : 0; i < (method == 'U' ? j + 1 : a.rows); ++i)
            matrix(i, j) = scalar<T>(a(i, j).re, a(i, j).im);
    }
    return matrix;
}

struct Solution {
    int info, iter;
    Dense x;
    bool a_is_unchanged;
    Matrix<int> pivots, rows;
};

template <class T>
Solution solve(char method, const Dense& a, const Dense& b) {
    const int m = a.rows, n = a.cols, nrhs = b.cols;
    const DeviceMatrix<T> da(stored<T>(a, method)), db(stored<T>(b)), dx(Matrix<T>(n, nrhs, 1));
    const DeviceMatrix<T> workd(Matrix<T>(n * nrhs, 1));
    const DeviceMatrix<Single<T>> works(Matrix<Single<T>>(n * (n + nrhs), 1));
    Matrix<int> pivots(n, 1);
    const DeviceMatrix<int> rows(pivots);
    int info = 99, iter = 99, returned;
    if (is_lu(method)) {
        returned = DZ(magma_dsgesv_gpu, magma_zcgesv_gpu)(magma_trans_const(method), n, nrhs, da,
                                                          da.ld, pivots.data(), rows, db, db.ld, dx,
                                                          dx.ld, workd, works, &iter, &info);
    } else if (is_cholesky(method)) {
        returned = DZ(magma_dsposv_gpu, magma_zcposv_gpu)(magma_uplo_const(method), n, nrhs, da,
                                                          da.ld, db, db.ld, dx, dx.ld, workd, works,
                                                          &iter, &info);
    } else {
        returned = DZ(magma_dsgeqrsv_gpu, magma_zcgeqrsv_gpu)(m, n, nrhs, da, da.ld, db, db.ld, dx,
                                                              dx.ld, &iter, &info);
    }
    CHECK_EQ(returned, info);
    if (!on_peer() || method != 'Q') CHECK(db.unchanged());
    workd.download();
    works.download();
    const Region written = on_peer() || !is_cholesky(method) ? Region::entries
                           : method == 'U'                   ? Region::upper
                                                             : Region::lower;
    da.download(written);
    return {info, iter, dx.download(), da.unchanged().ok, pivots, rows.download()};
}
