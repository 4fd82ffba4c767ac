// A team's products on the double-precision tensor cores. Other types and GPUs get the same results
// from shuffles, slowly: a kernel should have another way where HAS_MATRIX_UNIT is false.
//
// With g = lane / 4 and t = lane % 4, a lane holds a(g, t), b(t, g), c(g, 2t) and c(g, 2t + 1).
#include "team.cuh"

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800 || defined(__HIP__)
[[maybe_unused]] constexpr bool HAS_MATRIX_UNIT = false;
#else
[[maybe_unused]] constexpr bool HAS_MATRIX_UNIT = sizeof(Real) == 8;
#endif

// c += a b, where a is 8 x 4 and b is 4 x 8.
template <class X>
void multiply_8x8x4(X (&c)[2], X a, X b) {
    const int lane = team_lane();
#pragma unroll
    for (int k = 0; k < 4; ++k) {
        const X left = shuffle<4>(a, k);
        c[0] += left * shuffle(b, lane % 4 * 8 + k);
        c[1] += left * shuffle(b, lane % 4 * 8 + 4 + k);
    }
}

#if __CUDA_ARCH__ >= 800
inline void multiply_8x8x4(double (&c)[2], double a, double b) {
    asm volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%0, %1};"
                 : "+d"(c[0]), "+d"(c[1])
                 : "d"(a), "d"(b));
}

inline void multiply_8x8x4(Complex<double> (&c)[2], Complex<double> a, Complex<double> b) {
    double real[2] = {c[0].re, c[1].re}, imaginary[2] = {c[0].im, c[1].im};
    multiply_8x8x4(real, a.re, b.re);
    multiply_8x8x4(imaginary, a.re, b.im);
    multiply_8x8x4(real, -a.im, b.im);
    multiply_8x8x4(imaginary, a.im, b.re);
    c[0] = {real[0], imaginary[0]};
    c[1] = {real[1], imaginary[1]};
}
#endif

// Two such products with one b. Hopper does them in the time of one.
template <class X>
void multiply_16x8x4(X (&upper)[2], X (&lower)[2], X upper_a, X lower_a, X b) {
    multiply_8x8x4(upper, upper_a, b);
    multiply_8x8x4(lower, lower_a, b);
}

#if __CUDA_ARCH__ >= 900
inline void multiply_16x8x4(double (&upper)[2], double (&lower)[2], double upper_a, double lower_a,
                            double b) {
    asm volatile(
        "mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5}, {%6}, "
        "{%0, %1, %2, %3};"
        : "+d"(upper[0]), "+d"(upper[1]), "+d"(lower[0]), "+d"(lower[1])
        : "d"(upper_a), "d"(lower_a), "d"(b));
}

inline void multiply_16x8x4(Complex<double> (&upper)[2], Complex<double> (&lower)[2],
                            Complex<double> upper_a, Complex<double> lower_a, Complex<double> b) {
    double real[2][2] = {{upper[0].re, upper[1].re}, {lower[0].re, lower[1].re}};
    double imaginary[2][2] = {{upper[0].im, upper[1].im}, {lower[0].im, lower[1].im}};
    multiply_16x8x4(real[0], real[1], upper_a.re, lower_a.re, b.re);
    multiply_16x8x4(imaginary[0], imaginary[1], upper_a.re, lower_a.re, b.im);
    multiply_16x8x4(real[0], real[1], -upper_a.im, -lower_a.im, b.im);
    multiply_16x8x4(imaginary[0], imaginary[1], upper_a.im, lower_a.im, b.re);
#pragma unroll
    for (int j = 0; j < 2; ++j) {
        upper[j] = {real[0][j], imaginary[0][j]};
        lower[j] = {real[1][j], imaginary[1][j]};
    }
}
#endif
