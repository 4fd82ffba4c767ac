// A block for each member.
#include "batch.cuh"

KERNEL plain_product(Index part, Index symmetry, T alpha, Index op_a, Batch<T> all_a, Index op_b,
                     Batch<T> all_b, T beta, Batch<T> all_c) {
    const Member<T> a = all_a[blockIdx.x], b = all_b[blockIdx.x], c = all_c[blockIdx.x];
    const int m = min(c.rows, op_a ? a.cols : a.rows), n = min(c.cols, op_b ? b.rows : b.cols);
    const int k = alpha == T(0) ? 0 : min(op_a ? a.rows : a.cols, op_b ? b.cols : b.rows);
    for (Index entry = threadIdx.x; entry < Index(m) * n; entry += blockDim.x) {
        const Index i = entry % m, j = entry / m;
        if (!is_in(part, i, j)) continue;
        T sum = T(0);
        for (int l = 0; l < k; ++l)
            sum += conj_if(op_a == ADJOINT, op_a ? a(l, i) : a(i, l)) *
                   conj_if(op_b == ADJOINT, op_b ? b(j, l) : b(l, j));
        sum = alpha * sum + (beta == T(0) ? T(0) : beta * c(i, j));
        c(i, j) = symmetry == HERMITIAN && i == j ? T(re(sum)) : sum;
    }
}
