#include "problem.hpp"

#include <algorithm>
#include <cmath>
#include <complex>

#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
#include <lapacke.h>

namespace general {
namespace {

using Complex = std::complex<double>;

Complex number(const Wide& x) { return {x.re, x.im}; }

template <class T>
T* entries(HostArray& array) {
    return reinterpret_cast<T*>(array.bytes.data() + array.guard);
}

template <class T>
auto routine(bool is_multi_gpu) {
    return is_multi_gpu ? SDCZ(magma_sgeev_m, magma_dgeev_m, magma_cgeev_m, magma_zgeev_m)
                        : SDCZ(magma_sgeev, magma_dgeev, magma_cgeev, magma_zgeev);
}

template <class T>
int call(Problem& p, const Arguments& x) {
    const auto geev = routine<T>(p.door.is_multi_gpu);
    T *a = entries<T>(p.a), *w = entries<T>(p.w), *work = entries<T>(p.work);
    T* vl = x.jobvl == MagmaNoVec ? nullptr : entries<T>(p.vl);
    T* vr = x.jobvr == MagmaNoVec ? nullptr : entries<T>(p.vr);
    Real<T>* imaginary = entries<Real<T>>(p.imaginary);
    int info = 99, status;
    if constexpr (is_complex<T>)
        status = geev(x.jobvl, x.jobvr, x.n, a, x.lda, w, vl, x.ldvl, vr, x.ldvr, work, x.lwork,
                      imaginary, &info);
    else
        status = geev(x.jobvl, x.jobvr, x.n, a, x.lda, w, imaginary, vl, x.ldvl, vr, x.ldvr, work,
                      x.lwork, &info);
    CHECK_EQ(status, info);
    return info;
}

// A real matrix's conjugate pairs, with a column for each vector.
Dense unpacked(Dense v, const Dense& values) {
    for (int j = 0; j + 1 < v.cols; ++j) {
        if (values(j, 0).im <= 0) continue;
        for (int i = 0; i < v.rows; ++i) {
            v(i, j).im = v(i, j + 1).re;
            v(i, j + 1) = {v(i, j).re, -v(i, j).im};
        }
    }
    return v;
}

Verdict come_in_conjugate_pairs(const Dense& values) {
    for (int j = 0; j < values.rows; ++j) {
        const Complex value = number(values(j, 0));
        if (value.imag() == 0) continue;
        if (!(value.imag() > 0) || ++j == values.rows || number(values(j, 0)) != std::conj(value))
            return {false, format("eigenvalue %d has no partner", j)};
    }
    return true;
}

// Norm 1, and a largest entry that is real.
Verdict are_normalized(const Dense& v) {
    for (int j = 0; j < v.cols; ++j) {
        long double squares = 0;
        double largest = 0, largest_real = 0;
        for (int i = 0; i < v.rows; ++i) {
            const double square = std::norm(number(v(i, j)));
            squares += square;
            largest = std::max(largest, square);
            if (v(i, j).im == 0) largest_real = std::max(largest_real, square);
        }
        const double error = std::fabs(double(std::sqrt(squares) - 1)) / v.epsilon;
        // MAGMA's plain sum of squares loses digits on many equal entries.
        if (!(error < error_threshold + (on_peer() ? v.rows : 0)) ||
            largest_real < largest * (1 - 16 * v.epsilon))
            return {false, format("vector %d: norm off by %g, real %g of %g", j, error,
                                  largest_real, largest)};
    }
    return true;
}

// LAPACK's test, |A V - V W| / (|A| |V| ulp), which has no allowance for the order.
Verdict are_eigenvectors(const Dense& a, const Dense& values, const Dense& v, double allowance) {
    const double scale = unit_scale(a);
    const Dense scaled = sum(scale, a, 0, a);
    Dense residual = product(scaled, v);
    for (int j = 0; j < v.cols; ++j)
        for (int i = 0; i < v.rows; ++i) {
            const Complex entry =
                number(residual(i, j)) - scale * number(values(j, 0)) * number(v(i, j));
            if (!std::isfinite(std::norm(entry))) return {false, "not finite"};
            residual(i, j) = {entry.real(), entry.imag()};
        }
    const double error = norm1(residual) / allowance;
    return within_threshold(error == 0 ? 0 : error / (norm1(scaled) * norm1(v) * 2 * a.epsilon));
}

// Good vectors do not show that no eigenvalue is missing; the sum does.
Verdict add_up_to_trace(const Dense& a, const Dense& values) {
    const double scale = unit_scale(a);
    Complex difference = 0;
    for (int i = 0; i < a.rows; ++i)
        difference += scale * number(a(i, i)) - scale * number(values(i, 0));
    const double unit = a.rows * a.epsilon * norm1(sum(scale, a, 0, a));
    return within_threshold(difference == 0.0 ? 0 : std::abs(difference) / unit);
}

}  // namespace

template <class T>
Door door(bool is_multi_gpu) {
    return {
        routine<T>(is_multi_gpu).name,
        sizeof(T),
        sizeof(Real<T>),
        SDCZ(magma_get_sgehrd_nb, magma_get_dgehrd_nb, magma_get_cgehrd_nb, magma_get_zgehrd_nb),
        call<T>,
        is_multi_gpu};
}

template Door door<float>(bool);
template Door door<double>(bool);
template Door door<magmaFloatComplex>(bool);
template Door door<magmaDoubleComplex>(bool);

HostArray Door::with_spectrum(Spectrum spectrum, int n) const {
    HostArray a = matrix(n, n);
    fill(a, spectrum, Structure::general);
    return a;
}

int Door::least_workspace(int n) const {
    const int panels = is_multi_gpu && on_peer() ? 2 : 1;
    return ((is_complex() ? 1 : 2) + panels * block_size(n)) * n;
}

Problem::Problem(const Door& door, const HostArray& input, bool wants_left, bool wants_right)
    : door(door),
      input(input),
      a(input),
      w(door.matrix(a.rows, 1)),
      imaginary(door.real_size, door.real_size, a.rows * (door.is_complex() ? 2 : 1), 1, 0),
      vl(door.matrix(a.rows, a.rows)),
      vr(door.element_size, door.real_size, a.rows, a.rows, 1),
      work(door.matrix(std::max(door.least_workspace(a.rows), 1), 1)) {
    const auto job = [](bool is_wanted) { return is_wanted ? MagmaVec : MagmaNoVec; };
    arguments = {job(wants_left),        job(wants_right),        a.rows,   a.ld,
                 wants_left ? vl.ld : 1, wants_right ? vr.ld : 1, work.rows};
}

Dense Problem::values() const {
    Dense values(w);
    if (!door.is_complex()) {
        const Dense parts(imaginary);
        for (int j = 0; j < values.rows; ++j) values(j, 0).im = parts(j, 0).re;
    }
    return values;
}

void Problem::solve_and_check(double allowance) {
    const bool wants_left = arguments.jobvl == MagmaVec, wants_right = arguments.jobvr == MagmaVec;
    NOTE("%s, n = %d, left %d, right %d", door.name, a.rows, wants_left, wants_right);
    const Problem before = *this;
    if (!CHECK_EQ(run(), 0)) return;
    for (const auto array : {&Problem::a, &Problem::w, &Problem::imaginary, &Problem::vl,
                             &Problem::vr, &Problem::work})
        CHECK(changed_only(Region::entries, before.*array, this->*array));
    if (a.rows == 0) return;
    const Dense matrix(input), found = values();
    CHECK(add_up_to_trace(matrix, found));
    if (!door.is_complex()) CHECK(come_in_conjugate_pairs(found));
    const auto check_vectors = [&](const Dense& of, const Dense& its_values, const Dense& packed) {
        const Dense v = door.is_complex() ? packed : unpacked(packed, found);
        CHECK(are_normalized(v));
        CHECK(are_eigenvectors(of, its_values, v, allowance));
    };
    if (wants_right) check_vectors(matrix, found, vr);
    if (wants_left) check_vectors(op('C', matrix), op('T', op('C', found)), vl);
}

Verdict same_values(const Dense& actual, const Dense& expected, double tolerance) {
    std::vector<Wide> unmatched = actual.entries;
    for (const Wide& value : expected.entries) {
        const auto distance = [&](const Wide& x) { return std::norm(number(x) - number(value)); };
        const auto nearest = std::min_element(
            unmatched.begin(), unmatched.end(),
            [&](const Wide& x, const Wide& y) { return distance(x) < distance(y); });
        if (!(distance(*nearest) <= tolerance * tolerance))
            return {false, format("%g%+gi is missed by %g", value.re, value.im,
                                  std::sqrt(distance(*nearest)))};
        unmatched.erase(nearest);
    }
    return true;
}

Dense reference_values(const Dense& a) {
    Dense copy = a, values(a.rows, 1, a.epsilon);
    const auto data = [](Dense& x) { return reinterpret_cast<Complex*>(x.entries.data()); };
    CHECK_EQ(LAPACKE_zgeev(LAPACK_COL_MAJOR, 'N', 'N', a.rows, data(copy), a.rows, data(values),
                           nullptr, 1, nullptr, 1),
             0);
    return values;
}

}  // namespace general
