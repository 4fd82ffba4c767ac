// Row interchanges.
#include <utility>

#include "expect.hpp"

namespace {

// Pivots for the rows up to `last`, `step` apart, in a matrix with `rows` rows.
Matrix<int> random_pivots(int last, int step, int rows) {
    Matrix<int> pivots(1, last, step - 1);
    for (int k = 0; k < last; ++k)
        pivots(0, k) = k % 5 == 3 ? k + 1 : 1 + int(random_bits() % rows);
    return pivots;
}

void exchange(Dense& a, int row, Dense& b, int other) {
    for (int j = 0; j < a.cols; ++j) std::swap(a(row, j), b(other, j));
}

// `actual` holds the matrix itself (N) or its transpose (T).
Verdict is_stored(char trans, const Dense& actual, const Dense& expected) {
    return is_exactly(op(trans, actual), [&](int i, int j) { return expected(i, j); });
}

Verdict is_swapped(char trans, const Dense& actual, const Dense& before, int first,
                   const Matrix<int>& pivots) {
    Dense a = op(trans, before);
    for (int k = first - 1; k < pivots.cols; ++k) exchange(a, k, a, pivots(0, k) - 1);
    return is_stored(trans, actual, a);
}

}  // namespace

TEST_SDCZ(laswp_exchanges_rows_in_turn) {
    auto laswp = SDCZ(magmablas_slaswp, magmablas_dlaswp, magmablas_claswp, magmablas_zlaswp);
    auto laswp2 = SDCZ(magmablas_slaswp2, magmablas_dlaswp2, magmablas_claswp2, magmablas_zlaswp2);
    auto laswpx = SDCZ(magmablas_slaswpx, magmablas_dlaswpx, magmablas_claswpx, magmablas_zlaswpx);
    Queue queue;
    for (auto [m, n] : sizes()) {
        if (m == 0 || (on_peer() && n == 0)) continue;
        for (auto [first, step] : {std::pair{1, 1}, std::pair{1, 2}, std::pair{m / 3 + 1, 3}}) {
            const int last = m - m / 4;
            NOTE("%d x %d, k1 = %d, k2 = %d, inci = %d", m, n, first, last, step);
            const auto pivots = random_pivots(last, step, m);
            const auto by_rows = Matrix<T>::random(n, m), by_columns = Matrix<T>::random(m, n);
            const DeviceMatrix<T> da(by_rows), da2(by_rows), dax(by_rows), dcolumns(by_columns);
            const DeviceMatrix<int> dpivots(pivots);
            laswp(n, da, da.ld, first, last, pivots.data(), step, queue);
            laswpx(n, dax, dax.ld, 1, first, last, pivots.data(), step, queue);
            laswpx(n, dcolumns, 1, dcolumns.ld, first, last, pivots.data(), step, queue);
            CHECK(is_swapped('T', da.download(), by_rows, first, pivots));
            CHECK(same_entries(dax.download(), da.download()));
            CHECK(is_swapped('N', dcolumns.download(), by_columns, first, pivots));
            // MAGMA's laswp2 follows its documentation only from the first row.
            if (on_peer() && first > 1) continue;
            laswp2(n, da2, da2.ld, first, last, dpivots, step, queue);
            CHECK(same_entries(da2.download(), da.download()));
        }
    }
}

TEST_SDCZ(swapblk_exchanges_rows_of_two_matrices) {
    auto swapblk =
        SDCZ(magmablas_sswapblk, magmablas_dswapblk, magmablas_cswapblk, magmablas_zswapblk);
    Queue queue;
    const int m = sized(70, 9), first = 2;
    for (int n : {0, 1, sized(130, 5)}) {
        for (char trans : {'N', 'T'}) {
            for (int offset : {0, m}) {
                NOTE("n = %d, stored %c, offset = %d", n, trans, offset);
                auto pivots = random_pivots(m, 2, m);
                for (int k = 0; k < m; ++k) pivots(0, k) += pivots(0, k) == k + 1 ? 0 : offset;
                const auto a = random_operand<T>(trans, m, n),
                           b = random_operand<T>(trans, m, n, 1);
                const DeviceMatrix<T> da(a), db(b);
                swapblk(trans == 'N' ? MagmaColMajor : MagmaRowMajor, n, da, da.ld, db, db.ld,
                        first, m, pivots.data(), 2, offset, queue);
                Dense left = op(trans, a), right = op(trans, b);
                for (int k = first - 1; k < m; ++k) {
                    if (pivots(0, k) != k + 1) exchange(left, k, right, pivots(0, k) - 1 - offset);
                }
                CHECK(is_stored(trans, da.download(), left));
                CHECK(is_stored(trans, db.download(), right));
            }
        }
    }
}
