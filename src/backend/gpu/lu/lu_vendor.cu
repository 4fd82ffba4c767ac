// The check of what cuSOLVER made of a panel.

// A block for each column sets its pivot to 0 if it may be wrong: the input is not finite, the
// diagonal entry is so near to zero or overflow that its reciprocal may be inexact, or the pivot
// is no row from there down.
KERNEL flag_doubtful_pivots(Matrix<T> input, Matrix<T> a, Index is_pivoted, int* pivots) {
    const Index j = blockIdx.x;
    Real largest = 0;
#pragma unroll 4
    for (Index i = threadIdx.x; i < input.rows; i += blockDim.x)
        largest = larger(largest, largest_part(input(i, j)));
    const bool is_finite = block_largest(largest) <= LARGEST;
    if (threadIdx.x > 0) return;
    // A complex reciprocal may square the parts.
    const Real smallest = 4 * (IS_COMPLEX ? sqrt(SMALLEST_NORMAL) : SMALLEST_NORMAL);
    const Real size = largest_part(a(j, j));
    const Index row = is_pivoted ? pivots[j] : j + 1;
    const bool is_moderate = size >= smallest && size <= 1 / smallest;
    pivots[j] = is_finite && is_moderate && row > j && row <= a.rows ? row : 0;
}
