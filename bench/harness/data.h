#pragma once

#include <cmath>
#include <limits>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "harness/text.h"

namespace bench {

/// Uniform in (-1, 1); different at each call, and the same in each run.
template <class T>
std::vector<T> random_values(size_t count) {
    static std::mt19937_64 generator;
    std::uniform_real_distribution<T> uniform(-1, 1);
    std::vector<T> values(count);
    for (T &value : values) value = uniform(generator);
    return values;
}

/// Throws unless two vectors of sums of `terms` products agree to within rounding. The bound is
/// tight enough to refuse TF32 in place of single precision.
template <class T>
void require_close(const std::string &who, const std::vector<T> &actual,
                   const std::vector<T> &expected, int terms) {
    double difference = 0, size = 0;
    for (size_t i = 0; i < expected.size(); ++i) {
        difference = std::hypot(difference, double{actual[i] - expected[i]});
        size = std::hypot(size, double{expected[i]});
    }
    const double error = difference / size;
    const double bound = (32 + 4 * std::sqrt(terms)) * double{std::numeric_limits<T>::epsilon()};
    if (!(error <= bound))
        throw std::runtime_error(
            format("wrong result from %s: error %.2g, bound %.2g", who.c_str(), error, bound));
}

}  // namespace bench
