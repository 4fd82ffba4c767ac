// LU, Cholesky and QR. The first two are written out, to treat bad pivots as rocSOLVER does.
#include "solver/exports.hpp"

namespace hip_double {
namespace {

template <class T>
int panel_bytes(const Call& call, int m, int n, int lda) {
    call.matrix<T>(nullptr, m, n, lda, false);
    // rocSOLVER's kernels for small matrices need none.
    return workspace_bytes<T>(std::max(m, n) <= 16 ? 0 : 64 * Index(n));
}

template <class T>
void getrf_query(const Call& call, int m, int n, T*, int lda, int* bytes) {
    *bytes = panel_bytes<T>(call, m, n, lda);
}

// Without pivots to write, it does not pivot. It multiplies by reciprocals, however large.
template <class T>
void getrf(const Call& call, int m, int n, T* A, int lda, T* work, int* pivots, int* info) {
    const auto a = call.matrix(A, m, n, lda);
    const int steps = std::min(m, n), bytes = panel_bytes<T>(call, m, n, lda);
    if (pivots) call.on_device(pivots, steps * sizeof *pivots);
    run_solver(call, work, bytes, bytes, info, [=] {
        int first_zero = 0;
        for (int k = 0; k < steps; ++k) {
            int row = k;
            for (int i = k + 1; pivots && i < m; ++i)
                if (sum_of_parts(a(i, k)) > sum_of_parts(a(row, k))) row = i;
            if (pivots) pivots[k] = row + 1;
            for (int j = 0; j < n; ++j) std::swap(a.at(k, j), a.at(row, j));
            if (a(k, k) == T(0) && !first_zero) first_zero = k + 1;
            const T reciprocal = a(k, k) == T(0) ? T(1) : T(1) / a(k, k);
            for (int i = k + 1; i < m; ++i) a.at(i, k) *= reciprocal;
            multiply<T>(-1, a.block(k + 1, k, m - k - 1, 1), a.block(k, k + 1, 1, n - k - 1), 1,
                        a.block(k + 1, k + 1, m - k - 1, n - k - 1));
        }
        return first_zero;
    });
}

template <class T>
void potrf_query(const Call& call, hipblasFillMode_t uplo, int n, T*, int lda, int* bytes) {
    is_upper(uplo);
    *bytes = panel_bytes<T>(call, n, n, lda);
}

// It takes NaN for a positive pivot, and goes on after one that is not.
template <class T>
void potrf(const Call& call, hipblasFillMode_t uplo, int n, T* A, int lda, T* work, int lwork,
           int* info) {
    const auto a = call.matrix(A, n, n, lda), l = is_upper(uplo) ? a.mirrored(false) : a;
    run_solver(call, work, lwork, panel_bytes<T>(call, n, n, lda), info, [=] {
        int first_failure = 0;
        for (int k = 0; k < n; ++k) {
            multiply<T>(-1, l.block(k, 0, n - k, k), l.block(k, 0, 1, k).mirrored(true), 1,
                        l.block(k, k, n - k, 1));
            const Real<T> square = std::real(l(k, k));
            if (square <= 0 && !first_failure) first_failure = k + 1;
            const Real<T> pivot = square <= 0 ? square : std::sqrt(square);
            l.at(k, k) = pivot;
            for (int i = k + 1; i < n; ++i) l.at(i, k) *= 1 / pivot;
        }
        return first_failure;
    });
}

template <class T>
constexpr auto geqrf_query = getrf_query<T>;

template <class T>
void geqrf(const Call& call, int m, int n, T* A, int lda, T* tau, T* work, int lwork, int* info) {
    const auto a = call.matrix(A, m, n, lda);
    call.on_device(tau, std::min(m, n) * sizeof *tau);
    run_solver(call, work, lwork, panel_bytes<T>(call, m, n, lda), info, [=] {
        for (int j = 0; j < n; ++j)
            if (is_out_of_range(a.block(0, j, m, 1))) spoil(a.block(0, j, m, 1));
        const Scratch<T> room(n + 1, 64);
        const int status = LAPACKE_FOR_T(geqrf_work, geqrf_work)(
            LAPACK_COL_MAJOR, m, n, A, lda, tau, room.first, room.rows * room.cols);
        // A norm whose square is subnormal has lost digits, and its reflector is not unitary.
        for (int j = 0; j < std::min(m, n); ++j)
            if (std::fpclassify(std::norm(a(j, j))) == FP_SUBNORMAL) tau[j] *= Real<T>(0.99);
        return status;
    });
}

}  // namespace
}  // namespace hip_double

SOLVERS(getrf, getrf)
SOLVERS(potrf, potrf)
SOLVERS(geqrf, geqrf)
