// The small steps of the portable Cholesky and LDL factorizations.

inline T quotient(bool is_hermitian, T entry, T pivot) {
    return is_hermitian ? entry / re(pivot) : entry / pivot;
}

// One block of at least SIDE threads, for a matrix of at most that order.
KERNEL factor_small_symmetric(Index takes_roots, Index symmetry, Index uplo, Matrix<T> a) {
    constexpr int SIDE = 32;
    __shared__ T lower[SIDE][SIDE + 1];
    __shared__ T weights[SIDE];
    const int n = a.rows, thread = threadIdx.x;
    const bool is_hermitian = symmetry == HERMITIAN;
    const auto stored = [&](int i, int j) -> T& { return uplo == LOWER ? a(i, j) : a(j, i); };
    const auto for_each_from = [&](int first, auto visit) {
        const int i = thread % SIDE;
        if (i < n)
            for (int j = first + thread / SIDE; j <= i; j += blockDim.x / SIDE) visit(i, j);
    };
    for_each_from(0, [&](int i, int j) { lower[i][j] = stored(i, j); });
    __syncthreads();
    for (int k = 0; k < n; ++k) {
        T pivot = is_hermitian ? T(re(lower[k][k])) : lower[k][k];
        if (takes_roots && re(pivot) > 0) pivot = T(sqrt(re(pivot)));
        if (k < thread && thread < n) {
            const T entry = lower[thread][k], scaled = quotient(is_hermitian, entry, pivot);
            lower[thread][k] = scaled;
            weights[thread] = conj_if(is_hermitian, takes_roots ? scaled : entry);
        }
        __syncthreads();
        if (thread == 0) lower[k][k] = pivot;
        for_each_from(k + 1, [&](int i, int j) { lower[i][j] -= lower[i][k] * weights[j]; });
        __syncthreads();
    }
    for_each_from(0, [&](int i, int j) { stored(i, j) = lower[i][j]; });
}

KERNEL divide_by_pivots(Index side, Index symmetry, Vector<T> d, Matrix<T> b) {
    for_each_entry(
        b.rows, b.cols, FULL,
        [&](Index i, Index j) {
            return quotient(symmetry == HERMITIAN, b(i, j), d[side == LEFT ? i : j]);
        },
        [&](Index i, Index j, T value) { b(i, j) = value; });
}
