// Making reflectors, and the small steps of applying them in blocks.

// One block.
KERNEL __launch_bounds__(1024) make_reflector(T* alpha, Vector<T> x, T* tau) {
    const T result = block_reflector(alpha, x);
    if (threadIdx.x == 0) *tau = result;
}

// The first column holds a reflector, whose adjoint each block applies to one of the other columns.
// The first block goes on to make the next reflector, and puts its factor in tau[1].
KERNEL __launch_bounds__(1024) reflect_panel(Matrix<T> a, T* tau) {
    const T factor = conj(tau[0]);
    const Index j = blockIdx.x + 1;
    const auto v = [&](Index i) { return i == 0 ? T(1) : a(i, 0); };
    if (factor != T(0)) {
        T sum = T(0);
        for (Index i = threadIdx.x; i < a.rows; i += blockDim.x) sum += conj(v(i)) * a(i, j);
        const T weight = factor * block_sum(sum);
        for (Index i = threadIdx.x; i < a.rows; i += blockDim.x) a(i, j) -= weight * v(i);
    }
    if (j > 1) return;
    const T next = block_reflector(&a(1, 1), Vector<T>{&a(1, 1) + 1, a.rows - 2, 1});
    if (threadIdx.x == 0) tau[1] = next;
}

KERNEL weigh_by_tau(Vector<T> tau, Matrix<T> gram, Matrix<T> t) {
    for_each_entry(
        t.rows, t.cols, FULL, [&](Index i, Index j) { return tau[i] * gram(i, j); },
        [&](Index i, Index j, T value) {
            gram(i, j) = value;
            t(i, j) = i == j ? tau[i] : T(0);
        });
}

KERNEL reverse_entries(Matrix<T> a) {
    const Index pairs = a.rows * a.cols / 2, step = Index(gridDim.x) * blockDim.x;
    for (Index pair = Index(blockIdx.x) * blockDim.x + threadIdx.x; pair < pairs; pair += step) {
        const Index i = pair % a.rows, j = pair / a.rows;
        T &near = a(i, j), &far = a(a.rows - 1 - i, a.cols - 1 - j);
        const T value = near;
        near = far;
        far = value;
    }
}

// A block for each triangle, and a thread for each of its columns.
KERNEL split_triangles(Index invert, Matrix<T> a, Matrix<T> r) {
    const Index order = r.rows, start = blockIdx.x * order;
    const Matrix<T> block{&a(start, start), order, order, a.ld};
    for (Index i = 0; i < order; ++i) invert = invert && block(i, i) != T(0);
    for (Index j = threadIdx.x; j < order; j += blockDim.x) {
        T* const x = &r(0, start + j);
        for (Index i = 0; i < order; ++i) x[i] = i <= j ? block(i, j) : T(0);
        for (Index i = j; invert && i >= 0; --i) {
            T sum = T(Real(i == j));
#pragma unroll 1
            for (Index k = i + 1; k <= j; ++k) sum -= block(i, k) * x[k];
            x[i] = sum / block(i, i);
        }
    }
    __syncthreads();
    for (Index j = threadIdx.x; j < order; j += blockDim.x)
        for (Index i = 0; i <= j; ++i) block(i, j) = T(Real(i == j));
}
