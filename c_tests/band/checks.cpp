#include <lapacke.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "band/band.hpp"

namespace {

// The places from `first_place` down as a full matrix.
Dense unpacked(Band band, const Dense& ab, int first_place, int end_place, double scale) {
    Dense a(band.m, band.n, ab.epsilon);
    for (int j = 0; j < band.n; ++j) {
        for (int place = first_place; place < end_place; ++place) {
            const Wide entry = ab(place, j);
            if (band.exists(place, j))
                a(band.row(place, j), j) = {entry.re / scale, entry.im / scale};
        }
    }
    return a;
}

// Undoes the steps of elimination on U, from the last to the first.
Dense rebuilt(Band band, const Dense& factors, const Matrix<int>& pivots, double scale) {
    const int diagonal = band.kl + band.ku;
    Dense a = unpacked(band, factors, 0, diagonal + 1, scale);
    for (int j = band.steps() - 1; j >= 0; --j) {
        for (int col = j; col < std::min(band.n, j + 2 * diagonal + 1); ++col) {
            const Wide u = a(j, col);
            for (int i = 1; i <= std::min(band.kl, band.m - 1 - j); ++i) {
                const Wide l = factors(diagonal + i, j);
                a(j + i, col).re += l.re * u.re - l.im * u.im;
                a(j + i, col).im += l.re * u.im + l.im * u.re;
            }
            std::swap(a(j, col), a(pivots(j, 0) - 1, col));
        }
    }
    return a;
}

// Complex pivots are chosen by |re| + |im|, which can exceed the modulus by the root of 2.
Verdict has_small_multipliers(Band band, const Dense& factors, bool is_complex) {
    const double bound = (is_complex ? std::sqrt(2) : 1) + error_threshold * factors.epsilon;
    for (const Wide l : unpacked(band, factors, band.kl + band.ku + 1, factors.rows, 1).entries) {
        if (!(std::hypot(l.re, l.im) <= bound))
            return {false, format("one is %g + %g i", l.re, l.im)};
    }
    return true;
}

int first_zero_pivot(Band band, const Dense& factors) {
    for (int j = 0; j < band.steps(); ++j) {
        const Wide pivot = factors(band.kl + band.ku, j);
        if (pivot.re == 0 && pivot.im == 0) return j + 1;
    }
    return 0;
}

Verdict corners_untouched(Band band, const HostArray& before, const HostArray& after) {
    for (int j = 0; j < band.n; ++j) {
        for (int place = 0; place < band.stored_rows(); ++place) {
            const size_t at = before.offset(place, j);
            if (!band.exists(place, j) &&
                std::memcmp(&before.bytes[at], &after.bytes[at], before.element_size) != 0) {
                return {false, format("place %d of column %d was written", place, j)};
            }
        }
    }
    return true;
}

}  // namespace

Verdict are_pivots_in_band(Band band, const Matrix<int>& pivots) {
    for (int j = 0; j < band.steps(); ++j) {
        const int row = pivots(j, 0) - 1;
        if (row < j || row > j + band.kl || row >= band.m) {
            return {false, format("pivot %d is %d", j, row + 1)};
        }
    }
    return true;
}

void check_factors(Band band, const HostArray& before, const HostArray& after,
                   const Matrix<int>& pivots, int info, double scale) {
    if (!on_peer()) CHECK(corners_untouched(band, before, after));
    if (!CHECK(are_pivots_in_band(band, pivots))) return;
    Dense ab(before);
    CHECK(has_small_multipliers(band, after, before.element_size > before.real_size));
    const Dense a = unpacked(band, ab, band.kl, ab.rows, scale);
    CHECK(within_threshold(residual_ratio(a, rebuilt(band, after, pivots, scale))));
    CHECK_EQ(info, first_zero_pivot(band, after));

    // Rounding decides pivots in single precision, and in the ill-conditioned bands that lean down.
    if (before.real_size != sizeof(double) || band.kl > band.ku + 2) return;
    std::vector<int> expected(band.steps() + 1);
    auto* entries = reinterpret_cast<lapack_complex_double*>(ab.entries.data());
    CHECK_EQ(info, LAPACKE_zgbtrf_work(LAPACK_COL_MAJOR, band.m, band.n, band.kl, band.ku, entries,
                                       ab.rows, expected.data()));
    CHECK(std::equal(expected.begin(), expected.end() - 1, pivots.data()));
}

Verdict solves(Band band, const Dense& ab, const Dense& x, const Dense& b, char trans) {
    if (x.entries.empty()) return true;
    const Dense a = op(trans, unpacked(band, ab, band.kl, ab.rows, 1));
    return within_threshold(norm1(sum(1, b, -1, product(a, x))) / norm1(a) / norm1(x) / x.epsilon);
}
