// Work on each entry of a matrix.

KERNEL copy_part(Index part, Matrix<T> a, Matrix<T> b) {
    for_each_entry(
        a.rows, a.cols, part, [&](Index i, Index j) { return a(i, j); },
        [&](Index i, Index j, T value) { b(i, j) = value; });
}

KERNEL fill_part(Index part, T off_diagonal, T diagonal, Matrix<T> a) {
    for_each_entry(
        a.rows, a.cols, part, [&](Index i, Index j) { return i == j ? diagonal : off_diagonal; },
        [&](Index i, Index j, T value) { a(i, j) = value; });
}

KERNEL scale_part(Index part, Real factor, Matrix<T> a) {
    for_each_entry(
        a.rows, a.cols, part, [&](Index i, Index j) { return a(i, j); },
        [&](Index i, Index j, T value) { a(i, j) = value * factor; });
}

// result starts as 0. As bits, doubles that are not negative keep their order, with NaN last.
KERNEL find_largest_part(Index part, Matrix<T> a, unsigned long long* result) {
    Real largest = 0;
    for_each_entry(
        a.rows, a.cols, part, [&](Index i, Index j) { return a(i, j); },
        [&](Index, Index, T value) { largest = larger(largest, largest_part(value)); });
    largest = block_largest(largest);
    if (threadIdx.x == 0) atomicMax(result, __double_as_longlong(largest) & 0x7fffffffffffffffull);
}

// Through shared memory, so that both the reads and the writes run down columns.
KERNEL transpose_part(Index part, Index op, Matrix<T> a, Matrix<T> b) {
    constexpr int SIDE = 32, STEP = 4;
    __shared__ T tile[SIDE][SIDE + 1];
    const Index down = (a.rows + SIDE - 1) / SIDE, tiles = down * ((a.cols + SIDE - 1) / SIDE);
    const int x = threadIdx.x % SIDE, y = threadIdx.x / SIDE;
    const auto exists = [&](Index i, Index j) {
        return i < a.rows && j < a.cols && is_in(part, i, j);
    };
    for (Index index = blockIdx.x; index < tiles; index += gridDim.x) {
        const Index top = index % down * SIDE, left = index / down * SIDE;
        T values[SIDE / STEP];
#pragma unroll
        for (int k = 0; k < SIDE / STEP; ++k)
            values[k] =
                exists(top + x, left + y + k * STEP) ? a(top + x, left + y + k * STEP) : T(0);
#pragma unroll
        for (int k = 0; k < SIDE / STEP; ++k) tile[y + k * STEP][x] = values[k];
        __syncthreads();
#pragma unroll
        for (int k = y; k < SIDE; k += STEP)
            if (exists(top + k, left + x))
                b(left + x, top + k) = conj_if(op == ADJOINT, tile[x][k]);
        __syncthreads();
    }
}
