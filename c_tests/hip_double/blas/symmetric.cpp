// Products with symmetric and Hermitian matrices, and their updates.
#include <limits>

#include "blas/exports.hpp"

namespace hip_double {
namespace {

template <class T>
struct Symmetric {
    View<T> stored;
    bool upper, is_hermitian;

    Scratch<T> full() const {
        Scratch<T> a(stored.rows, stored.rows);
        const View<T> mirror = stored.mirrored(is_hermitian);
        a.for_each([&](Index i, Index j) {
            a.at(i, j) = is_stored(upper, i, j) ? stored(i, j) : mirror(i, j);
            if (i == j && is_hermitian) a.at(i, j) = std::real(a(i, j));
        });
        return a;
    }

    // Becomes beta times itself plus alpha a b', and plus the mirror image of that if asked.
    void update(T alpha, const View<T>& a, const View<T>& b, T beta, bool adds_mirror) const {
        if ((alpha == T(0) || a.cols == 0) && beta == T(1)) return;
        const Scratch<T> added(stored.rows, stored.rows);
        multiply<T>(alpha, a, b.mirrored(is_hermitian), 0, added);
        const View<T> mirror = added.mirrored(is_hermitian);
        stored.for_each([&](Index i, Index j) {
            if (!is_stored(upper, i, j)) return;
            T& entry = stored.at(i, j);
            const T change = adds_mirror ? added(i, j) + mirror(i, j) : added(i, j);
            if (i != j || !is_hermitian) return void(entry = term(beta, entry) + change);
            entry = term(std::real(beta), std::real(entry)) + std::real(change);
            // rocBLAS counts on the two terms' imaginary parts to cancel, which rounding prevents.
            if (adds_mirror)
                entry += (added(i, j) - mirror(i, j)) * std::numeric_limits<Real<T>>::epsilon();
        });
    }
};

template <bool is_hermitian, class T>
Symmetric<T> symmetric(const Call& call, hipblasFillMode_t uplo, const T* A, Index n, Index ld) {
    return {call.matrix(A, n, n, ld), is_upper(uplo), is_hermitian};
}

template <class T>
void run_product(const Call& call, bool left, Scalar<T> alpha, Symmetric<T> a, View<T> b,
                 Scalar<T> beta, View<T> c) {
    call.run([=] {
        const Scratch<T> full = a.full();
        multiply<T>(*alpha, left ? full : b, left ? b : full, *beta, c);
    });
}

template <class T, bool is_hermitian = false>
void symm(const Call& call, hipblasSideMode_t side, hipblasFillMode_t uplo, Index m, Index n,
          const T* Alpha, const T* A, Index lda, const T* B, Index ldb, const T* Beta, T* C,
          Index ldc) {
    run_product(call, is_left(side), call.scalar(Alpha),
                symmetric<is_hermitian>(call, uplo, A, is_left(side) ? m : n, lda),
                call.matrix(B, m, n, ldb), call.scalar(Beta), call.matrix(C, m, n, ldc));
}

template <class T, bool is_hermitian = false>
void symv(const Call& call, hipblasFillMode_t uplo, Index n, const T* Alpha, const T* A, Index lda,
          const T* X, Index incx, const T* Beta, T* Y, Index incy) {
    run_product(call, true, call.scalar(Alpha), symmetric<is_hermitian>(call, uplo, A, n, lda),
                call.vector(X, n, incx), call.scalar(Beta), call.vector(Y, n, incy));
}

template <class T, class Alpha, class Beta>
void run_update(const Call& call, Scalar<Alpha> alpha, View<T> a, View<T> b, Scalar<Beta> beta,
                Symmetric<T> c, bool adds_mirror) {
    call.run([=] { c.update(*alpha, a, b, *beta, adds_mirror); });
}

template <class T, bool is_hermitian = false>
void syr(const Call& call, hipblasFillMode_t uplo, Index n, const Factor<T, is_hermitian>* Alpha,
         const T* X, Index incx, T* A, Index lda) {
    const auto x = call.vector(X, n, incx);
    run_update(call, call.scalar(Alpha), x, x, Scalar<Factor<T, is_hermitian>>{nullptr, 1},
               symmetric<is_hermitian>(call, uplo, A, n, lda), false);
}

template <class T, bool is_hermitian = false>
void syr2(const Call& call, hipblasFillMode_t uplo, Index n, const T* Alpha, const T* X, Index incx,
          const T* Y, Index incy, T* A, Index lda) {
    run_update(call, call.scalar(Alpha), call.vector(X, n, incx), call.vector(Y, n, incy),
               Scalar<Factor<T, is_hermitian>>{nullptr, 1},
               symmetric<is_hermitian>(call, uplo, A, n, lda), true);
}

template <class T, bool is_hermitian, bool adds_mirror, class Alpha = T>
void rank_k(const Call& call, hipblasFillMode_t uplo, hipblasOperation_t op, Index n, Index k,
            const Alpha* alpha, const T* A, Index lda, const T* B, Index ldb,
            const Factor<T, is_hermitian>* beta, T* C, Index ldc) {
    require(!is_complex<T> || op != (is_hermitian ? HIPBLAS_OP_T : HIPBLAS_OP_C),
            "the operation does not suit the symmetry");
    run_update(call, call.scalar(alpha), call.operand(op, A, n, k, lda),
               call.operand(op, B, n, k, ldb), call.scalar(beta),
               symmetric<is_hermitian>(call, uplo, C, n, ldc), adds_mirror);
}

template <class T, bool is_hermitian = false>
constexpr auto syr2k = rank_k<T, is_hermitian, true>;

template <class T, bool is_hermitian = false>
constexpr auto syrkx = rank_k<T, is_hermitian, false>;

template <class T, bool is_hermitian = false, class F = Factor<T, is_hermitian>>
void syrk(const Call& call, hipblasFillMode_t uplo, hipblasOperation_t op, Index n, Index k,
          const F* alpha, const T* A, Index lda, const F* beta, T* C, Index ldc) {
    rank_k<T, is_hermitian, false>(call, uplo, op, n, k, alpha, A, lda, A, lda, beta, C, ldc);
}

}  // namespace
}  // namespace hip_double

#define ALL_SIX(ending) ALL_FOUR(sy##ending, sy##ending) CONJUGATING_ONES(he##ending, sy##ending)
ALL_SIX(mm)
ALL_SIX(mv)
ALL_SIX(r)
ALL_SIX(r2)
ALL_SIX(rk)
ALL_SIX(r2k)
ALL_SIX(rkx)
