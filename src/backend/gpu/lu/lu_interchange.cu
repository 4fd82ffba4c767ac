// A permutation of rows or columns, in place.

struct alignas(8) Move {
    int source, target;
};

// A block takes one column (or row) at a time. Its shared memory has room for every move.
KERNEL __launch_bounds__(1024) move_entries(Index side, Vector<Move> moves, Matrix<T> a) {
    extern __shared__ T moving[];
    constexpr int BATCH = 4;
    const int count = moves.len, threads = blockDim.x;
    const Index along = side == LEFT ? 1 : a.ld, across = side == LEFT ? a.ld : 1;
    for (Index line = blockIdx.x; line < (side == LEFT ? a.cols : a.rows); line += gridDim.x) {
        T* const entries = a.first + line * across;
#pragma unroll BATCH
        for (int k = threadIdx.x; k < count; k += threads)
            moving[k] = entries[moves.first[k].source * along];
        __syncthreads();
#pragma unroll BATCH
        for (int k = threadIdx.x; k < count; k += threads)
            entries[moves.first[k].target * along] = moving[k];
    }
}
