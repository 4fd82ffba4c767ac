// QR factorization with column pivoting. The arrays are those of PivotedPanel in pivoted_qr.rs, and
// k is the column of the panel that is being factored. Blocks have at least PANEL_WIDTH threads.

constexpr int PANEL_WIDTH = 32;

// The 2-norm of rows top and below of column j, without overflow or underflow. A thread reads only
// the rows that it would write in a loop of the same form.
inline Real norm_by_block(Matrix<T> a, Index top, Index j) {
    Real largest = 0, sum = 0;
    for (Index i = top + threadIdx.x; i < a.rows; i += blockDim.x)
        largest = larger(largest, largest_part(a(i, j)));
    largest = block_largest(largest);
    if (largest == 0 || !(largest <= LARGEST)) return largest;
#pragma unroll 1
    for (Index i = top + threadIdx.x; i < a.rows; i += blockDim.x)
        sum += squared_modulus(a(i, j) / largest);
    return largest * sqrt(block_sum(sum));
}

// This thread's share of the product of reflector k, whose first entry is 1, with column j.
inline T share_of_product(Matrix<T> a, Index k, Index j) {
    const T *v = &a(0, k), *column = &a(0, j);
    T sum = threadIdx.x == 0 ? column[k] : T(0);
#pragma unroll 8
    for (unsigned i = k + 1 + threadIdx.x; i < (unsigned)a.rows; i += blockDim.x)
        sum += conj(v[i]) * column[i];
    return sum;
}

// Entry (i, j) with the first count reflectors applied, given column j of pending.
inline T up_to_date(Matrix<T> a, Index i, Index j, const T* pending, int count) {
    T value = a(i, j);
#pragma unroll 8
    for (int l = 0; l < count; ++l) value -= a(i, l) * pending[l];
    return value;
}

KERNEL start_norms(Matrix<T> a, Matrix<Real> norms) {
    for (Index j = blockIdx.x; j < a.cols; j += gridDim.x) {
        const Real norm = norm_by_block(a, 0, j);
        if (threadIdx.x == 0) norms(j, 0) = norms(j, 1) = norm;
    }
}

// Brings the longest column to place k, and up to date. Every block finds it for itself, so what
// they read for that is moved by the next kernel.
KERNEL take_pivot(Matrix<T> finished, Matrix<T> a, Matrix<T> pending, Matrix<Real> norms, Index k,
                  int* chosen) {
    Candidate best{-1, 0};
#pragma unroll 8
    for (unsigned j = k + threadIdx.x; j < (unsigned)a.cols; j += blockDim.x) {
        const Real size = fmax(norms(j, 0), Real(0));
        if (size > best.size) best = {size, (int)j};
    }
    const Index pivot = block_best(best).index;
    const Index start = blockIdx.x * Index(blockDim.x) + threadIdx.x;
    if (start == 0) *chosen = (int)pivot;
    for (Index row = start; row < finished.rows + a.rows; row += gridDim.x * Index(blockDim.x)) {
        const Index i = row - finished.rows;
        T& here = i < 0 ? finished(row, k) : a(i, k);
        T& there = i < 0 ? finished(row, pivot) : a(i, pivot);
        const T taken = i < k ? there : up_to_date(a, i, pivot, &pending(0, pivot), k);
        there = here;
        here = taken;
    }
}

// Block l < k finds the product of reflector k with reflector l. Block k completes the interchange.
KERNEL __launch_bounds__(1024)
    overlap_reflectors(Matrix<T> a, Matrix<T> pending, Matrix<Real> norms, int* labels, Index k,
                       const int* chosen, T* overlaps) {
    const Index thread = threadIdx.x;
    if (blockIdx.x < k) {
        const T overlap = block_sum(share_of_product(a, k, blockIdx.x));
        if (thread == 0) overlaps[blockIdx.x] = overlap;
        return;
    }
    const Index pivot = *chosen;
    if (thread < k) pending(thread, pivot) = pending(thread, k);
    if (thread < 2) norms(pivot, thread) = norms(k, thread);
    if (thread == 0) {
        const int label = labels[pivot];
        labels[pivot] = labels[k];
        labels[k] = label;
    }
}

struct Sums {
    T product;  // Of reflector k with the column as it would be if it were up to date.
    T owed;     // By the column's entry in row k, to the earlier reflectors.
};

// A block for each later column, giving its row k of pending, its entry of R, and its norm.
KERNEL __launch_bounds__(1024) reflect_columns(Matrix<T> a, Matrix<T> pending, Matrix<Real> norms,
                                               const T* tau, Index k, const T* overlaps) {
    __shared__ T coefficients[PANEL_WIDTH];
    for_own_blocks(a.cols - k - 1, [&](unsigned block) {
        // Every other sweep goes backwards, and so starts with what is still in the cache.
        const Index thread = threadIdx.x, j = k % 2 ? a.cols - 1 - block : k + 1 + block;
        const T stale = a(k, j), factor = conj(tau[k]);
        const Real norm = norms(j, 0), measured = norms(j, 1);
        Sums sums{T(0), T(0)};
        if (thread < k) {
            const T coefficient = coefficients[thread] = pending(thread, j);
            sums = {-(overlaps[thread] * coefficient), a(k, thread) * coefficient};
        }
        sums.product += share_of_product(a, k, j);
        sums = block_reduce(sums, Sums{T(0), T(0)}, [](Sums x, Sums y) {
            return Sums{x.product + y.product, x.owed + y.owed};
        });

        // Thread 0 decides for all.
        bool is_lost = false;
        if (thread == 0) {
            const T coefficient = factor * sums.product, entry = stale - sums.owed - coefficient;
            coefficients[k] = pending(k, j) = coefficient;
            a(k, j) = entry;
            if (norm != 0) {
                const Real lost = modulus(entry) / norm, shrunk = norm / measured;
                const Real kept = larger((1 + lost) * (1 - lost), Real(0));
                is_lost = kept * shrunk * shrunk <= sqrt(EPSILON);
                norms(j, 0) = norm * sqrt(kept);
            }
        }
        if (!block_any(is_lost)) return;
        for (Index i = k + 1 + thread; i < a.rows; i += blockDim.x)
            a(i, j) = up_to_date(a, i, j, coefficients, k + 1);
        if (thread <= k) pending(thread, j) = T(0);
        const Real fresh = norm_by_block(a, k + 1, j);
        if (thread == 0) norms(j, 0) = norms(j, 1) = fresh;
    });
}
