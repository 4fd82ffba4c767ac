// The check of what cuSOLVER made of a panel.

// Sets to 0 the pivot of each column that may be wrong: one whose diagonal entry is NaN, or so near
// to zero or overflow that its reciprocal may be inexact, or whose pivot is no row from there down.
KERNEL flag_doubtful_pivots(Matrix<T> a, Index is_pivoted, int* pivots) {
    const Index j = blockIdx.x * Index(blockDim.x) + threadIdx.x;
    if (j >= a.cols) return;
    // A complex reciprocal may square the parts.
    const Real smallest = 4 * (IS_COMPLEX ? sqrt(SMALLEST_NORMAL) : SMALLEST_NORMAL);
    const Real size = largest_part(a(j, j));
    const Index row = is_pivoted ? pivots[j] : j + 1;
    pivots[j] = size >= smallest && size <= 1 / smallest && row > j && row <= a.rows ? row : 0;
}
