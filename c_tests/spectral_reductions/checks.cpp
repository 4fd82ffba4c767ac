#include "checks.hpp"

#include <lapacke.h>

#include <algorithm>
#include <cmath>

namespace reductions {
namespace {

lapack_complex_double* raw(const Dense& a) {
    return reinterpret_cast<lapack_complex_double*>(const_cast<Wide*>(a.entries.data()));
}

Dense corner(const Dense& a, int rows, int cols) {
    Dense part(rows, cols, a.epsilon);
    for (int j = 0; j < std::min(cols, a.cols); ++j)
        for (int i = 0; i < std::min(rows, a.rows); ++i) part(i, j) = a(i, j);
    return part;
}

// Whether a = left condensed right, with unitary factors.
Verdict is_equivalent(const Dense& a, const Dense& left, const Dense& condensed,
                      const Dense& right) {
    if (a.entries.empty()) return true;
    for (const Dense* factor : {&left, &right})
        if (const Verdict unitary = has_orthonormal_columns(*factor); !unitary.ok)
            return {false, "orthogonality: " + unitary.why};
    const double scale = unit_scale(a);
    const Dense rebuilt = product(product(left, sum(scale, condensed, 0, condensed)), right);
    return within_threshold(residual_ratio(sum(scale, a, 0, a), rebuilt));
}

// The band of d and e. It must also be in the reduced matrix, on that side of the diagonal.
Dense band(magma_uplo_t side, const Dense& reduced, const Dense& d, const Dense& e) {
    Dense result(reduced.rows, reduced.cols, reduced.epsilon);
    const auto put = [&](int i, int j, Wide value) {
        result(i, j) = value;
        CHECK(reduced(i, j).re == value.re && reduced(i, j).im == 0);
    };
    for (int i = 0; i < d.rows; ++i) put(i, i, d(i, 0));
    for (int i = 0; i < e.rows; ++i)
        put(i + (side == MagmaLower), i + (side == MagmaUpper), e(i, 0));
    return result;
}

}  // namespace

std::vector<Case> square_cases() {
    std::vector<Case> cases;
    for (Spectrum spectrum : spectra()) cases.push_back({spectrum, sized(37, 6), sized(37, 6)});
    for (int n : {0, 1, 2}) cases.push_back({Spectrum::random, n, n});
    if (!quick())
        for (int n : {3, 8, 9, 32, 33, 34, 70}) cases.push_back({Spectrum::random, n, n});
    return cases;
}

std::vector<Case> rectangular_cases() {
    std::vector<Case> cases = square_cases();
    const auto add_both = [&](Spectrum spectrum, int m, int n) {
        cases.push_back({spectrum, m, n});
        cases.push_back({spectrum, n, m});
    };
    for (Spectrum spectrum : spectra()) add_both(spectrum, sized(21, 5), sized(13, 3));
    for (int n : {0, 1, 2}) add_both(Spectrum::random, 4, n);
    if (!quick()) add_both(Spectrum::random, 90, 35);
    return cases;
}

Dense tridiagonal_q(magma_uplo_t uplo, const Dense& reduced, const Dense& tau) {
    Dense q = reduced, work(q.rows + 1, 64, 0);
    CHECK_EQ(LAPACKE_zungtr_work(LAPACK_COL_MAJOR, uplo == MagmaLower ? 'L' : 'U', q.rows, raw(q),
                                 std::max(1, q.rows), raw(tau), raw(work), 64 * work.rows),
             0);
    return q;
}

Dense bidiagonal_factor(magma_vect_t vect, const Dense& reduced, const Dense& tau) {
    const int n = vect == MagmaQ ? reduced.rows : reduced.cols;
    Dense q = corner(reduced, n, n), work(n + 1, 64, 0);
    CHECK_EQ(LAPACKE_zungbr_work(LAPACK_COL_MAJOR, vect == MagmaQ ? 'Q' : 'P', n, n,
                                 reduced.rows + reduced.cols - n, raw(q), std::max(1, n), raw(tau),
                                 raw(work), 64 * work.rows),
             0);
    return q;
}

Dense hessenberg_q(int ilo, int ihi, const Dense& reduced, const Dense& tau) {
    Dense q = reduced, work(q.rows + 1, 64, 0);
    CHECK_EQ(LAPACKE_zunghr_work(LAPACK_COL_MAJOR, q.rows, ilo, ihi, raw(q), std::max(1, q.rows),
                                 raw(tau), raw(work), 64 * work.rows),
             0);
    return q;
}

Verdict is_tridiagonal_form(magma_uplo_t uplo, const Dense& a, const Dense& reduced, const Dense& d,
                            const Dense& e, const Dense& tau) {
    Dense t = band(uplo, reduced, d, e);
    for (int i = 0; i < e.rows; ++i) t(i + 1, i) = t(i, i + 1) = e(i, 0);
    const Dense q = tridiagonal_q(uplo, reduced, tau);
    return is_equivalent(a, q, t, op('C', q));
}

Verdict is_bidiagonal_form(const Dense& a, const Dense& reduced, const Dense& d, const Dense& e,
                           const Dense& tau_q, const Dense& tau_p) {
    const bool is_wide = a.rows < a.cols;
    if (d.rows > 0) {
        const Wide unused = (is_wide ? tau_q : tau_p)(d.rows - 1, 0);
        CHECK(unused.re == 0 && unused.im == 0);
    }
    return is_equivalent(a, bidiagonal_factor(MagmaQ, reduced, tau_q),
                         band(is_wide ? MagmaLower : MagmaUpper, reduced, d, e),
                         bidiagonal_factor(MagmaP, reduced, tau_p));
}

Verdict is_hessenberg_form(int ilo, int ihi, const Dense& a, const Dense& reduced,
                           const Dense& tau) {
    // MAGMA leaves these undefined when it has at most one block.
    for (int i = 0; i < tau.rows && !on_peer(); ++i)
        if (i + 1 < ilo || i + 1 >= ihi) CHECK(tau(i, 0).re == 0 && tau(i, 0).im == 0);
    Dense h = reduced;
    for (int j = 0; j < h.cols; ++j)
        for (int i = j + 2; i < h.rows; ++i) h(i, j) = 0;
    const Dense q = hessenberg_q(ilo, ihi, reduced, tau);
    return is_equivalent(a, q, h, op('C', q));
}

Verdict are_block_factors(int ilo, int ihi, const Dense& reduced, const Dense& tau,
                          const Dense& t) {
    const int nb = t.rows;
    if (ihi - ilo <= nb) return true;
    Dense expected(nb, t.cols, t.epsilon);
    for (int j = ilo - 1; j + nb < ihi - 1; j += nb)
        LAPACKE_zlarft_work(LAPACK_COL_MAJOR, 'F', 'C', ihi - j - 1, nb,
                            raw(reduced) + j + 1 + j * reduced.rows, reduced.rows, raw(tau) + j,
                            raw(expected) + (j + 1 - ilo) * nb, nb);
    return is_close(t, expected);
}

Verdict is_close(const Dense& actual, const Dense& expected) {
    if (actual.entries.empty()) return true;
    Dense part = corner(expected, actual.rows, actual.cols);
    part.epsilon = actual.epsilon;
    return within_threshold(residual_ratio(part, actual));
}

Verdict is_product(const Dense& result, magma_side_t side, magma_trans_t trans, const Dense& q,
                   const Dense& c) {
    if (c.entries.empty()) return true;
    const Dense factor = op(trans == MagmaNoTrans ? 'N' : 'C', q);
    return is_close(result, side == MagmaLeft ? product(factor, c) : product(c, factor));
}

bool is_finite(const Dense& a) {
    return std::all_of(a.entries.begin(), a.entries.end(),
                       [](Wide x) { return std::isfinite(x.re) && std::isfinite(x.im); });
}

void poison_unused(magma_uplo_t uplo, HostArray& a) {
    const Dense values(a);
    for (int j = 0; j < a.cols; ++j) {
        if (!on_peer()) a.set(j, j, {values(j, j).re, NAN});
        for (int i = 0; i < a.rows; ++i)
            if (uplo == MagmaLower ? i < j : i > j) a.set(i, j, {NAN, NAN});
    }
}

void deflate(int ilo, int ihi, HostArray& a) {
    for (int j = 0; j < a.cols; ++j)
        for (int i = j + 1; i < a.rows; ++i)
            if (j + 1 < ilo || i >= ihi) a.set(i, j, 0);
}

}  // namespace reductions
