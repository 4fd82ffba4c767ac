// Expected results, given entry by entry.
#pragma once

#include <cmath>
#include <limits>

#include "harness/harness.hpp"

struct Size {
    int m, n;
};

// Empty, thin, and on both sides of the kernels' tiles.
std::vector<Size> sizes();
std::vector<int> orders();

inline constexpr magma_uplo_t triangles[] = {MagmaUpper, MagmaLower};
inline constexpr magma_uplo_t parts[] = {MagmaUpper, MagmaLower, MagmaFull};

inline bool is_in(magma_uplo_t part, int i, int j) {
    return part == MagmaFull || (part == MagmaUpper ? i <= j : i >= j);
}

inline Region region(magma_uplo_t part) {
    return part == MagmaFull ? Region::entries : part == MagmaUpper ? Region::upper : Region::lower;
}

inline Wide conjugate(Wide x) { return {x.re, -x.im}; }
inline Wide times(Wide x, Wide y) { return {x.re * y.re - x.im * y.im, x.re * y.im + x.im * y.re}; }
inline Wide plus(Wide x, Wide y) { return {x.re + y.re, x.im + y.im}; }
inline double modulus(Wide x) { return std::hypot(x.re, x.im); }

Verdict agrees(const Dense& actual, magma_uplo_t part, double roundings,
               Callback<int, int, Wide&> expected);

// Whether each entry of `part` is within so many rounding errors of `entry(i, j)`.
template <class Entry>
Verdict holds(const Dense& actual, magma_uplo_t part, double roundings, const Entry& entry) {
    return agrees(actual, part, roundings, [&](int i, int j, Wide& value) { value = entry(i, j); });
}

template <class Entry>
Verdict is_exactly(const Dense& actual, const Entry& entry) {
    return holds(actual, MagmaFull, 0, entry);
}

// Puts NaN into what lies outside `part`.
template <class T>
Matrix<T> random_part(magma_uplo_t part, int m, int n) {
    auto a = Matrix<T>::random(m, n);
    for (int j = 0; j < n; ++j) {
        for (int i = 0; i < m; ++i) {
            if (!is_in(part, i, j)) a(i, j) = scalar<T>(NAN, NAN);
        }
    }
    return a;
}
