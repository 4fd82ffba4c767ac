#include "spectral_hermitian/reference.hpp"

#include <cmath>
#include <complex>
#include <cstring>

#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
#include <lapacke.h>

namespace {

std::complex<double>* data(const Dense& a) {
    return reinterpret_cast<std::complex<double>*>(const_cast<Wide*>(a.entries.data()));
}

int ld(const Dense& a) { return std::max(a.rows, 1); }

}  // namespace

HostArray positive_definite(Precision precision, int n, int exponent) {
    HostArray b = precision.matrix(n, n);
    fill(b, Spectrum::random, Structure::hermitian);
    Dense values = times(0.5 / std::sqrt(n + 1), b);
    for (int i = 0; i < n; ++i) values(i, i).re += 2;
    assign(b, times(std::ldexp(1, exponent), values));
    return b;
}

HostArray stored(const HostArray& full, magma_uplo_t uplo) {
    if (on_peer()) return full;
    HostArray a(full.element_size, full.real_size, full.rows, full.cols, default_padding);
    for (int j = 0; j < a.cols; ++j) {
        const size_t first = a.offset(uplo == MagmaLower ? j : 0, j);
        const size_t end = a.offset(uplo == MagmaLower ? a.rows : j + 1, j);
        std::memcpy(&a.bytes[first], &full.bytes[first], end - first);
    }
    return a;
}

Dense as_lower(const Dense& a, magma_uplo_t uplo) {
    Dense lower = uplo == MagmaLower ? a : op('C', a);
    for (int j = 0; j < a.cols; ++j)
        for (int i = 0; i < j; ++i) lower(i, j) = 0;
    return lower;
}

Dense times(double factor, const Dense& a) { return sum(factor, a, 0, a); }

Dense lower_factor(Dense b) {
    REQUIRE(LAPACKE_zpotrf(LAPACK_COL_MAJOR, 'L', b.rows, data(b), ld(b)) == 0);
    return as_lower(b, MagmaLower);
}

Dense reduced(int itype, Dense a, const Dense& l) {
    REQUIRE(LAPACKE_zhegst(LAPACK_COL_MAJOR, itype, 'L', a.rows, data(a), ld(a), data(l), ld(l)) ==
            0);
    for (int j = 0; j < a.cols; ++j)
        for (int i = 0; i < j; ++i) a(i, j) = {a(j, i).re, -a(j, i).im};
    return a;
}

Dense reduced_vectors(int itype, Dense x, const Dense& l) {
    if (itype != 3) return product(op('C', l), x);
    REQUIRE(LAPACKE_ztrtrs_work(LAPACK_COL_MAJOR, 'L', 'N', 'N', l.rows, x.cols, data(l), ld(l),
                                data(x), ld(x)) == 0);
    return x;
}

std::vector<double> eigenvalues(Dense a) {
    std::vector<double> values(a.rows);
    if (a.rows > 0)
        REQUIRE(LAPACKE_zheev(LAPACK_COL_MAJOR, 'N', 'L', a.rows, data(a), a.rows, values.data()) ==
                0);
    return values;
}
