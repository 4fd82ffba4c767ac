// Moving entries within a matrix, or between two.

template <class X>
struct Pair {
    X first, second;
};

// A thread for each entry.
KERNEL copy_conjugated(Vector<T> x, Vector<T> y) {
    const Index i = Index(blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < x.len) y[i] = conj(x[i]);
}

// A thread's eight entries of a row are neighbours in the other triangle, and share cache lines.
KERNEL transpose_in_place(Index op, Matrix<T> a) {
    for_each_entry(
        a.rows, a.cols, LOWER, [&](Index i, Index j) { return Pair<T>{a(i, j), a(j, i)}; },
        [&](Index i, Index j, Pair<T> pair) {
            a(j, i) = conj_if(op == ADJOINT, pair.first);
            a(i, j) = conj_if(op == ADJOINT, pair.second);
        });
}

// The grid's second dimension runs over the tiles, which start `step` entries apart.
KERNEL mirror_tiles(Index written, Index count, Index step, Matrix<T> tile) {
    for (Index index = blockIdx.y; index < count; index += gridDim.y) {
        const Matrix<T> a{tile.first + index * step, tile.rows, tile.cols, tile.ld};
        for_each_entry(
            a.rows, a.cols, written, [&](Index i, Index j) { return a(j, i); },
            [&](Index i, Index j, T value) { a(i, j) = i == j ? T(re(value)) : conj(value); });
    }
}

// A thread for each column.
KERNEL exchange_rows(Vector<Pair<int>> pairs, Index columns, T* a, Index a_down, Index a_across,
                     T* b, Index b_down, Index b_across) {
    const Index j = Index(blockIdx.x) * blockDim.x + threadIdx.x;
    if (j >= columns) return;
    for (Index k = 0; k < pairs.len; ++k) {
        T& here = a[pairs[k].first * a_down + j * a_across];
        T& there = b[pairs[k].second * b_down + j * b_across];
        const T kept = here;
        here = there;
        there = kept;
    }
}
