// Numbers in half precision, as their bits.
#pragma once

#include <cmath>
#include <cstring>

#include "harness/harness.hpp"

using Bits = uint16_t;
constexpr Bits half_nan = 0x7e00;

// Of normal numbers and 0.
inline float value_of(Bits bits) {
    if (bits == half_nan) return NAN;
    const float size =
        bits & 0x7fff ? std::ldexp(float(1024 + (bits & 1023)), (bits >> 10 & 31) - 25) : 0;
    return bits >> 15 ? -size : size;
}

// Between 1/4 and 1 in size.
inline Matrix<Bits> random_halves(char trans, int rows, int cols) {
    auto a = random_operand<Bits>(trans, rows, cols);
    for (int j = 0; j < a.cols; ++j)
        for (int i = 0; i < a.rows; ++i)
            a(i, j) = Bits((a(i, j) & 0x8000) + 0x3400 + (a(i, j) & 0x7ff));
    return a;
}

inline Dense widened(const Matrix<Bits>& a) {
    Dense wide(a.rows, a.cols, 0x1p-11);
    for (int j = 0; j < a.cols; ++j)
        for (int i = 0; i < a.rows; ++i) wide(i, j) = value_of(a(i, j));
    return wide;
}

inline magmaHalf half(Bits bits) {
    magmaHalf value;
    std::memcpy(static_cast<void*>(&value), &bits, sizeof bits);
    return value;
}
