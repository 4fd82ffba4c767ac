// The pieces of the blocked QR factorization. A block of threads takes a member.
#include "batch.cuh"
#include "reflection.cuh"

constexpr int NARROW = 8;

// QR of at most NARROW columns of any length, in place.
KERNEL __launch_bounds__(512) factor_tall(Batch<T> batch, Batch<T> taus, Vector<int> infos) {
    struct Row {
        T of[NARROW - 1];
    };
    const Member<T> a = batch[blockIdx.x];
    if (threadIdx.x == 0) infos[blockIdx.x] = 0;
    for (int j = 0; j < min(a.rows, a.cols); ++j) {
        const T tau = block_reflector(&a(j, j), {&a(j + 1, j), a.rows - j - 1, 1});
        if (threadIdx.x == 0) taus[blockIdx.x](j, 0) = tau;
        const int waiting = a.cols - j - 1;
        if (waiting == 0 || tau == T(0)) continue;

        Row dots = {};
        for (Index i = j + threadIdx.x; i < a.rows; i += blockDim.x) {
            const T v = i == j ? T(1) : conj(a(i, j));
#pragma unroll
            for (int c = 0; c < NARROW - 1; ++c)
                if (c < waiting) dots.of[c] = plus_product(dots.of[c], v, a(i, j + 1 + c));
        }
        dots = block_reduce(dots, Row{}, [](Row x, Row y) {
#pragma unroll
            for (int c = 0; c < NARROW - 1; ++c) x.of[c] += y.of[c];
            return x;
        });
        for (Index i = j + threadIdx.x; i < a.rows; i += blockDim.x) {
            const T weight = -conj(tau) * (i == j ? T(1) : a(i, j));
            Row row;
#pragma unroll
            for (int c = 0; c < NARROW - 1; ++c)
                if (c < waiting) row.of[c] = a(i, j + 1 + c);
#pragma unroll
            for (int c = 0; c < NARROW - 1; ++c)
                if (c < waiting) a(i, j + 1 + c) = plus_product(row.of[c], weight, dots.of[c]);
        }
    }
}

// Turns Vᴴ V into T. A thread finds a row, from the entries below the diagonal.
KERNEL gram_to_triangle(Batch<T> grams, Batch<T> taus) {
    const Member<T> t = grams[blockIdx.x], tau = taus[blockIdx.x];
    for (int i = threadIdx.x; i < t.rows; i += blockDim.x) {
        t(i, i) = tau(i, 0);
        for (int j = i + 1; j < t.rows; ++j) {
            T sum = T(0);
            for (int k = i; k < j; ++k) sum = plus_product(sum, t(i, k), conj(t(j, k)));
            t(i, j) = -tau(j, 0) * sum;
        }
    }
    __syncthreads();
    for (int i = threadIdx.x; i < t.rows; i += blockDim.x)
        for (int j = 0; j < i; ++j) t(i, j) = T(0);
}
