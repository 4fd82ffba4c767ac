#include "reference.hpp"

#include <complex>

#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
#include <lapacke.h>

namespace {

using Number = std::complex<double>;

Number* data(Dense& a) { return reinterpret_cast<Number*>(a.entries.data()); }
int ld(const Dense& a) { return std::max(1, a.rows); }

Dense triangle(Form form, Dense a) {
    const int shift = form == QL || form == RQ ? a.cols - a.rows : 0;
    for (int j = 0; j < a.cols; ++j) {
        for (int i = 0; i < a.rows; ++i) {
            if (form == LQ || form == QL ? j - i > shift : j - i < shift) a(i, j) = 0;
        }
    }
    return a;
}

}  // namespace

Dense lapack_factor(Form form, Dense& a) {
    const decltype(&LAPACKE_zgeqrf) routines[] = {LAPACKE_zgeqrf, LAPACKE_zgelqf, LAPACKE_zgeqlf,
                                                  LAPACKE_zgerqf};
    Dense tau(std::min(a.rows, a.cols), 1, a.epsilon);
    if (tau.rows > 0)
        CHECK_EQ(routines[form](LAPACK_COL_MAJOR, a.rows, a.cols, data(a), ld(a), data(tau)), 0);
    return tau;
}

Dense times_q(Form form, char side, char trans, const Dense& factored, const Dense& tau, Dense c) {
    const decltype(&LAPACKE_zunmqr_work) routines[] = {LAPACKE_zunmqr_work, LAPACKE_zunmlq_work,
                                                       LAPACKE_zunmql_work, LAPACKE_zunmrq_work};
    const int k = tau.rows;
    if (k == 0 || c.entries.empty()) return c;
    Dense a = factored, factors = tau, work(64 * (std::max(c.rows, c.cols) + 65), 1, 0);
    const int first = form == QL ? (a.cols - k) * a.rows : form == RQ ? a.rows - k : 0;
    CHECK_EQ(routines[form](LAPACK_COL_MAJOR, side, trans, c.rows, c.cols, k, data(a) + first,
                            ld(a), data(factors), data(c), ld(c), data(work), work.rows),
             0);
    return c;
}

Verdict close_to(const Dense& actual, const Dense& expected) {
    Dense reference = expected;
    reference.epsilon = actual.epsilon;
    return within_threshold(residual_ratio(reference, actual));
}

Verdict factors(Form form, const Dense& a, const Dense& factored, const Dense& tau) {
    const char side = in_rows(form) ? 'R' : 'L';
    const Dense t = triangle(form, factored);
    // The second holds only if Q's adjoint is its inverse.
    const Verdict rebuilt = close_to(times_q(form, side, 'N', factored, tau, t), a);
    return rebuilt.ok ? close_to(t, times_q(form, side, 'C', factored, tau, a)) : rebuilt;
}

Dense lapack_gglse(Dense a, Dense b, Dense& c, Dense d) {
    Dense x(a.cols, 1, a.epsilon);
    CHECK_EQ(LAPACKE_zgglse(LAPACK_COL_MAJOR, a.rows, a.cols, b.rows, data(a), ld(a), data(b),
                            ld(b), data(c), data(d), data(x)),
             0);
    return x;
}
