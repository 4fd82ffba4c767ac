// Scaling a column by a power of two changes only that column of R, and by the same factor.
// Each block takes whole columns.

// As high as leaves ample room for a sum of squares, which keeps the most room against underflow.
constexpr int TARGET_EXPONENT = sizeof(Real) == 4 ? 30 : 300;

// In place of an exponent. cuSOLVER can return finite factors for a column that holds a NaN.
constexpr int NOT_FINITE = 1 << 30;

inline T shifted(T x, int exponent) {
    return from_parts(scalbn(re(x), exponent), scalbn(im(x), exponent));
}

KERNEL __launch_bounds__(1024) normalize_columns(Matrix<T> a, int* exponents) {
    for (Index j = blockIdx.x; j < a.cols; j += gridDim.x) {
        Real size = 0;
#pragma unroll 4
        for (Index i = threadIdx.x; i < a.rows; i += blockDim.x)
            size = larger(size, largest_part(a(i, j)));
        size = block_largest(size);
        const int exponent = size > 0 && size <= LARGEST ? TARGET_EXPONENT - ilogb(size) : 0;
        if (threadIdx.x == 0) exponents[j] = size <= LARGEST ? exponent : NOT_FINITE;
        for (Index i = threadIdx.x; i < a.rows; i += blockDim.x)
            a(i, j) = shifted(a(i, j), exponent);
    }
}

KERNEL restore_columns(Index part, Matrix<T> a, const int* exponents, T* tau) {
    for_each_entry(
        a.rows, a.cols, part,
        [&](Index i, Index j) {
            return exponents[j] == NOT_FINITE ? T(Real(nan(""))) : shifted(a(i, j), -exponents[j]);
        },
        [&](Index i, Index j, T value) {
            a(i, j) = value;
            if (i == j && exponents[j] == NOT_FINITE) tau[j] = value;
        });
}
