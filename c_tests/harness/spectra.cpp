#include "harness/spectra.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstring>

#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
#include <lapacke.h>

namespace harness {
namespace {

double uniform() { return double(int64_t(random_bits())) * 0x1p-63; }

Dense random_dense(int rows, int cols, bool is_complex) {
    Dense a(rows, cols, 0);
    for (Wide& entry : a.entries) entry = {uniform(), is_complex ? uniform() : 0};
    return a;
}

Dense random_orthonormal(int rows, int cols, bool is_complex) {
    Dense q = random_dense(rows, cols, is_complex);
    auto* entries = reinterpret_cast<std::complex<double>*>(q.entries.data());
    std::vector<std::complex<double>> tau(size_t(cols) + 1);
    LAPACKE_zgeqrf(LAPACK_COL_MAJOR, rows, cols, entries, rows, tau.data());
    LAPACKE_zungqr(LAPACK_COL_MAJOR, rows, cols, cols, entries, rows, tau.data());
    return q;
}

double size_of(Spectrum spectrum, int index, int count, bool is_single) {
    switch (spectrum) {
        case Spectrum::rank_one:
            return index == 0;
        case Spectrum::rank_deficient:
            return 2 * index < count ? 1.5 + uniform() : 0;
        case Spectrum::graded:
            return std::pow(is_single ? 1e-7 : 1e-15, index / std::max(count - 1.0, 1.0));
        default:
            return 1 + index % 2 + index * (is_single ? 1e-7 : 2e-16);
    }
}

Dense shaped(Spectrum spectrum, int rows, int cols, bool is_hermitian, bool is_complex,
             bool is_single) {
    const int count = std::min(rows, cols);
    if (spectrum == Spectrum::zero || spectrum == Spectrum::identity || count == 0) {
        Dense a(rows, cols, 0);
        for (int i = 0; i < count; ++i) a(i, i) = spectrum == Spectrum::identity;
        return a;
    }
    if (spectrum == Spectrum::random || spectrum == Spectrum::huge || spectrum == Spectrum::tiny) {
        // The norm stays below overflow, and rounding errors above underflow.
        const double huge = std::ldexp(1.0 / (rows + cols), is_single ? 126 : 1022);
        const double tiny = std::ldexp(1.0, is_single ? -110 : -1000);
        const Dense a = random_dense(rows, cols, is_complex);
        return sum(spectrum == Spectrum::huge   ? huge
                   : spectrum == Spectrum::tiny ? tiny
                                                : 1,
                   a, 0, a);
    }
    const Dense left = random_orthonormal(rows, count, is_complex);
    Dense right = is_hermitian ? left : random_orthonormal(cols, count, is_complex);
    for (int j = 0; j < count; ++j) {
        const double value = size_of(spectrum, j, count, is_single) * (j % 3 == 2 ? -1 : 1);
        for (int i = 0; i < cols; ++i)
            right(i, j) = {value * right(i, j).re, value * right(i, j).im};
    }
    return product(left, op('C', right));
}

}  // namespace

std::vector<Spectrum> spectra() {
    using S = Spectrum;
    if (quick()) return {S::random, S::rank_deficient, S::huge};
    return {S::random, S::rank_one, S::rank_deficient, S::graded, S::clustered,
            S::zero,   S::identity, S::huge,           S::tiny};
}

const char* name_of(Spectrum spectrum) {
    constexpr const char* names[] = {"random", "rank one", "rank deficient", "graded", "clustered",
                                     "zero",   "identity", "huge",           "tiny"};
    return names[int(spectrum)];
}

void fill(HostArray& a, Spectrum spectrum, Structure structure) {
    const bool is_hermitian = structure == Structure::hermitian;
    const Dense values = shaped(spectrum, a.rows, a.cols, is_hermitian,
                                a.element_size > a.real_size, a.real_size == sizeof(float));
    assign(a, is_hermitian ? sum(0.5, values, 0.5, op('C', values)) : values);
}

void assign(HostArray& a, const Dense& values) {
    for (int j = 0; j < a.cols; ++j)
        for (int i = 0; i < a.rows; ++i) {
            const double full[] = {values(i, j).re, values(i, j).im};
            const float single[] = {float(full[0]), float(full[1])};
            const void* parts =
                a.real_size == sizeof(float) ? static_cast<const void*>(single) : full;
            std::memcpy(&a.bytes[a.offset(i, j)], parts, a.element_size);
        }
}

double unit_scale(const Dense& a) {
    double largest = 0;
    for (const Wide& entry : a.entries)
        largest = std::max({largest, std::fabs(entry.re), std::fabs(entry.im)});
    return largest == 0 ? 1 : std::ldexp(1.0, std::clamp(-std::ilogb(largest), -1022, 1022));
}

Verdict has_orthonormal_columns(const Dense& q) {
    if (q.cols == 0) return true;
    Dense gram = product(op('C', q), q);
    for (int i = 0; i < q.cols; ++i) gram(i, i).re -= 1;
    return within_threshold(norm1(gram) / (q.rows * q.epsilon));
}

}  // namespace harness
