// magma_operators.h against std::complex.
#include <magma_operators.h>

#include <complex>
#include <limits>

#include "harness/matrix.hpp"

using namespace harness;

template <class T>
static std::complex<double> standard(T value) {
    return {Wide(value).re, Wide(value).im};
}

template <class T>
static Verdict agrees(T actual, std::complex<double> expected) {
    const double error = std::abs(standard(actual) - expected);
    return {error <= 4 * std::numeric_limits<Real<T>>::epsilon() * std::abs(expected),
            format("off by %g in %g", error, std::abs(expected))};
}

#define CHECK_OPERATOR(OP)                                \
    CHECK(agrees<T>(a OP b, standard(a) OP standard(b))); \
    CHECK(agrees<T>(a OP r, standard(a) OP standard(r))); \
    CHECK(agrees<T>(r OP b, standard(r) OP standard(b))); \
    CHECK(&((c = a) OP## = b) == &c && c == (a OP b));    \
    CHECK(&((c = a) OP## = r) == &c && c == (a OP r));    \
    CHECK(agrees<T>(c OP## = c, standard(a OP r) OP standard(a OP r)))

TEST_CZ(arithmetic) {
    const auto samples = Matrix<T>::random(3, 100);
    for (int j = 0; j < samples.cols; ++j) {
        const T a = samples(0, j), b = samples(1, j);
        const Real<T> r = samples(2, j).x;
        T c;
        CHECK_OPERATOR(+);
        CHECK_OPERATOR(-);
        CHECK_OPERATOR(*);
        CHECK_OPERATOR(/);
        CHECK(agrees(-a, -standard(a)));
    }
}

TEST_SDCZ(parts_and_magnitudes) {
    const T a = scalar<T>(-3, -4);
    CHECK_EQ(real(a), -3);
    CHECK_EQ(imag(a), standard(a).imag());
    CHECK(standard(conj(a)) == std::conj(standard(a)));
    CHECK_EQ(fabs(a), std::abs(standard(a)));
    CHECK_EQ(abs1(a), is_complex<T> ? 7 : 3);
}

TEST_CZ(comparisons) {
    const T two = scalar<T>(2), other = scalar<T>(2, 1), nan = scalar<T>(NAN);
    CHECK(two == scalar<T>(2, -0.0) && two == 2 && 2 == two);
    CHECK(two != other && other != 2 && 2 != other && two != 3 && nan != nan);
    CHECK(!(two == other) && !(other == 2) && !(two != 2) && !(nan == nan));
}

TEST_CZ(the_ends_of_the_range) {
    using Limits = std::numeric_limits<Real<T>>;
    for (const double unit : {double(Limits::max()) / 32, double(Limits::min())}) {
        const T a = scalar<T>(3 * unit, -4 * unit), b = scalar<T>(unit, 2 * unit);
        CHECK(agrees(a / b, {-1, -2}));
        CHECK(agrees(Real<T>(5 * unit) / b, {1, -2}));
        CHECK(agrees(fabs(a), 5 * unit));
    }
    const T infinite = scalar<T>(INFINITY, 1);
    CHECK(infinite * 2 == scalar<T>(INFINITY, 2) && infinite / 2 == scalar<T>(INFINITY, 0.5));
}
