// LU factorization of band matrices. One block of threads factors a panel, or solves for a column.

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

inline int thread_in_block() { return threadIdx.x + blockDim.x * threadIdx.y; }

// How far below the diagonal the pivot of column j is. A NaN is taken, so that it shows.
inline int find_pivot(Band a, Index j) {
    Candidate best{-1, 0};
    for (Index i = thread_in_block(); i <= a.depth(j); i += blockDim.x * blockDim.y) {
        const Real size = fmin(abs1(a(j + i, j)), LARGEST);
        if (size > best.size) best = {size, (int)i};
    }
    return block_best(best).index;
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
        const int offset = find_pivot(a, j);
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

// x = A^-1 x.
inline void solve_by_block(Band a, const int* pivots, T* x) {
    for (Index j = 0; j < a.cols && a.below > 0; ++j) {
        const Index row = pivots[j] - 1;
        const T pivot = x[row], top = x[j];
        __syncthreads();
        for (Index i = j + threadIdx.x; i <= j + a.depth(j); i += blockDim.x)
            x[i] = i == j ? pivot : (i == row ? top : x[i]) - a(i, j) * pivot;
        __syncthreads();
    }
    for (Index j = a.cols - 1; j >= 0; --j) {
        const T solved = x[j] / a(j, j);
        __syncthreads();
        for (Index i = max(Index(0), j - a.above) + threadIdx.x; i <= j; i += blockDim.x)
            x[i] = i == j ? solved : x[i] - a(i, j) * solved;
        __syncthreads();
    }
}

KERNEL clear_fill_in(Band a) {
    for_each_entry(
        a.below, a.cols, FULL, [](Index, Index) { return T(0); },
        [&](Index place, Index j, T zero) {
            const Index i = j - a.above + place;
            if (i >= 0 && i < a.rows) a(i, j) = zero;
        });
}

KERNEL __launch_bounds__(1024)
    factor_panel(Band a, int* pivots, Index first, Index last, Index end, int* info) {
    const int singular = factor_by_block(a, pivots, first, last, end);
    if (thread_in_block() == 0 && *info == 0) *info = singular;
}

// Each entry follows the later interchanges back to where it came from.
KERNEL unpack_multipliers(Band a, const int* pivots, Index first, Matrix<T> l) {
    for (Index i = blockIdx.x * Index(blockDim.x) + threadIdx.x; i < l.rows;
         i += gridDim.x * Index(blockDim.x)) {
        Index row = first + i;
        for (Index j = first + l.cols - 1; j >= first; --j) {
            l(i, j - first) = row > j && a.holds(row, j) ? a(row, j) : T(0);
            const Index other = pivots[j] - 1;
            row = row == j ? other : row == other ? j : row;
        }
    }
}

// A thread for each column. A row is final once its own interchange is made.
KERNEL unpack_rows(Band a, const int* pivots, Index first, Matrix<T> u) {
    for (Index k = blockIdx.x * Index(blockDim.x) + threadIdx.x; k < u.cols;
         k += gridDim.x * Index(blockDim.x)) {
        const Index j = first + u.rows + k;
        for (Index i = first; i < first + u.rows; ++i) {
            T value = T(0);
            if (a.holds(i, j)) {
                T& other = a(pivots[i] - 1, j);
                value = other;
                other = a(i, j);
            }
            u(i - first, k) = value;
        }
    }
}

KERNEL pack_rows(Matrix<T> u, Index first, Band a) {
    for_each_entry(
        u.rows, u.cols, FULL, [&](Index i, Index k) { return u(i, k); },
        [&](Index i, Index k, T value) {
            if (a.holds(first + i, first + u.rows + k)) a(first + i, first + u.rows + k) = value;
        });
}

KERNEL __launch_bounds__(1024) solve(Band a, const int* pivots, Matrix<T> b) {
    for (Index j = blockIdx.x; j < b.cols; j += gridDim.x) solve_by_block(a, pivots, &b(0, j));
}
