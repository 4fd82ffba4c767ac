// Conversions between precisions. Each `overflowed` starts as 0.

// An entry of a with its rows taken in the order `rows`, unless that is empty.
template <class X>
X gathered(Matrix<X> a, Vector<int> rows, Index i, Index j) {
    const Index row = rows.len == 0 ? i : rows[i];
    return row >= 0 && row < a.rows ? a(row, j) : X(__int_as_float(0x7fc00000));
}

KERNEL narrow(Index part, Vector<int> rows, Matrix<T> a, Matrix<Single> b, int* overflowed) {
    constexpr Real LIMIT = 0x1.fffffep127f;
    for_each_entry(
        b.rows, b.cols, part, [&](Index i, Index j) { return gathered(a, rows, i, j); },
        [&](Index i, Index j, T x) {
            if (fabs(re(x)) > LIMIT || fabs(im(x)) > LIMIT) *overflowed = 1;
            b(i, j) = Single(x);
        });
}

KERNEL widen(Index part, Vector<int> rows, Matrix<Single> a, Matrix<T> b) {
    for_each_entry(
        b.rows, b.cols, part, [&](Index i, Index j) { return gathered(a, rows, i, j); },
        [&](Index i, Index j, Single x) { b(i, j) = T(x); });
}

#if PRECISION == 0
// Half precision by its bits, since NVRTC has no header for it.
typedef unsigned short Half;

// To the nearest, and ties to even.
inline unsigned half_of_size(float size) {
    if (size != size) return 0x7e00;
    if (size >= 65520.0f) return 0x7c00;
    if (size < 0x1p-14f) return unsigned(rintf(size * 0x1p24f));
    const unsigned bits = __float_as_uint(size) - ((127 - 15) << 23);
    return (bits + 0xfff + (bits >> 13 & 1)) >> 13;
}

inline float size_of_half(unsigned bits) {
    if (bits < 0x400) return bits * 0x1p-24f;
    return __uint_as_float(bits >= 0x7c00 ? bits << 13 | 0x7f800000
                                          : (bits << 13) + ((127 - 15) << 23));
}

KERNEL narrow_to_half(Matrix<float> a, Matrix<Half> b, int* overflowed) {
    for_each_entry(
        a.rows, a.cols, FULL, [&](Index i, Index j) { return a(i, j); },
        [&](Index i, Index j, float x) {
            if (fabs(x) > 65504.0f) *overflowed = 1;
            b(i, j) = half_of_size(fabs(x)) | (__float_as_uint(x) >> 16 & 0x8000);
        });
}

KERNEL widen_from_half(Matrix<Half> a, Matrix<float> b) {
    for_each_entry(
        a.rows, a.cols, FULL, [&](Index i, Index j) { return a(i, j); },
        [&](Index i, Index j, Half x) {
            b(i, j) = (x & 0x8000 ? -1.0f : 1.0f) * size_of_half(x & 0x7fff);
        });
}
#endif
