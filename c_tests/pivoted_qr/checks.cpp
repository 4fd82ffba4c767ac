#include "pivoted_qr/checks.hpp"

#include <lapacke.h>

#include <algorithm>
#include <cmath>

namespace {

lapack_complex_double* entries(Dense& a) {
    return reinterpret_cast<lapack_complex_double*>(a.entries.data());
}

Dense formed_q(Dense factors, Dense tau) {
    factors.cols = tau.rows;
    factors.entries.resize(size_t(factors.rows) * factors.cols);
    CHECK_EQ(LAPACKE_zungqr(LAPACK_COL_MAJOR, factors.rows, tau.rows, tau.rows, entries(factors),
                            factors.rows, entries(tau)), 0);
    return factors;
}

// Downdated norms may have lost half of their digits.
Verdict took_longest_columns(const Dense& r, int first) {
    const double slack = 1 + 30 * std::sqrt(r.epsilon);
    // Norms that are all rounding error need not be in order.
    const double noise = r.epsilon * norm1(r) / 100;
    for (int j = first; j < r.cols; ++j) {
        double left = 0;
        for (int i = std::min(j, r.rows - 1); i >= first; --i) {
            left = std::hypot(left, r(i, j).re, r(i, j).im);
            if (!(left <= slack * std::abs(r(i, i).re) + noise)) {
                return {false,
                        format("step %d took %g, but column %d had %g", i, r(i, i).re, j, left)};
            }
        }
    }
    return true;
}

}  // namespace

Dense scaled(Dense a, int exponent) {
    for (Wide& entry : a.entries)
        entry = {std::ldexp(entry.re, exponent), std::ldexp(entry.im, exponent)};
    return a;
}

Dense upper_triangle(Dense a) {
    Dense r(std::min(a.rows, a.cols), a.cols, a.epsilon);
    for (int j = 0; j < r.cols; ++j) {
        for (int i = 0; i < std::min(j + 1, r.rows); ++i) r(i, j) = a(i, j);
    }
    return r;
}

Verdict has_orthonormal_columns(const Dense& q) {
    Dense error = product(op('C', q), q);
    for (int j = 0; j < q.cols; ++j) error(j, j).re -= 1;
    return within_threshold(norm1(error) / (q.rows * q.epsilon));
}

Verdict is_permutation(const std::vector<int>& jpvt) {
    for (int number = 1; number <= int(jpvt.size()); ++number) {
        if (std::count(jpvt.begin(), jpvt.end(), number) != 1) {
            return {false, format("column %d does not occur once", number)};
        }
    }
    return true;
}

void check_pivoted_qr(const Dense& a, const std::vector<int>& is_fixed, const Dense& factors,
                      const Dense& tau, const std::vector<int>& jpvt, int exponent) {
    if (!CHECK(is_permutation(jpvt)) || a.entries.empty()) return;
    int fixed = 0;
    Dense permuted = a;
    for (int j = 0; j < a.cols; ++j) {
        if (is_fixed[j] != 0) CHECK_EQ(jpvt[fixed++], j + 1);
        std::copy_n(&a(0, jpvt[j] - 1), a.rows, &permuted(0, j));
    }
    const Dense q = formed_q(factors, tau), r = scaled(upper_triangle(factors), -exponent);
    CHECK(has_orthonormal_columns(q));
    CHECK(within_threshold(residual_ratio(scaled(permuted, -exponent), product(q, r))));
    CHECK(took_longest_columns(r, fixed));
}
