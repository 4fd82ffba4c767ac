// Tidies up after a factorization by halves, whose panels have been divided by failed pivots.
#include "batch.cuh"

// A block for each member.
KERNEL clear_after_failures(Index uplo, Batch<T> batch, const int* infos) {
    const int info = infos[blockIdx.x];
    if (info == 0) return;
    const Member<T> a = batch[blockIdx.x];
    for (int j = 0; j < a.cols; ++j)
        for (int i = threadIdx.x; i < a.rows; i += blockDim.x)
            if (is_in(uplo, i, j) && max(i, j) >= info) a(i, j) = T(0);
}
