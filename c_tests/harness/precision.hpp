// One case body for every precision. Inside it, T is the scalar type.
#pragma once

#include <magma_v2.h>

#include "harness/case.hpp"

namespace harness {

template <class T>
constexpr bool is_complex = std::is_class_v<T>;
template <class T>
constexpr bool is_single = sizeof(T) == (is_complex<T> ? 2 : 1) * sizeof(float);
template <class T>
using Real = std::conditional_t<is_single<T>, float, double>;
template <class T>
using Single = std::conditional_t<is_complex<T>, magmaFloatComplex, float>;

// A scalar of any precision, widened for the oracle.
struct Wide {
    Wide(double re = 0, double im = 0) : re(re), im(im) {}
    template <class T, std::enable_if_t<is_complex<T>, int> = 0>
    Wide(const T& value) : re(value.x), im(value.y) {}
    double re, im;
};

// Real types drop the imaginary part.
template <class T>
T scalar(double re, [[maybe_unused]] double im = 0) {
    if constexpr (is_complex<T>) return T{Real<T>(re), Real<T>(im)};
    else return T(re);
}

// Called like the function itself.
template <class Function>
struct Routine {
    Function* function;
    const char* name;
    operator Function*() const { return function; }
};
template <class Function>
Routine(Function*, const char*) -> Routine<Function>;

template <bool condition, class A, class B>
auto choose([[maybe_unused]] A if_true, [[maybe_unused]] B if_false) {
    if constexpr (condition) return if_true;
    else return if_false;
}

}  // namespace harness

// The routine for T, from its names in full, so that grep finds each of them.
#define ROUTINE(name) (harness::Routine{name, #name})
#define SD(s, d) harness::choose<harness::is_single<T>>(ROUTINE(s), ROUTINE(d))
#define DZ(d, z) harness::choose<harness::is_complex<T>>(ROUTINE(z), ROUTINE(d))
#define SDCZ(s, d, c, z) harness::choose<harness::is_complex<T>>(SD(c, z), SD(s, d))

#define HARNESS_PRECISION(name, letter, type) \
    static const bool name##_##letter = harness::add_case(#name "/" #letter, name<type>);
#define HARNESS_TEMPLATE(name) \
    template <class T>         \
    static void name()
#define HARNESS_REAL(name) HARNESS_PRECISION(name, s, float) HARNESS_PRECISION(name, d, double)
#define HARNESS_COMPLEX(name) \
    HARNESS_PRECISION(name, c, magmaFloatComplex) HARNESS_PRECISION(name, z, magmaDoubleComplex)

#define TEST_SD(name)       \
    HARNESS_TEMPLATE(name); \
    HARNESS_REAL(name) HARNESS_TEMPLATE(name)
#define TEST_CZ(name)       \
    HARNESS_TEMPLATE(name); \
    HARNESS_COMPLEX(name) HARNESS_TEMPLATE(name)
#define TEST_DZ(name)                  \
    HARNESS_TEMPLATE(name);            \
    HARNESS_PRECISION(name, d, double) \
    HARNESS_PRECISION(name, z, magmaDoubleComplex) HARNESS_TEMPLATE(name)
#define TEST_SDCZ(name)     \
    HARNESS_TEMPLATE(name); \
    HARNESS_REAL(name) HARNESS_COMPLEX(name) HARNESS_TEMPLATE(name)
