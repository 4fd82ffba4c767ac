// What cuSOLVER's Cholesky factorization needs in order to answer as LAPACK does.

KERNEL make_real(Vector<T> diagonal) {
    const Index i = Index(blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < diagonal.len) diagonal[i] = T(re(diagonal[i]));
}

// One block. Where info is 0, it becomes the place, from 1, of the first root that is not positive.
KERNEL find_missed_failure(Vector<T> diagonal, int* info) {
    constexpr int NONE = 0x7fffffff;
    int first = NONE;
#pragma unroll 8
    for (Index i = threadIdx.x; i < diagonal.len; i += blockDim.x)
        first = min(first, re(diagonal[i]) > 0 ? NONE : int(i));
    first = block_reduce(first, NONE, [](int a, int b) { return min(a, b); });
    if (threadIdx.x == 0 && *info == 0 && first != NONE) *info = first + 1;
}
