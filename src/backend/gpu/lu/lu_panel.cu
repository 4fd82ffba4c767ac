// LU factorization of a narrow panel, with one launch for each column and one more.

constexpr int NARROW_PANEL = 32;

// It starts as zeros, and has a pivot for each column. Rows and columns count from 1.
struct Progress {
    unsigned finished_blocks;
    int zero_pivot;
    int pivots[NARROW_PANEL];
};

// Eliminates column j - 1 from row i, given that column's pivot row.
inline void eliminate(Matrix<T> a, Index i, int j, const T* pivot_row) {
    T entries[NARROW_PANEL];
#pragma unroll
    for (int k = 0; k < NARROW_PANEL; ++k)
        if (k >= j && k < a.cols) entries[k] = a(i, k);
    // A true division, because the reciprocal of a tiny pivot overflows.
    const T pivot = pivot_row[j - 1],
            multiplier = pivot == T(0) ? a(i, j - 1) : a(i, j - 1) / pivot;
    a(i, j - 1) = multiplier;
#pragma unroll
    for (int k = 0; k < NARROW_PANEL; ++k)
        if (k >= j && k < a.cols) a(i, k) = entries[k] - multiplier * pivot_row[k];
}

// What another block has written during this launch, past this block's cache.
inline T fresh(const T& entry) {
    const volatile Real* parts = reinterpret_cast<const volatile Real*>(&entry);
    return from_parts(parts[0], IS_COMPLEX ? parts[1] : 0);
}

// Eliminates column j - 1, and then moves column j's pivot to the diagonal. A block has no fewer
// threads than the grid has blocks, or the panel columns.
KERNEL lu_step(Matrix<T> a, Index j, Index is_pivoted, Progress* progress,
               volatile Candidate* candidates) {
    __shared__ T pivot_row[NARROW_PANEL];
    __shared__ bool is_last;
    const int thread = threadIdx.x;
    const bool searches = is_pivoted && j < a.cols;
    if (j > 0 && thread < a.cols) pivot_row[thread] = a(j - 1, thread);
    __syncthreads();
    if (j > 0 && blockIdx.x == 0 && thread == 0 && pivot_row[j - 1] == T(0) &&
        !progress->zero_pivot)
        progress->zero_pivot = j;

    // The diagonal stands in for a column that is all NaN.
    const Candidate none{-1, int(j)};
    Candidate best = none;
    for (Index i = j + blockIdx.x * blockDim.x + thread; i < a.rows; i += gridDim.x * blockDim.x) {
        if (j > 0) eliminate(a, i, j, pivot_row);
        if (searches && abs1(a(i, j)) > best.size) best = {abs1(a(i, j)), int(i)};
    }
    if (!searches) return;

    __threadfence();
    best = block_best(best);
    if (thread == 0) {
        candidates[blockIdx.x].size = best.size;
        candidates[blockIdx.x].index = best.index;
        __threadfence();
        is_last = atomicInc(&progress->finished_blocks, gridDim.x - 1) == gridDim.x - 1;
    }
    __syncthreads();
    if (!is_last) return;

    __threadfence();
    best = none;
    if (thread < gridDim.x) best = {candidates[thread].size, candidates[thread].index};
    const int row = block_best(best).index;
    if (thread == 0) progress->pivots[j] = row + 1;
    if (thread < a.cols && row != j) {
        const T upper = fresh(a(j, thread)), lower = fresh(a(row, thread));
        a(j, thread) = lower;
        a(row, thread) = upper;
    }
}
