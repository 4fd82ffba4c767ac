// The scalars of a Householder step, for numbers X of any precision.
//
// A step multiplies the unscaled pivot column with every column, itself included, so that one round
// of sums gives both the norm and the updates.
#include "fused.cuh"

template <class R>
R real_part(R x) {
    return x;
}
template <class R>
R real_part(Complex<R> x) {
    return x.re;
}
template <class R>
R imaginary_part(R) {
    return 0;
}
template <class R>
R imaginary_part(Complex<R> x) {
    return x.im;
}
template <class R>
R conjugate(R x) {
    return x;
}
template <class R>
Complex<R> conjugate(Complex<R> x) {
    return {x.re, -x.im};
}

// Of normal numbers, to 20 bits.
#ifdef __CUDA_ARCH__
inline float rough_inverse(float x) { return __fdividef(1, x); }
inline float rough_inverse_root(float x) {
    asm("rsqrt.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}
inline double rough_inverse(double x) {
    asm("rcp.approx.ftz.f64 %0, %0;" : "+d"(x));
    return x;
}
inline double rough_inverse_root(double x) {
    asm("rsqrt.approx.ftz.f64 %0, %0;" : "+d"(x));
    return x;
}
#else
template <class R>
R rough_inverse(R x) {
    return 1 / x;
}
template <class R>
R rough_inverse_root(R x) {
    return 1 / sqrt(x);
}
#endif

// Division and sqrt would spend as long again on the ends of the range, which a step avoids.
template <class R>
R moderate_inverse(R x) {
    const R rough = rough_inverse(x), error = fma(-x, rough, R(1));
    return fma(rough, fma(error, error, error), rough);
}
template <class R>
Complex<R> moderate_inverse(Complex<R> x) {
    return conjugate(x) * moderate_inverse(x.re * x.re + x.im * x.im);
}
template <class R>
R moderate_inverse_root(R x) {
    const R rough = rough_inverse_root(x), error = fma(-x * rough, rough, R(1));
    return fma(rough * error, fma(R(0.375), error, R(0.5)), rough);
}

// The reflector that takes (alpha, x) to (beta, 0). Its vector is (head, x) / head.
template <class X>
struct Reflection {
    typedef decltype(real_part(X())) R;
    static constexpr R MOST_SQUARES = sizeof(R) == 4 ? 0x1p50 : 0x1p400;
    static constexpr R MOST_PRODUCT = sizeof(R) == 4 ? 0x1p70 : 0x1p600;

    R beta, over_beta;
    X head, over_head;
    // If not, squares may have left the range: scale the column by its Extent, and start again.
    bool is_moderate;

    static Reflection identity(X alpha) { return {real_part(alpha), 0, X(0), X(0), true}; }

    // `squares` is xᴴ x.
    static Reflection of(X alpha, R squares) {
        const R first = real_part(alpha);
        if (IS_COMPLEX) squares = fma(imaginary_part(alpha), imaginary_part(alpha), squares);
        const R total = fma(first, first, squares), over_norm = moderate_inverse_root(total);
        const R near_norm = total * over_norm;
        const R norm = fma(fma(-near_norm, near_norm, total), over_norm / 2, near_norm);
        const R beta = copysign(norm, -first);
        const X head = alpha - X(beta);
        return {beta, copysign(over_norm, -first), head, moderate_inverse(head),
                squares >= 1 / MOST_SQUARES && total <= MOST_SQUARES};
    }

    X tau() const { return head * -over_beta; }

    // (head, x)ᴴ (first, y), where `dot` is xᴴ y.
    X product(X first, X dot) const { return plus_product(dot, conjugate(head), first); }

    // What the reflection adds to the first entry of a column with that product.
    X change(X product) const { return product * over_beta; }

    // Whether neither the product nor what is made of it can have left the range.
    static bool is_safe(X product) {
        R size = fabs(real_part(product));
        if (IS_COMPLEX) size += fabs(imaginary_part(product));
        return size >= 1 / MOST_PRODUCT && size <= MOST_PRODUCT;
    }
};

// How large a column (alpha, x) is. It looks only at bits, so a NaN counts as very large. It has
// no default values, which hipRTC refuses in shared memory.
struct Extent {
    // The highest word of the largest part, without its sign.
    unsigned largest;
    // 0 if x and the imaginary part of alpha are.
    unsigned rest;

    template <class X>
    void add(X entry, bool is_alpha) {
        add_part(real_part(entry), is_alpha);
        if (IS_COMPLEX) add_part(imaginary_part(entry), false);
    }

    template <class R>
    void add_part(R part, bool may_stay) {
        unsigned words[2] = {};
        memcpy(words, &part, sizeof(R));
        const unsigned high = words[sizeof(R) == 8] & 0x7fffffff;
        if (high > largest) largest = high;
        if (!may_stay) rest |= high | (sizeof(R) == 8 ? words[0] : 0);
    }

    static Extent joined(Extent a, Extent b) {
        return {a.largest > b.largest ? a.largest : b.largest, a.rest | b.rest};
    }

    bool needs_reflector() const { return rest != 0; }

    // A normal power of two that brings the largest part as near to 1 as it can.
    template <class R>
    R normalizer() const {
        constexpr int SHIFT = sizeof(R) == 8 ? 20 : 23, BIAS = sizeof(R) == 8 ? 1023 : 127;
        unsigned words[2] = {};
        words[sizeof(R) == 8] = min(max(2 * BIAS - int(largest >> SHIFT), 1), 2 * BIAS - 1)
                                << SHIFT;
        R power;
        memcpy(&power, words, sizeof(R));
        return power;
    }
};
