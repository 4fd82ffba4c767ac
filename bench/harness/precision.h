#pragma once

#include <algorithm>
#include <complex>
#include <limits>
#include <tuple>
#include <type_traits>
#include <vector>

#include "harness/library.h"
#include "harness/row.h"

/// `library`'s function for T, from its names in the order s, d, c, z.
#define BENCH_SDCZ(library, s, d, c, z)                                                    \
    bench::pick<T>(BENCH_FIND(library, s), BENCH_FIND(library, d), BENCH_FIND(library, c), \
                   BENCH_FIND(library, z))

namespace bench {

/// T is float, double, or the complex type of either.
template <class T>
constexpr bool is_complex = std::is_class_v<T>;
template <class T>
constexpr bool is_single = sizeof(T) == (is_complex<T> ? 2 : 1) * sizeof(float);
template <class T>
using Real = std::conditional_t<is_single<T>, float, double>;

template <class T, class... Four>
constexpr auto pick(Four... choices) {
    return std::get<2 * is_complex<T> + !is_single<T>>(std::tuple(choices...));
}

template <class T>
constexpr char letter = pick<T>('s', 'd', 'c', 'z');

/// A vector on the host, of any precision.
using Probe = std::vector<std::complex<double>>;

template <class T>
T narrow(std::complex<double> value) {
    if constexpr (is_complex<T>)
        return {static_cast<Real<T>>(value.real()), static_cast<Real<T>>(value.imag())};
    else return static_cast<T>(value.real());
}

template <class T>
std::complex<double> widen(T value) {
    if constexpr (is_complex<T>) return {value.x, value.y};
    else return value;
}

template <class T>
Probe widened(const std::vector<T>& entries) {
    Probe wide(entries.size());
    std::transform(entries.begin(), entries.end(), wide.begin(), widen<T>);
    return wide;
}

/// Calls `work(T())` for d, s, c and z.
template <class Generic>
void in_each_precision(const Generic& work) {
    work(double());
    work(float());
    work(magmaFloatComplex());
    work(magmaDoubleComplex());
}

/// Only double precision has targets.
template <class T>
Target if_double(Target target) {
    return std::is_same_v<T, double> ? target : Target{};
}

double norm(const Probe& x);

/// Throws unless |actual - expected| is at most `bound`.
void require_within(const std::string& who, const Probe& actual, const Probe& expected,
                    double bound);

/// Throws unless a matrix and its factors act alike on a probe, within LAPACK's threshold of
/// 30 n epsilon. `scale` is the size of the terms, where that exceeds the result's.
template <class T>
void require_same_action(const std::string& who, const Probe& actual, const Probe& expected,
                         double scale = 0) {
    const double epsilon = double{std::numeric_limits<Real<T>>::epsilon()} / 2;
    const double n = static_cast<double>(expected.size());
    require_within(who, actual, expected, 30 * n * epsilon * std::max(scale, norm(expected)));
}

}  // namespace bench
