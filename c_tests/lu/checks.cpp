#include "checks.hpp"

#include <algorithm>

extern "C" void zgetrf_(const int* m, const int* n, Wide* a, const int* lda, int* pivots,
                        int* info);

static Dense column(const Dense& a, int j) {
    Dense result(a.rows, 1, a.epsilon);
    std::copy_n(&a(0, j), a.rows, result.entries.begin());
    return result;
}

static Verdict in_range(const int* pivots, int count, int rows) {
    for (int i = 0; i < count; ++i) {
        if (pivots[i] <= i || pivots[i] > rows)
            return {false, format("pivot %d is %d", i, pivots[i])};
    }
    return true;
}

Verdict pivots_in_range(const Pivots& pivots, int rows) {
    return in_range(pivots.data(), pivots.rows, rows);
}

Verdict is_lu(const Dense& a, const Dense& factors, const int* pivots) {
    const int order = std::min(a.rows, a.cols);
    if (order == 0) return true;
    if (const Verdict range = in_range(pivots, pivots ? order : 0, a.rows); !range.ok) return range;
    Dense l(a.rows, order, a.epsilon), u(order, a.cols, a.epsilon), swapped = a;
    for (int j = 0; j < a.cols; ++j) {
        for (int i = 0; i < a.rows; ++i) {
            const Wide entry = factors(i, j);
            (i > j ? l(i, j) : u(i, j)) = entry;
            if (i == j) l(i, j) = 1;
            // Pivots are the largest by |re| + |im|, which bounds the modulus by the root of 2.
            if (pivots && i > j && !(entry.re * entry.re + entry.im * entry.im <= 2.001))
                return {false, format("L(%d, %d) is %g + %g i", i, j, entry.re, entry.im)};
            if (pivots && i < order) std::swap(swapped(i, j), swapped(pivots[i] - 1, j));
        }
    }
    return within_threshold(residual_ratio(swapped, product(l, u)));
}

Verdict solves(char trans, const Dense& a, const Dense& x, const Dense& b) {
    if (b.entries.empty()) return true;
    const Dense matrix = op(trans, a), residual = sum(1, b, -1, product(matrix, x));
    const double unit = a.rows * a.epsilon * norm1(matrix);
    for (int j = 0; j < b.cols; ++j) {
        const double ratio = norm1(column(residual, j)) / norm1(column(x, j)) / unit;
        if (const Verdict verdict = within_threshold(ratio); !verdict.ok) return verdict;
    }
    return true;
}

Verdict is_inverse(const Dense& a, const Dense& inverse) {
    if (a.rows == 0) return true;
    Dense error = product(inverse, a);
    for (int i = 0; i < a.rows; ++i) error(i, i).re -= 1;
    return within_threshold(norm1(error) / (a.rows * a.epsilon * norm1(a) * norm1(inverse)));
}

Verdict agrees_with_lapack(Dense a, int info, const Pivots& pivots) {
    std::vector<int> expected(pivots.rows);
    int expected_info = 0;
    zgetrf_(&a.rows, &a.cols, a.entries.data(), &a.rows, expected.data(), &expected_info);
    for (int i = 0; i < pivots.rows; ++i) {
        if (pivots(i, 0) != expected[i])
            return {false, format("pivot %d is %d, not %d", i, pivots(i, 0), expected[i])};
    }
    return equal(info, expected_info);
}

int status(int returned, const int& info) {
    CHECK_EQ(info, returned);
    return returned;
}
