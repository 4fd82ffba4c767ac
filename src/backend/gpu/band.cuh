// Band matrices, and their elimination by one block of threads.

// Passed by value: BandArgument in band.rs.
struct Band {
    T* diagonal;  // Entry (0, 0).
    Index ld;     // From an entry to its neighbour on the right.
    int rows, cols;
    int below, above;  // The diagonals of L and of U, besides the main one.

    T& operator()(Index i, Index j) const { return diagonal[i + j * ld]; }
    bool holds(Index i, Index j) const { return i - j <= below && j - i <= above; }
    // The number of multipliers in column j.
    int depth(Index j) const { return (int)min((Index)below, rows - 1 - j); }
};

// LAPACK's storage, whose top `below` rows are room for fill-in.
template <class Storage>
Band band_in(Storage storage, int rows, int below) {
    const int above = storage.rows - below - 1;
    return {&storage(above, 0), storage.ld - 1, rows, storage.cols, below, above};
}

inline int thread_in_block() { return threadIdx.x + blockDim.x * threadIdx.y; }

// The best pivot among every step-th entry from `first` to `last`. A NaN is taken, so that it
// shows.
inline Candidate best_of(const T* entries, int first, int last, int step) {
    Candidate best{-1, 0};
#pragma unroll 1
    for (int i = first; i <= last; i += step) {
        const Real size = fmin(abs1(entries[i]), LARGEST);
        if (size > best.size) best = {size, i};
    }
    return best;
}

// The rank-1 update of the columns before end. Loads go in groups, since a store would hold up the
// next.
inline void update_columns(Band a, Index j, Index end) {
    constexpr int GROUP = 4;
    for (Index i = j + 1 + threadIdx.x; i <= j + a.depth(j); i += blockDim.x) {
        const T multiplier = a(i, j);
        for (Index left = j + 1 + threadIdx.y; left < end; left += GROUP * blockDim.y) {
            T values[GROUP];
#pragma unroll
            for (int k = 0; k < GROUP; ++k) {
                const Index col = left + k * blockDim.y;
                if (col < end) values[k] = a(i, col) - multiplier * a(j, col);
            }
#pragma unroll
            for (int k = 0; k < GROUP; ++k)
                if (left + k * blockDim.y < end) a(i, left + k * blockDim.y) = values[k];
        }
    }
}

// Factors columns first to last - 1, and updates those before end. Threads lie over rows in x and
// over columns in y. Returns the number of the first column whose pivot is 0, or 0.
inline int factor_by_block(Band a, int* pivots, Index first, Index last, Index end) {
    const int thread = thread_in_block(), threads = blockDim.x * blockDim.y;
    Index reach = first == 0 ? 0 : first + a.above;  // Fill-in has not come as far as this column.
    int singular = 0;
    for (Index j = first; j < last; ++j) {
        const int offset = block_best(best_of(&a(j, j), thread, a.depth(j), threads)).index;
        const T pivot = a(j + offset, j), top = a(j, j);
        if (thread == 0) pivots[j] = (int)(j + offset + 1);
        if (pivot == T(0)) {
            if (singular == 0) singular = (int)(j + 1);
            continue;
        }
        reach = min(end, max(reach, j + offset + a.above - a.below + 1));
        __syncthreads();
        for (Index i = thread; i <= a.depth(j); i += threads)
            a(j + i, j) = i == 0 ? pivot : (i == offset ? top : a(j + i, j)) / pivot;
        for (Index col = j + 1 + thread; offset > 0 && col < reach; col += threads) {
            const T upper = a(j, col), lower = a(j + offset, col);
            a(j, col) = lower;
            a(j + offset, col) = upper;
        }
        __syncthreads();
        update_columns(a, j, reach);
        __syncthreads();
    }
    return singular;
}
