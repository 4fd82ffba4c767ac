// Band LU in place, a block for each member, where a window would not fit in shared memory.
#include "band.cuh"
#include "batch.cuh"

KERNEL __launch_bounds__(1024)
    factor_in_place(Batch<T> storage, Index rows, Index below, Batch<int> pivots, int* infos) {
    const Band a = band_in(storage[blockIdx.x], rows, below);
    for (Index j = threadIdx.y; j < a.cols; j += blockDim.y) {
        const Index top = j - a.above;
        for (Index i = max(top, Index(0)) + threadIdx.x; i < min(top + below, rows);
             i += blockDim.x)
            a(i, j) = T(0);
    }
    __syncthreads();
    const int info = factor_by_block(a, pivots[blockIdx.x].first, 0, min(a.rows, a.cols), a.cols);
    if (thread_in_block() == 0) infos[blockIdx.x] = info;
}
