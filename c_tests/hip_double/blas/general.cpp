// Products and sums of general matrices.
#include <cstring>

#include "blas/exports.hpp"

namespace hip_double {
namespace {

// XF32 keeps ten bits of a factor's fraction.
Scratch<float> rounded(const View<float>& a) {
    Scratch<float> copy(a);
    copy.for_each([&](Index i, Index j) {
        uint32_t bits;
        std::memcpy(&bits, &copy.at(i, j), sizeof bits);
        bits &= ~0u << 13;
        std::memcpy(&copy.at(i, j), &bits, sizeof bits);
    });
    return copy;
}

template <class T>
void multiply_as_set(bool rounds, T alpha, const View<T>& a, const View<T>& b, T beta,
                     const View<T>& c) {
    if constexpr (std::is_same_v<T, float>)
        if (rounds && alpha != 0) return multiply<T>(alpha, rounded(a), rounded(b), beta, c);
    multiply(alpha, a, b, beta, c);
}

template <class T>
void gemm(const Call& call, hipblasOperation_t op_a, hipblasOperation_t op_b, Index m, Index n,
          Index k, const T* Alpha, const T* A, Index lda, const T* B, Index ldb, const T* Beta,
          T* C, Index ldc) {
    const auto alpha = call.scalar(Alpha), beta = call.scalar(Beta);
    const auto a = call.operand(op_a, A, m, k, lda, alpha.may_count()),
               b = call.operand(op_b, B, k, n, ldb, alpha.may_count()),
               c = call.matrix(C, m, n, ldc);
    call.run([=, rounds = call.handle.rounds_products] {
        multiply_as_set(rounds, *alpha, a, b, *beta, c);
    });
}

template <class T>
void gemm_batched(const Call& call, hipblasOperation_t op_a, hipblasOperation_t op_b, Index m,
                  Index n, Index k, const T* Alpha, const T* const* A, Index lda, const T* const* B,
                  Index ldb, const T* Beta, T* const* C, Index ldc, Index count) {
    const auto alpha = call.scalar(Alpha), beta = call.scalar(Beta);
    require(count >= 0, "the count is negative");
    call.on_device(A, count * sizeof *A);
    call.on_device(B, count * sizeof *B);
    call.on_device(C, count * sizeof *C);
    const auto a = call.operand<T>(op_a, nullptr, m, k, lda, false),
               b = call.operand<T>(op_b, nullptr, k, n, ldb, false),
               c = call.matrix<T>(nullptr, m, n, ldc, false);
    call.run([=, rounds = call.handle.rounds_products, device = call.handle.device] {
        const auto member = [&](View<T> shape, const T* first) {
            const Index entries = (shape.rows - 1) * shape.down + (shape.cols - 1) * shape.across;
            if (shape.rows && shape.cols && !is_reachable(device, first, (entries + 1) * sizeof(T)))
                fault("a member of a batched product is not on the device");
            shape.first = const_cast<T*>(first);
            return shape;
        };
        for (Index i = 0; i < count; ++i)
            multiply_as_set(rounds, *alpha, member(a, A[i]), member(b, B[i]), *beta,
                            member(c, C[i]));
    });
}

template <class T>
void gemv(const Call& call, hipblasOperation_t op, Index m, Index n, const T* Alpha, const T* A,
          Index lda, const T* X, Index incx, const T* Beta, T* Y, Index incy) {
    const auto alpha = call.scalar(Alpha), beta = call.scalar(Beta);
    if (is_transposed(op)) std::swap(m, n);
    const auto a = call.operand(op, A, m, n, lda), x = call.vector(X, n, incx),
               y = call.vector(Y, m, incy);
    if (n > 0) call.run([=] { multiply(*alpha, a, x, *beta, y); });
}

template <class T, bool conjugates = false>
void ger(const Call& call, Index m, Index n, const T* Alpha, const T* X, Index incx, const T* Y,
         Index incy, T* A, Index lda) {
    const auto alpha = call.scalar(Alpha);
    const auto a = call.matrix(A, m, n, lda), x = call.vector(X, m, incx),
               y = call.vector(Y, n, incy);
    call.run([=] { multiply(*alpha, x, y.mirrored(conjugates), T(1), a); });
}

template <class T>
void geam(const Call& call, hipblasOperation_t op_a, hipblasOperation_t op_b, Index m, Index n,
          const T* Alpha, const T* A, Index lda, const T* Beta, const T* B, Index ldb, T* C,
          Index ldc) {
    const auto alpha = call.scalar(Alpha), beta = call.scalar(Beta);
    const auto a = call.operand(op_a, A, m, n, lda, alpha.may_count()),
               b = call.operand(op_b, B, m, n, ldb, beta.may_count()),
               c = call.matrix(C, m, n, ldc);
    require((C != A || (lda == ldc && op_a == HIPBLAS_OP_N)) &&
                (C != B || (ldb == ldc && op_b == HIPBLAS_OP_N)),
            "a term that is also the result must have its layout, even with a factor of 0");
    call.run([=] {
        const T p = *alpha, q = *beta;
        c.for_each([&](Index i, Index j) {
            if (p == T(0)) c.at(i, j) = q == T(0) ? T(0) : q * b(i, j);
            else c.at(i, j) = q == T(0) ? p * a(i, j) : p * a(i, j) + q * b(i, j);
        });
    });
}

}  // namespace
}  // namespace hip_double

ALL_FOUR(gemm, gemm)
ALL_FOUR(gemmBatched, gemm_batched)
ALL_FOUR(gemv, gemv)
REAL_ONES(ger, ger)
COMPLEX_ONES(geru, ger)
CONJUGATING_ONES(gerc, ger)
ALL_FOUR(geam, geam)
