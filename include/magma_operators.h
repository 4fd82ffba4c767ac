/* C++ operators and functions on the complex types, for host and device code. No other header
 * includes this one, since many programs define their own. */
#ifndef MAGMA_OPERATORS_H
#define MAGMA_OPERATORS_H

#ifdef __cplusplus

#include "magma_v2.h"

#define MAGMARS_ASSIGNMENTS(OP, T, R) \
    MAGMARS_INLINE T &operator OP##=(T &a, T b) { return a = a OP b; } \
    MAGMARS_INLINE T &operator OP##=(T &a, R b) { return a = a OP b; }

#define MAGMARS_COMPARISONS(A, B) \
    MAGMARS_INLINE bool operator==(A a, B b) { return real(a) == real(b) && imag(a) == imag(b); } \
    MAGMARS_INLINE bool operator!=(A a, B b) { return !(a == b); }

/* The arguments are those of MAGMARS_COMPLEX_ARITHMETIC. A real operand is not made complex first:
 * its zero times an infinity would give NaN. */
#define MAGMARS_OPERATORS(P, T, R, F) \
    MAGMARS_INLINE R real(const R &a) { return a; } \
    MAGMARS_INLINE R imag(const R &) { return 0; } \
    MAGMARS_INLINE R conj(const R &a) { return a; } \
    MAGMARS_INLINE R abs1(const R &a) { return fabs##F(a); } \
    MAGMARS_INLINE R real(const T &a) { return a.x; } \
    MAGMARS_INLINE R imag(const T &a) { return a.y; } \
    MAGMARS_INLINE T conj(const T &a) { return P##conj(a); } \
    MAGMARS_INLINE R abs1(const T &a) { return abs1(a.x) + abs1(a.y); } \
    MAGMARS_INLINE R fabs(const T &a) { return P##abs(a); } \
    MAGMARS_INLINE T operator-(const T &a) { return P##make(-a.x, -a.y); } \
    MAGMARS_INLINE T operator+(T a, T b) { return P##add(a, b); } \
    MAGMARS_INLINE T operator+(T a, R b) { return P##make(a.x + b, a.y); } \
    MAGMARS_INLINE T operator+(R a, T b) { return b + a; } \
    MAGMARS_INLINE T operator-(T a, T b) { return P##sub(a, b); } \
    MAGMARS_INLINE T operator-(T a, R b) { return P##make(a.x - b, a.y); } \
    MAGMARS_INLINE T operator-(R a, T b) { return P##make(a - b.x, -b.y); } \
    MAGMARS_INLINE T operator*(T a, T b) { return P##mul(a, b); } \
    MAGMARS_INLINE T operator*(T a, R b) { return P##make(a.x * b, a.y * b); } \
    MAGMARS_INLINE T operator*(R a, T b) { return b * a; } \
    MAGMARS_INLINE T operator/(T a, T b) { return P##div(a, b); } \
    MAGMARS_INLINE T operator/(T a, R b) { return P##make(a.x / b, a.y / b); } \
    MAGMARS_INLINE T operator/(R a, T b) { return P##make(a, 0) / b; } \
    MAGMARS_ASSIGNMENTS(+, T, R) \
    MAGMARS_ASSIGNMENTS(-, T, R) \
    MAGMARS_ASSIGNMENTS(*, T, R) \
    MAGMARS_ASSIGNMENTS(/, T, R) \
    MAGMARS_COMPARISONS(T, T) \
    MAGMARS_COMPARISONS(T, R) \
    MAGMARS_COMPARISONS(R, T)

MAGMARS_OPERATORS(magmars_c, magmaFloatComplex, float, f)
MAGMARS_OPERATORS(magmars_z, magmaDoubleComplex, double, )

#endif
#endif
