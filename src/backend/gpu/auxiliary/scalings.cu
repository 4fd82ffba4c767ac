// Setting a band, and scaling by diagonal and block-diagonal matrices.

// Runs over width x (the main diagonal's length): entry (d, k) is the kth of diagonal d.
KERNEL fill_band(Index uplo, Index width, T off_diagonal, T diagonal, Matrix<T> a) {
    for_each_entry(
        width, min(a.rows, a.cols), FULL,
        [&](Index d, Index) { return d == 0 ? diagonal : off_diagonal; },
        [&](Index d, Index k, T value) {
            const Index i = uplo == LOWER ? k + d : k, j = uplo == LOWER ? k : k + d;
            if (i < a.rows && j < a.cols) a(i, j) = value;
        });
}

KERNEL multiply_rows(Index part, Vector<Real> factors, Matrix<T> a) {
    for_each_entry(
        a.rows, a.cols, part, [&](Index i, Index j) { return a(i, j) * factors[i]; },
        [&](Index i, Index j, T value) { a(i, j) = value; });
}

// Not inlined: eight copies of a complex division are slow to compile.
__noinline__ T quotient(T x, T divisor) { return x / divisor; }

KERNEL divide_lines(Index side, Vector<T> divisors, Matrix<T> a) {
    for_each_entry(
        a.rows, a.cols, FULL, [&](Index i, Index j) { return a(i, j); },
        [&](Index i, Index j, T value) {
            a(i, j) = quotient(value, divisors[side == LEFT ? i : j]);
        });
}

// A thread for each row.
KERNEL divide_by_pivot(Index uplo, Matrix<T> pivot, Matrix<T> w, Matrix<T> a) {
    const Index i = Index(blockIdx.x) * blockDim.x + threadIdx.x;
    if (i >= a.rows) return;
    const T below = uplo == LOWER ? pivot(1, 0) : conj(pivot(0, 1));
    // Relative to the largest entry, so that the determinant cannot overflow.
    const T first = quotient(pivot(0, 0), conj(below)), last = quotient(pivot(1, 1), below);
    const T factor = quotient(T(1 / (re(first * last) - 1)), below), left = w(i, 0),
            right = w(i, 1);
    a(i, 0) = conj(factor) * (last * left - right);
    a(i, 1) = factor * (first * right - left);
}
