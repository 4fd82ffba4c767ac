// Sums and maxima along columns and rows. The grid's second dimension cuts each line into slices,
// and each slice has a result of its own, so that no sum depends on the order of the blocks.

enum : Index { MEASURE_LARGEST, MEASURE_SUM, MEASURE_SQUARES };
enum : Index { WHOLE, REAL_PART, NOTHING };

// Loads that a thread has under way at once.
constexpr int BATCH = 8;

inline T counted(Index diagonal, bool is_on_diagonal, T x) {
    if (diagonal == WHOLE || !is_on_diagonal) return x;
    return T(diagonal == REAL_PART ? re(x) : Real(0));
}

// Unlike hypot, it lets no infinity hide a NaN.
inline Real size_of(T x) { return IS_COMPLEX && x != x ? re(x) + im(x) : modulus(x); }

// A block for each slice of a column. results is slices x columns.
KERNEL measure_columns(Index measure, Real scale, Index part, Index diagonal, Matrix<T> a,
                       Matrix<Real> results) {
    const auto join = [&](Real x, Real y) {
        return measure == MEASURE_LARGEST ? larger(x, y) : x + y;
    };
    for_own_blocks(a.cols, [&](Index j) {
        const Index length = (a.rows + gridDim.y - 1) / gridDim.y;
        const Index top = max(blockIdx.y * length, part == LOWER ? j : Index(0));
        const Index end =
            min(min((blockIdx.y + 1) * length, a.rows), part == UPPER ? j + 1 : a.rows);
        const T* column = a.first + j * a.ld;
        Real result = 0;
        for (Index i = top + threadIdx.x; i < end; i += BATCH * blockDim.x) {
            T values[BATCH];
#pragma unroll
            for (int k = 0; k < BATCH; ++k)
                values[k] = i + k * blockDim.x < end ? column[i + k * blockDim.x] : T(0);
#pragma unroll
            for (int k = 0; k < BATCH; ++k) {
                const T x = counted(diagonal, i + k * blockDim.x == j, values[k]);
                result = join(result,
                              measure == MEASURE_SQUARES ? squared_modulus(x * scale) : size_of(x));
            }
        }
        result = block_reduce(result, Real(0), join);
        if (threadIdx.x == 0) results(blockIdx.y, j) = result;
    });
}

// A thread for each slice of a row. sums is rows x slices.
KERNEL BOUNDS(256, 4) sum_rows(Index part, Index diagonal, Matrix<T> a, Matrix<Real> sums) {
    const Index i = Index(blockIdx.x) * blockDim.x + threadIdx.x;
    if (i >= a.rows) return;
    const Index length = (a.cols + gridDim.y - 1) / gridDim.y;
    const Index end = min(min((blockIdx.y + 1) * length, a.cols), part == LOWER ? i + 1 : a.cols);
    constexpr int RUN = IS_COMPLEX ? BATCH : 2 * BATCH;
    Real sum = 0;
    // A warp starts in one column, so that its loads are neighbours.
    for (Index j = max(blockIdx.y * length, part == UPPER ? i - i % WARP : Index(0)); j < end;
         j += RUN) {
        Real run = 0;
        const bool is_inside = j + RUN <= end && is_in(part, i, j);
        if (is_inside && (diagonal == WHOLE || i < j || i >= j + RUN)) {
            // Without conditions, all these loads are under way at once.
            const T* first = &a(i, j);
            T values[RUN];
#pragma unroll
            for (int k = 0; k < RUN; ++k) values[k] = first[k * a.ld];
#pragma unroll
            for (int k = 0; k < RUN; ++k) run += size_of(values[k]);
        } else {
#pragma unroll 1
            for (Index k = j; k < min(j + RUN, end); ++k)
                if (is_in(part, i, k)) run += size_of(counted(diagonal, k == i, a(i, k)));
        }
        sum += run;
    }
    sums(i, blockIdx.y) = sum;
}

// Both counts start as 0.
KERNEL count_nan_inf(Index part, Matrix<T> a, unsigned long long* counts) {
    unsigned long long nans = 0, infinities = 0;
    for_each_entry(
        a.rows, a.cols, part, [&](Index i, Index j) { return a(i, j); },
        [&](Index, Index, T x) {
            nans += x != x;
            infinities += largest_part(x) > LARGEST;
        });
    nans = block_sum(nans);
    infinities = block_sum(infinities);
    if (threadIdx.x == 0) {
        atomicAdd(counts, nans);
        atomicAdd(counts + 1, infinities);
    }
}
