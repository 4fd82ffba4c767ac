// Batched triangular solves and matrix-vector products.

#include "cuda/batch.h"

namespace bench {
namespace {

/// op(a) x for a member of order n. With `is_lower`, only that triangle counts.
Probe times(const Probe& a, bool is_lower, bool is_transposed, const Probe& x) {
    const size_t n = x.size();
    Probe y(n);
    for (size_t j = 0; j < n; ++j)
        for (size_t i = is_lower ? j : 0; i < n; ++i)
            y[is_transposed ? j : i] += a[i + j * n] * x[is_transposed ? i : j];
    return y;
}

/// The last column of a member with n rows.
Probe last_column(const Probe& member, int n) { return {member.end() - n, member.end()}; }

/// A lower triangle from the left, with n right-hand sides unless it has SIDES.
template <class T, int SIDES, bool IS_TRANSPOSED>
BatchedWork solve(int n, int count) {
    const int sides = SIDES ? SIDES : n;
    const DeviceBatch<T> a(n, n, count), input(n, sides, count), b(n, sides, count);
    const DeviceMatrix<T> diagonals(Probe(static_cast<size_t>(count), n));
    for (size_t i = 0; i < static_cast<size_t>(n); ++i)
        BENCH_CUDA(pick<T>(cublasScopy, cublasDcopy, cublasCcopy, cublasZcopy)(
            checker(), count, diagonals.data(), 1, a.all.data() + i * (n + 1), n * n));
    synchronize();

    const auto check = [=](const std::string& who) {
        for (int index : checked_members(count))
            require_same_action<T>(
                who, times(a.member(index), true, IS_TRANSPOSED, last_column(b.member(index), n)),
                last_column(input.member(index), n));
    };
    const T one = narrow<T>(1);
    const auto call = [=](const Queue& queue) {
        BENCH_SDCZ(queue.library, magmablas_strsm_batched, magmablas_dtrsm_batched,
                   magmablas_ctrsm_batched, magmablas_ztrsm_batched)
        (MagmaLeft, MagmaLower, IS_TRANSPOSED ? MagmaTrans : MagmaNoTrans, MagmaNonUnit, n, sides,
         one, a.pointers(), n, b.pointers(), n, count, queue);
    };
    const auto vendor = [=] {
        BENCH_CUDA(pick<T>(cublasStrsmBatched, cublasDtrsmBatched, cublasCtrsmBatched,
                           cublasZtrsmBatched)(checker(), CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_LOWER,
                                               IS_TRANSPOSED ? CUBLAS_OP_T : CUBLAS_OP_N,
                                               CUBLAS_DIAG_NON_UNIT, n, sides, &one, a.pointers(),
                                               n, b.pointers(), n, count));
    };
    return {{[=] { b.copy_from(input); }, check}, call, vendor, a.all.bytes() + b.all.bytes()};
}

template <class T, bool IS_TRANSPOSED>
BatchedWork multiply(int n, int count) {
    const DeviceBatch<T> a(n, n, count), x(n, 1, count), y(n, 1, count);
    const auto check = [=](const std::string& who) {
        for (int index : checked_members(count))
            require_same_action<T>(who, y.member(index),
                                   times(a.member(index), false, IS_TRANSPOSED, x.member(index)));
    };
    const T one = narrow<T>(1), zero = narrow<T>(0);
    const auto call = [=](const Queue& queue) {
        BENCH_SDCZ(queue.library, magmablas_sgemv_batched, magmablas_dgemv_batched,
                   magmablas_cgemv_batched, magmablas_zgemv_batched)
        (IS_TRANSPOSED ? MagmaTrans : MagmaNoTrans, n, n, one, a.pointers(), n, x.pointers(), 1,
         zero, y.pointers(), 1, count, queue);
    };
    const auto vendor = [=] {
        BENCH_CUDA(pick<T>(cublasSgemvBatched, cublasDgemvBatched, cublasCgemvBatched,
                           cublasZgemvBatched)(checker(), IS_TRANSPOSED ? CUBLAS_OP_T : CUBLAS_OP_N,
                                               n, n, &one, a.pointers(), n, x.pointers(), 1, &zero,
                                               y.pointers(), 1, count));
    };
    return {{[=] { y.copy_from(x); }, check}, call, vendor, a.all.bytes()};
}

template <class T>
constexpr BatchedMaker trsm = solve<T, 0, false>;
template <class T>
constexpr BatchedMaker trsm_transposed = solve<T, 0, true>;
template <class T>
constexpr BatchedMaker trsm_one_side = solve<T, 1, false>;
template <class T>
constexpr BatchedMaker trsm_one_side_transposed = solve<T, 1, true>;
template <class T>
constexpr BatchedMaker trsm_four_sides = solve<T, 4, false>;
template <class T>
constexpr BatchedMaker gemv = multiply<T, false>;
template <class T>
constexpr BatchedMaker gemv_transposed = multiply<T, true>;

BENCH_BATCHED("trsm", trsm);
BENCH_BATCHED("trsm_t", trsm_transposed);
BENCH_BATCHED("trsm_1", trsm_one_side);
BENCH_BATCHED("trsm_1t", trsm_one_side_transposed);
BENCH_BATCHED("trsm_4", trsm_four_sides);
BENCH_BATCHED("gemv", gemv);
BENCH_BATCHED("gemv_t", gemv_transposed);

}  // namespace
}  // namespace bench
