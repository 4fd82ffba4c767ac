/* Arithmetic that is spelt the same way in all four precisions. */
#ifndef MAGMARS_DETAIL_SCALARS_H
#define MAGMARS_DETAIL_SCALARS_H

#include <math.h>

/* T is the complex type, R its real type and F the suffix of R's <math.h> functions. Numbers beyond
 * LOW and HIGH are near the ends of R's range. */
#define MAGMARS_COMPLEX_ARITHMETIC(P, T, R, F, LOW, HIGH) \
    MAGMARS_INLINE T P##make(R re, R im) { \
        T value; \
        value.x = re; \
        value.y = im; \
        return value; \
    } \
    MAGMARS_INLINE T P##conj(T a) { return P##make(a.x, -a.y); } \
    MAGMARS_INLINE R P##abs(T a) { return hypot##F(a.x, a.y); } \
    MAGMARS_INLINE T P##add(T a, T b) { return P##make(a.x + b.x, a.y + b.y); } \
    MAGMARS_INLINE T P##sub(T a, T b) { return P##make(a.x - b.x, a.y - b.y); } \
    MAGMARS_INLINE T P##mul(T a, T b) { \
        return P##make(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); \
    } \
    MAGMARS_INLINE T P##fma(T a, T b, T c) { return P##add(P##mul(a, b), c); } \
    MAGMARS_INLINE T P##times(T a, R factor) { return P##make(a.x * factor, a.y * factor); } \
    /* A power of two after which a sum of a's parts neither overflows nor loses digits. */ \
    MAGMARS_INLINE R P##safe_factor(T a) { \
        const R size = fabs##F(a.x) > fabs##F(a.y) ? fabs##F(a.x) : fabs##F(a.y); \
        return size > HIGH ? 0.5##F : size < LOW ? 18446744073709551616.0##F : 1.0##F; \
    } \
    /* Smith's method: |b| squared would overflow or underflow long before the quotient. */ \
    MAGMARS_INLINE T P##smith(T a, T b) { \
        const int real_is_larger = fabs##F(b.x) >= fabs##F(b.y); \
        const T top = real_is_larger ? a : P##make(a.y, -a.x); \
        const T bottom = real_is_larger ? b : P##make(b.y, -b.x); \
        const R ratio = bottom.y / bottom.x; \
        const R scale = bottom.x + bottom.y * ratio; \
        return P##make((top.x + top.y * ratio) / scale, (top.y - top.x * ratio) / scale); \
    } \
    MAGMARS_INLINE T P##div(T a, T b) { \
        const R for_a = P##safe_factor(a), for_b = P##safe_factor(b); \
        return P##times(P##smith(P##times(a, for_a), P##times(b, for_b)), for_b / for_a); \
    }

MAGMARS_COMPLEX_ARITHMETIC(magmars_c, magmaFloatComplex, float, f, 1e-30f, 1e38f)
MAGMARS_COMPLEX_ARITHMETIC(magmars_z, magmaDoubleComplex, double, , 1e-290, 1e307)

static inline float magma_ssqrt(float x) { return sqrtf(x); }
static inline double magma_dsqrt(double x) { return sqrt(x); }

#define MAGMA_S_MAKE(re, im) (re)
#define MAGMA_S_REAL(a) (a)
#define MAGMA_S_IMAG(a) (0.0)
#define MAGMA_S_CONJ(a) (a)
#define MAGMA_S_NEGATE(a) (-(a))
#define MAGMA_S_ABS(a) ((a) > 0 ? (a) : -(a))
#define MAGMA_S_ABS1(a) MAGMA_S_ABS(a)
#define MAGMA_S_ADD(a, b) ((a) + (b))
#define MAGMA_S_SUB(a, b) ((a) - (b))
#define MAGMA_S_MUL(a, b) ((a) * (b))
#define MAGMA_S_DIV(a, b) ((a) / (b))
#define MAGMA_S_EQUAL(a, b) ((a) == (b))
#define MAGMA_S_ZERO MAGMA_S_MAKE(0.0, 0.0)
#define MAGMA_S_HALF MAGMA_S_MAKE(0.5, 0.0)
#define MAGMA_S_ONE MAGMA_S_MAKE(1.0, 0.0)
#define MAGMA_S_NEG_HALF MAGMA_S_MAKE(-0.5, 0.0)
#define MAGMA_S_NEG_ONE MAGMA_S_MAKE(-1.0, 0.0)

