// Solves with a thread for each right-hand side.
#include "batch.cuh"

KERNEL solve(Index side, Index op, Index diag, Index is_forward, T alpha, Batch<T> as,
             Batch<T> bs) {
    const Index most = side == LEFT ? bs.cols.most : bs.rows.most;
    const Index thread = Index(blockIdx.x) * blockDim.x + threadIdx.x, c = thread % most;
    if (thread / most >= bs.count) return;
    const Member<T> a = as[thread / most], b = bs[thread / most];
    if (c >= (side == LEFT ? b.cols : b.rows)) return;
    const int n = min(min(a.rows, a.cols), side == LEFT ? b.rows : b.cols);
    const auto x = [&](int i) -> T& { return side == LEFT ? b(i, c) : b(c, i); };
    const auto l = [&](int i, int k) {
        return conj_if(op == ADJOINT, (op == NO_TRANSPOSE) == (side == LEFT) ? a(i, k) : a(k, i));
    };
    for (int step = 0; step < n; ++step) {
        const int i = is_forward ? step : n - 1 - step;
        T sum = alpha == T(1) ? x(i) : alpha * x(i);
        for (int k = is_forward ? 0 : i + 1; k < (is_forward ? i : n); ++k) sum -= l(i, k) * x(k);
        x(i) = diag == UNIT ? sum : sum / l(i, i);
    }
}
