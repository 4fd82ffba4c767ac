// y = alpha a x + beta y. Each entry of y is a sum that several threads share in slices.
#include "batch.cuh"

constexpr int THREADS = 256;

// A block takes 2^row_bits entries of y, in 2^slice_bits slices, of as many members as that leaves
// threads for. A member has `chunks` such runs of entries.
struct Spread {
    Index row_bits, slice_bits, chunks;
};

inline Vector<T> vector_in(Member<T> row, Index inc) {
    return {row.first + (inc < 0 ? (1 - Index(row.cols)) * inc : 0), row.cols, inc};
}

// The terms slice, slice + slices, ... of a sum, as far as they lie between `begin` and `end`.
template <bool IS_CONJUGATED>
T partial_sum(const T* entries, Index step, Vector<T> x, int slice, int slices, int begin,
              int end) {
    constexpr int RUN = sizeof(T) > 8 ? 4 : 8;
    Index k = (begin & -slices) + slice;
    const T *entry = entries + k * step, *factor = x.first + k * x.inc;
    T sum = T(0);
    for (; k < end; k += RUN * slices) {
        T as[RUN], xs[RUN];
#pragma unroll
        for (int r = 0; r < RUN; ++r, entry += slices * step, factor += slices * x.inc) {
            const bool exists = r * slices < end - k && (r > 0 || k >= begin);
            as[r] = exists ? *entry : T(0);
            xs[r] = exists ? *factor : T(0);
        }
#pragma unroll
        for (int r = 0; r < RUN; ++r) sum += conj_if(IS_CONJUGATED, as[r]) * xs[r];
    }
    return sum;
}

// With `part` a triangle, a is Hermitian and `op` is the adjoint. Threads that are neighbours take
// neighbouring rows for a itself, and neighbouring slices for its transpose.
KERNEL __launch_bounds__(THREADS, 3)
    multiply(Spread spread, Index op, Index part, T alpha, Batch<T> as, Batch<T> xs,
             Integers x_increments, T beta, Batch<T> ys, Integers y_increments) {
    __shared__ T direct_sums[THREADS], mirrored_sums[THREADS];
    const int row_bits = spread.row_bits, slice_bits = spread.slice_bits, thread = threadIdx.x;
    const int rows = 1 << row_bits, slices = 1 << slice_bits, own = thread & (rows * slices - 1);
    const int members = THREADS >> (row_bits + slice_bits);
    const bool has_direct = op == NO_TRANSPOSE || part != FULL, has_mirrored = op != NO_TRANSPOSE;
    for (Index item = blockIdx.x;; item += gridDim.x) {
        const Index group = spread.chunks == 1 ? item : item / spread.chunks;
        if (group * members >= as.count) return;
        const Index wanted = group * members + (thread >> (row_bits + slice_bits));
        const Index member = min(wanted, as.count - 1);
        const Member<T> a = as[member];
        const Vector<T> x = vector_in(xs[member], x_increments[member]);
        const Vector<T> y = vector_in(ys[member], y_increments[member]);
        const int top = (item - group * spread.chunks) * rows, n = x.len;
        const int height = wanted == member && n > 0 ? y.len - top : 0;
        const int row = own & (rows - 1), turned_row = own >> slice_bits;

        T direct = T(0), mirrored = T(0);
        if (has_direct && row < height && alpha != T(0)) {
            const int i = top + row;
            direct = partial_sum<false>(&a(i, 0), a.ld, x, own >> row_bits, slices,
                                        part == UPPER ? i + 1 : 0, part == LOWER ? i : n);
            if (part != FULL && own < rows) direct += re(a(i, i)) * x[i];
        }
        if (has_mirrored && turned_row < height && alpha != T(0)) {
            const int i = top + turned_row, slice = own & (slices - 1);
            const int begin = part == LOWER ? i + 1 : 0, end = part == UPPER ? i : n;
            mirrored = IS_COMPLEX && op == ADJOINT
                           ? partial_sum<true>(&a(0, i), 1, x, slice, slices, begin, end)
                           : partial_sum<false>(&a(0, i), 1, x, slice, slices, begin, end);
        }
        const bool finishes = own < min(rows, height);
        const T kept = finishes && beta != T(0) ? beta * y[top + row] : T(0);
        direct_sums[thread] = direct;
        mirrored_sums[thread - own + turned_row + (own & (slices - 1)) * rows] = mirrored;
        __syncthreads();
        if (finishes) {
            T sum = T(0);
            for (int at = thread; at < thread + rows * slices; at += rows)
                sum += direct_sums[at] + mirrored_sums[at];
            y[top + row] = alpha * sum + kept;
        }
        __syncthreads();
    }
}