#define MAGMA_D_MAKE(re, im) (re)
#define MAGMA_D_REAL(a) (a)
#define MAGMA_D_IMAG(a) (0.0)
#define MAGMA_D_CONJ(a) (a)
#define MAGMA_D_NEGATE(a) (-(a))
#define MAGMA_D_ABS(a) ((a) > 0 ? (a) : -(a))
#define MAGMA_D_ABS1(a) MAGMA_D_ABS(a)
#define MAGMA_D_ADD(a, b) ((a) + (b))
#define MAGMA_D_SUB(a, b) ((a) - (b))
#define MAGMA_D_MUL(a, b) ((a) * (b))
#define MAGMA_D_DIV(a, b) ((a) / (b))
#define MAGMA_D_EQUAL(a, b) ((a) == (b))
#define MAGMA_D_ZERO MAGMA_D_MAKE(0.0, 0.0)
#define MAGMA_D_HALF MAGMA_D_MAKE(0.5, 0.0)
#define MAGMA_D_ONE MAGMA_D_MAKE(1.0, 0.0)
#define MAGMA_D_NEG_HALF MAGMA_D_MAKE(-0.5, 0.0)
#define MAGMA_D_NEG_ONE MAGMA_D_MAKE(-1.0, 0.0)

#ifdef MAGMARS_HIP_PROGRAM
/* A HIP build of MAGMA gives literals, which C programs can use to initialise static variables. */
#  define MAGMA_C_MAKE(re, im) (__extension__(magmaFloatComplex){(float)(re), (float)(im)})
#  define MAGMA_Z_MAKE(re, im) (__extension__(magmaDoubleComplex){(double)(re), (double)(im)})
#  define MAGMARS_HIP_ARITHMETIC(P, T, F) \
    MAGMARS_INLINE T magmaConj##F(T a) { return P##conj(a); } \
    MAGMARS_INLINE T magmaCadd##F(T a, T b) { return P##add(a, b); } \
    MAGMARS_INLINE T magmaCsub##F(T a, T b) { return P##sub(a, b); } \
    MAGMARS_INLINE T magmaCmul##F(T a, T b) { return P##mul(a, b); } \
    MAGMARS_INLINE T magmaCdiv##F(T a, T b) { return P##div(a, b); } \
    MAGMARS_INLINE T magmaCfma##F(T a, T b, T c) { return P##fma(a, b, c); }
MAGMARS_HIP_ARITHMETIC(magmars_c, magmaFloatComplex, f)
MAGMARS_HIP_ARITHMETIC(magmars_z, magmaDoubleComplex, )
#else
#  define magmaCfmaf magmars_cfma
#  define magmaCfma magmars_zfma
#  define MAGMA_C_MAKE(re, im) magmars_cmake(re, im)
#  define MAGMA_Z_MAKE(re, im) magmars_zmake(re, im)
#endif

#define MAGMA_C_REAL(a) (a).x
#define MAGMA_C_IMAG(a) (a).y
#define MAGMA_C_CONJ(a) magmars_cconj(a)
#define MAGMA_C_NEGATE(a) magmars_cmake(-(a).x, -(a).y)
#define MAGMA_C_ABS(a) magmars_cabs(a)
#define MAGMA_C_ABS1(a) (fabsf((a).x) + fabsf((a).y))
#define MAGMA_C_ADD(a, b) magmars_cadd(a, b)
#define MAGMA_C_SUB(a, b) magmars_csub(a, b)
#define MAGMA_C_MUL(a, b) magmars_cmul(a, b)
#define MAGMA_C_DIV(a, b) magmars_cdiv(a, b)
#define MAGMA_C_EQUAL(a, b) ((a).x == (b).x && (a).y == (b).y)
#define MAGMA_C_ZERO MAGMA_C_MAKE(0.0, 0.0)
#define MAGMA_C_HALF MAGMA_C_MAKE(0.5, 0.0)
#define MAGMA_C_ONE MAGMA_C_MAKE(1.0, 0.0)
#define MAGMA_C_NEG_HALF MAGMA_C_MAKE(-0.5, 0.0)
#define MAGMA_C_NEG_ONE MAGMA_C_MAKE(-1.0, 0.0)

#define MAGMA_Z_REAL(a) (a).x
#define MAGMA_Z_IMAG(a) (a).y
#define MAGMA_Z_CONJ(a) magmars_zconj(a)
#define MAGMA_Z_NEGATE(a) magmars_zmake(-(a).x, -(a).y)
#define MAGMA_Z_ABS(a) magmars_zabs(a)
#define MAGMA_Z_ABS1(a) (fabs((a).x) + fabs((a).y))
#define MAGMA_Z_ADD(a, b) magmars_zadd(a, b)
#define MAGMA_Z_SUB(a, b) magmars_zsub(a, b)
#define MAGMA_Z_MUL(a, b) magmars_zmul(a, b)
#define MAGMA_Z_DIV(a, b) magmars_zdiv(a, b)
#define MAGMA_Z_EQUAL(a, b) ((a).x == (b).x && (a).y == (b).y)
#define MAGMA_Z_ZERO MAGMA_Z_MAKE(0.0, 0.0)
#define MAGMA_Z_HALF MAGMA_Z_MAKE(0.5, 0.0)
#define MAGMA_Z_ONE MAGMA_Z_MAKE(1.0, 0.0)
#define MAGMA_Z_NEG_HALF MAGMA_Z_MAKE(-0.5, 0.0)
#define MAGMA_Z_NEG_ONE MAGMA_Z_MAKE(-1.0, 0.0)

#ifndef CBLAS_SADDR
#  define CBLAS_SADDR(a) &(a)
#endif

#endif
