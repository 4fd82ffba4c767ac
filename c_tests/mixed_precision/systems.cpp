#include "systems.hpp"

#include <algorithm>
#include <utility>

namespace {

constexpr double epsilon = 0x1p-53;

double modulus(Wide x) { return std::hypot(x.re, x.im); }

// NaN if there is one.
double largest_in_column(const Dense& a, int j) {
    double largest = 0;
    for (int i = 0; i < a.rows && !std::isnan(largest); ++i)
        largest = std::max(modulus(a(i, j)), largest);
    return largest;
}

}  // namespace

Dense coefficients(char method, Dense a) {
    if (is_cholesky(method)) a = sum(0.5, a, 0.5, op('C', a));
    for (int j = 0; j < a.cols; ++j) a(j, j).re += 2 + 3 * std::sqrt(a.rows);
    for (int i = 0; is_lu(method) && i < a.rows; ++i) {
        const size_t other = random_bits() % a.rows;
        for (int j = 0; j < a.cols; ++j) std::swap(a(i, j), a(other, j));
    }
    return a;
}

Dense nearly_singular(int n, double gap) {
    Dense a(n, n, epsilon);
    for (int j = 0; j < n; ++j) a(j, j) = 1;
    a(n - 1, n - 2) = a(n - 2, n - 1) = 1;
    a(n - 1, n - 1) = 1 + gap;
    return a;
}

Dense scaled(double factor, const Dense& a) { return sum(factor, a, 0, a); }

double backward_error(const Dense& a, const Dense& x, const Dense& b) {
    const Dense residual = sum(1, b, -1, product(a, x));
    const double unit = norm1(op('T', a)) * std::sqrt(a.cols) * epsilon;
    double worst = 0;
    for (int j = 0; j < b.cols && !std::isnan(worst); ++j) {
        const double error = largest_in_column(residual, j);
        if (error != 0) worst = std::max(error / largest_in_column(x, j) / unit, worst);
    }
    return worst;
}
