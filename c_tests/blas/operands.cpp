#include "blas/operands.hpp"

#include <cmath>

namespace {

bool is_stored(char uplo, int row, int col) { return uplo == 'L' ? row >= col : row <= col; }

Wide mirrored(char mirror, Wide value) { return {value.re, mirror == 'C' ? -value.im : value.im}; }

// MAGMA's own kernels load entries that they do not need, so they get no NaN.
void poison(HostArray& a, int row, int col) {
    if (!on_peer()) a.set(row, col, {NAN, NAN});
}

Dense scaled(Wide factor, const Dense& a) { return sum(factor, a, 0, a); }

}  // namespace

void make_triangular(HostArray& a, char uplo, char diag) {
    const Dense random = a;
    for (int col = 0; col < a.cols; ++col) {
        for (int row = 0; row < a.rows; ++row) {
            const Wide entry = random(row, col);
            if (!is_stored(uplo, row, col) || (row == col && diag == 'U')) poison(a, row, col);
            else if (row == col) a.set(row, col, {entry.re + 2, 2 * entry.im});
            else a.set(row, col, {entry.re / a.rows, entry.im / a.rows});
        }
    }
}

Dense full_triangular(const Dense& a, char uplo, char diag) {
    Dense full = a;
    for (int col = 0; col < a.cols; ++col) {
        for (int row = 0; row < a.rows; ++row)
            if (!is_stored(uplo, row, col)) full(row, col) = 0;
        if (diag == 'U') full(col, col) = 1;
    }
    return full;
}

void make_symmetric(HostArray& a, char uplo) {
    for (int col = 0; col < a.cols; ++col) {
        for (int row = 0; row < a.rows; ++row)
            if (!is_stored(uplo, row, col)) poison(a, row, col);
    }
}

Dense full_symmetric(const Dense& a, char uplo, char mirror) {
    Dense full = a;
    for (int col = 0; col < a.cols; ++col) {
        for (int row = 0; row < a.rows; ++row)
            if (!is_stored(uplo, row, col)) full(row, col) = mirrored(mirror, a(col, row));
        if (mirror == 'C') full(col, col).im = 0;
    }
    return full;
}

Dense as_column(const Dense& vector, int inc) {
    Dense column(vector.cols, 1, vector.epsilon);
    for (int i = 0; i < column.rows; ++i)
        column(i, 0) = vector(0, inc < 0 ? column.rows - 1 - i : i);
    return column;
}

Dense side_by_side(const Dense& left, const Dense& right) {
    Dense both = left;
    both.cols += right.cols;
    both.entries.insert(both.entries.end(), right.entries.begin(), right.entries.end());
    return both;
}

Verdict is_product(const Dense& result, char side, Wide alpha, const Dense& a, const Dense& b,
                   Wide beta, const Dense& c) {
    return is_gemm(result, 'N', 'N', alpha, side == 'L' ? a : b, side == 'L' ? b : a, beta, c);
}

Verdict is_solution(const Dense& x, char side, Wide alpha, const Dense& a, const Dense& b) {
    return is_product(scaled(alpha, b), side, 1, a, x, 0, b);
}

Verdict is_update(const Dense& result, char uplo, char mirror, Wide alpha, const Dense& a,
                  const Dense* b, Wide beta, const Dense& c) {
    // BLAS leaves the matrix as it is when there is nothing to add.
    const bool sets_real_diagonal = mirror == 'C' && a.cols > 0 && !is_zero(alpha);
    for (int i = 0; i < result.rows && sets_real_diagonal && (on_cpu() || on_hip()); ++i)
        if (result(i, i).im != 0) return {false, format("diagonal entry %d is not real", i)};
    const Dense left =
        b ? side_by_side(scaled(alpha, a), scaled(mirrored(mirror, alpha), *b)) : scaled(alpha, a);
    return is_gemm(full_symmetric(result, uplo, mirror), 'N', mirror, 1, left,
                   b ? side_by_side(*b, a) : a, beta, full_symmetric(c, uplo, mirror));
}

std::vector<int> orders() {
    if (quick()) return {0, 1, 19};
    if (!on_cpu()) return {0, 1, 33, 128};
    return {0, 1, 2, 7, 8, 9, 16, 17, 31, 33, 48, 49, 65, 129, 193};
}

bool is_sampled(int turn) { return turn % 7 == 0 || !(quick() || on_peer()); }
