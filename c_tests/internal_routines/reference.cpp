#include "reference.hpp"

Dense block_of(const Dense& a, int row, int col, int rows, int cols) {
    Dense block(rows, cols, a.epsilon);
    for (int j = 0; j < cols; ++j)
        for (int i = 0; i < rows; ++i) block(i, j) = a(row + i, col + j);
    return block;
}

Dense identity(int n, double epsilon) {
    Dense a(n, n, epsilon);
    for (int i = 0; i < n; ++i) a(i, i) = 1;
    return a;
}

Dense triangle(magma_uplo_t uplo, const Dense& a) {
    Dense part = a;
    for (int j = 0; j < a.cols; ++j)
        for (int i = 0; i < a.rows; ++i)
            if (uplo == MagmaLower ? i < j : i > j) part(i, j) = 0;
    return part;
}

Dense hermitian(magma_uplo_t uplo, const Dense& a) {
    const Dense half = triangle(uplo, a);
    Dense whole = sum(1, half, 1, op('C', half));
    for (int i = 0; i < a.rows; ++i) whole(i, i) = a(i, i).re;
    return whole;
}

Dense after_her2k(Wide alpha, const Dense& a, const Dense& b, double beta, const Dense& c) {
    const Dense term = product(a, op('C', b));
    return sum(1, sum(alpha, term, Wide(alpha.re, -alpha.im), op('C', term)), beta, c);
}

Verdict is_close(const Dense& actual, const Dense& expected) {
    return within_threshold(residual_ratio(expected, actual));
}
