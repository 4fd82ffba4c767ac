// LU factorization of band matrices. One block of threads factors a panel, or solves for a column.
#include "band.cuh"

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
