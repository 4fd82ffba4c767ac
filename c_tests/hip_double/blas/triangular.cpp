// Products and solves with triangles.
#include <algorithm>

#include "blas/exports.hpp"

namespace hip_double {
namespace {

template <class T>
struct Triangle {
    View<T> entries;
    bool upper, unit;

    Triangle transposed() const { return {entries.mirrored(false), !upper, unit}; }
    Triangle on_diagonal(Index first, Index order) const {
        return {entries.block(first, first, order, order), upper, unit};
    }

    Scratch<T> full() const {
        Scratch<T> a(entries.rows, entries.rows);
        a.for_each([&](Index i, Index j) {
            if (is_stored(upper, i, j)) a.at(i, j) = i == j && unit ? T(1) : entries(i, j);
        });
        return a;
    }

    void substitute(const View<T>& x) const {
        const Index n = x.rows;
        for (Index j = 0; j < x.cols; ++j)
            for (Index step = 0; step < n; ++step) {
                const Index k = upper ? n - 1 - step : step;
                const T solved = x.at(k, j) = unit ? x(k, j) : x(k, j) * (T(1) / entries(k, k));
                for (Index i = upper ? 0 : k + 1; i < (upper ? k : n); ++i)
                    x.at(i, j) -= entries(i, k) * solved;
            }
    }

    // As in rocBLAS, only the first diagonal blocks are solved by substitution. The others are
    // inverted, which leaves large residuals where they are ill-conditioned.
    void solve(const View<T>& x, Index width, Index substituted) const {
        const Index n = x.rows;
        for (Index done = 0; done < n; done += width) {
            const Index order = std::min(width, n - done), first = upper ? n - done - order : done;
            const Index solved = upper ? n - done : 0;
            const View<T> part = x.block(first, 0, order, x.cols);
            multiply<T>(-1, entries.block(first, solved, order, done),
                        x.block(solved, 0, done, x.cols), 1, part);
            if (done < substituted * width) {
                on_diagonal(first, order).substitute(part);
                continue;
            }
            const Scratch<T> inverse(order, order);
            for (Index i = 0; i < order; ++i) inverse.at(i, i) = 1;
            on_diagonal(first, order).substitute(inverse);
            multiply<T>(1, inverse, Scratch<T>(part), 0, part);
        }
    }

    void solve_vector(const View<T>& x) const { solve(x, sizeof(T) == 16 ? 32 : 64, 5); }
};

template <class T>
Triangle<T> triangle(const Call& call, hipblasFillMode_t uplo, hipblasOperation_t op,
                     hipblasDiagType_t diag, const T* A, Index n, Index lda) {
    return {call.operand(op, A, n, n, lda), is_upper(uplo) != is_transposed(op), is_unit(diag)};
}

template <class T, bool solves>
void with_vector(const Call& call, hipblasFillMode_t uplo, hipblasOperation_t op,
                 hipblasDiagType_t diag, Index n, const T* A, Index lda, T* X, Index inc) {
    const auto a = triangle(call, uplo, op, diag, A, n, lda);
    const auto x = call.vector(X, n, inc);
    call.run([=, handle = &call.handle, earlier = call.handle.made++] {
        solves ? a.solve_vector(x) : multiply<T>(1, a.full(), Scratch<T>(x), 0, x);
        // Nothing has ordered it after a call on another stream, which shares its workspace.
        if (handle->finished++ < earlier) spoil(x);
    });
}

template <class T>
constexpr auto trmv = with_vector<T, false>;

template <class T>
constexpr auto trsv = with_vector<T, true>;

template <class T>
void trmm(const Call& call, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t op,
          hipblasDiagType_t diag, Index m, Index n, const T* Alpha, const T* A, Index lda,
          const T* B, Index ldb, T* C, Index ldc) {
    const bool left = is_left(side);
    const auto alpha = call.scalar(Alpha);
    const auto a = triangle(call, uplo, op, diag, A, left ? m : n, lda);
    const auto b = call.matrix(B, m, n, ldb), c = call.matrix(C, m, n, ldc);
    require(B != C || ldb == ldc, "in place, the leading dimensions must agree");
    call.run([=] {
        const Scratch<T> full = a.full(), copy(b);
        multiply<T>(*alpha, left ? full : copy, left ? copy : full, 0, c);
    });
}

template <class T>
void trsm(const Call& call, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t op,
          hipblasDiagType_t diag, Index m, Index n, const T* Alpha, const T* A, Index lda, T* B,
          Index ldb) {
    const bool left = is_left(side);
    const Index order = left ? m : n;
    const auto alpha = call.scalar(Alpha);
    const auto a = triangle(call, uplo, op, diag, A, order, lda);
    const auto b = call.matrix(B, m, n, ldb);
    // These are rocBLAS's bounds.
    const bool substitutes =
        order <= 32 || (m <= 64 && n <= 64) || (left && n > 32 && n <= 128 && m <= 340);
    call.run([=] {
        b.for_each([&](Index i, Index j) { b.at(i, j) = term(*alpha, b(i, j)); });
        if (*alpha == T(0)) return;
        if (left && n == 1) return a.solve_vector(b);
        (left ? a : a.transposed())
            .solve(left ? b : b.mirrored(false), 128, substitutes ? order : 0);
    });
}

}  // namespace
}  // namespace hip_double

ALL_FOUR(trmv, trmv)
ALL_FOUR(trsv, trsv)
ALL_FOUR(trmm, trmm)
ALL_FOUR(trsm, trsm)
