// LU of narrow panels that are too tall for the chip, a block to each, in global memory.
//
// Compile with PIVOTED=1
#include "pivot.cuh"

KERNEL __launch_bounds__(1024)
    factor_tall(Batch<T> batch, Batch<int> pivots, Floor floors, Index offset, int* infos) {
    const Index member = blockIdx.x;
    const Member<T> a = batch[member];
    Findings findings;
    for (int k = 0; k < min(a.rows, a.cols); ++k) {
        if (PIVOTED) {
            Candidate own = {-1, 0x7fffffff};
            for (Index i = k + threadIdx.x; i < a.rows; i += blockDim.x) {
                const Real size = fmax(abs1(a(i, k)), Real(0));
                if (size > own.size) own = {size, int(i)};
            }
            const int best = block_best(own).index, j = threadIdx.x;
            if (j == 0) pivots[member].first[k] = int(offset) + best + 1;
            if (j < a.cols) {
                const T upper = a(k, j);
                a(k, j) = a(best, j);
                a(best, j) = upper;
            }
        } else if (threadIdx.x == 0) {
            a(k, k) = findings.at_least(floors[member], a(k, k));
        }
        __syncthreads();
        const T pivot = a(k, k);
        const Divisor divide(pivot);
        findings.note(pivot, k);
        for (Index i = k + 1 + threadIdx.x; i < a.rows; i += blockDim.x) {
            const T multiplier = a(i, k) = divide(a(i, k));
            for (int j = k + 1; j < a.cols; ++j)
                a(i, j) = less_product(a(i, j), multiplier, a(k, j));
        }
        __syncthreads();
    }
    if (threadIdx.x == 0) findings.add_to(infos[member], offset);
}
