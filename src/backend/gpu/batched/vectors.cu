// y = alpha a x + beta y. SLICES neighbouring lanes share the sums of EACH entries of y. DIRECT
// says that the matrix takes part as it is stored and TURNED that its transpose does; with both it
// is Hermitian, and EACH is 1.
//
// Compile with SLICES=1 EACH=1 DIRECT=1 TURNED=0
// Compile with SLICES=8 EACH=4 DIRECT=0 TURNED=1
// Compile with SLICES=4 EACH=1 DIRECT=1 TURNED=1
#include "batch.cuh"
#include "team.cuh"

constexpr int THREADS = 128;
// The terms of each sum that a thread loads at once.
constexpr int RUN = 8 / EACH;

inline Vector<T> vector_in(Member<T> row, Index inc) {
    return {row.first + (inc < 0 ? (1 - Index(row.cols)) * inc : 0), row.cols, inc};
}

// Rows of the matrix that multiplies: `count` of them, which begin `apart` entries from each other.
struct Rows {
    const T* first;
    Index step, apart;
    int count;
    bool is_conjugated;

    // Adds the lane's share of the terms from `begin` to `end`.
    void add_terms(T (&sums)[EACH], Vector<T> x, int begin, int end) const {
        const Index own = (begin & -SLICES) + threadIdx.x % SLICES;
        const Index start = own < begin ? own + SLICES : own;
        const T *entry = first + start * step, *factor = x.first + start * x.inc;
#pragma unroll 1
        for (int left = count > 0 ? end - start : 0; left > 0; left -= RUN * SLICES) {
            T as[RUN][EACH], xs[RUN];
#pragma unroll
            for (int r = 0; r < RUN; ++r, entry += SLICES * step, factor += SLICES * x.inc) {
                const bool exists = r * SLICES < left;
                xs[r] = exists ? *factor : T(0);
#pragma unroll
                for (int e = 0; e < EACH; ++e)
                    as[r][e] = exists && (e == 0 || e < count) ? entry[e * apart] : T(0);
            }
#pragma unroll
            for (int r = 0; r < RUN; ++r)
#pragma unroll
                for (int e = 0; e < EACH; ++e) sums[e] += conj_if(is_conjugated, as[r][e]) * xs[r];
        }
    }
};

// A member has `groups` groups of lanes. `part` is the stored triangle of a Hermitian matrix.
KERNEL BOUNDS(THREADS, sizeof(T) > 8 ? 5 : 8)
    multiply(Index groups, Index op, Index part, T alpha, Batch<T> as, Batch<T> xs,
             Integers x_increments, T beta, Batch<T> ys, Integers y_increments) {
    constexpr int GROUPS = THREADS / SLICES;
    constexpr bool IS_HERMITIAN = DIRECT && TURNED;
    const int slice = threadIdx.x % SLICES;
    for (Index first = Index(blockIdx.x) * GROUPS; first < as.count * groups;
         first += Index(gridDim.x) * GROUPS) {
        const Index item = first + threadIdx.x / SLICES, wanted = item / groups;
        const Index member = min(wanted, as.count - 1);
        const Member<T> a = as[member];
        const Vector<T> x = vector_in(xs[member], x_increments[member]);
        const Vector<T> y = vector_in(ys[member], y_increments[member]);
        const int i = (item - wanted * groups) * EACH, n = x.len;
        const int outputs = wanted == member && n > 0 ? min(int(y.len) - i, EACH) : 0;
        const int products = alpha == T(0) ? 0 : outputs;
        const bool is_lower = IS_HERMITIAN && part == LOWER, is_upper = IS_HERMITIAN && !is_lower;

        T sums[EACH];
#pragma unroll
        for (T& sum : sums) sum = T(0);
        if (IS_HERMITIAN && products > 0 && slice == 0) sums[0] = re(a(i, i)) * x[i];
        if (DIRECT)
            Rows{a.first + i, a.ld, 1, products, false}.add_terms(sums, x, is_upper ? i + 1 : 0,
                                                                  is_lower ? i : n);
        if (TURNED)
            Rows{a.first + i * a.ld, 1, a.ld, products, op == ADJOINT}.add_terms(
                sums, x, is_lower ? i + 1 : 0, is_upper ? i : n);

        // Lane e of the group finishes entry e.
        T own = T(0);
#pragma unroll
        for (int e = 0; e < EACH; ++e) {
            const T sum = group_sum<SLICES>(sums[e]);
            if (slice == e) own = alpha * sum;
        }
        if (slice < outputs) y[i + slice] = beta == T(0) ? own : own + beta * y[i + slice];
    }
}
