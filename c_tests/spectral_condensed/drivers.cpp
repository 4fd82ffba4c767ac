// A matrix that is already condensed passes through a driver's reduction unchanged, so these cases
// reach the tridiagonal and bidiagonal solvers with their own hard inputs.
#include <algorithm>
#include <cmath>

#include "harness/spectra.hpp"
#include "spectral_condensed/families.hpp"

using namespace harness;
using namespace condensed;

namespace {

// Whether a = left diag(values) right, with orthogonal factors.
void check_decomposition(const Dense& a, Dense left, const Dense& values, const Dense& right) {
    CHECK(has_orthonormal_columns(left));
    CHECK(has_orthonormal_columns(right));
    const double scale = unit_scale(a);
    for (int j = 0; j < a.cols; j++)
        for (int i = 0; i < a.rows; i++) left(i, j).re *= values(j, 0).re * scale;
    CHECK(within_threshold(residual_ratio(sum(scale, a, 0, a), product(left, right))));
}

// The values that came without vectors, by another method, against those that are proven.
void check_values(const Dense& alone, const Dense& proven, bool descend) {
    const auto precedes = [=](Wide x, Wide y) { return descend ? x.re > y.re : x.re < y.re; };
    const double scale = unit_scale(proven);
    for (const Dense* values : {&alone, &proven}) {
        CHECK(std::is_sorted(values->entries.begin(), values->entries.end(), precedes));
        if (descend) CHECK(values->entries.back().re >= 0);
    }
    // As a row, whose 1-norm is its largest entry.
    const auto row = [=](const Dense& values) { return op('T', sum(scale, values, 0, values)); };
    CHECK(within_threshold(residual_ratio(row(proven), row(alone))));
}

// Enough for either driver.
template <class T>
struct Workspace {
    explicit Workspace(int n) : reals(5 * n * n + 200 * n + 200, 1), integers(8 * n + 8, 1) {}
    Matrix<T> reals;
    Matrix<magma_int_t> integers;
};

}  // namespace

TEST_SD(hard_tridiagonal_matrices) {
    ours_only("LAPACK's sterf loses digits on some wild matrices with a zero diagonal");
    auto syevd = SD(magma_ssyevd, magma_dsyevd);
    for_each_hard_matrix(Shape::tridiagonal, Matrix<T>(0, 0), [&](const HostArray& a) {
        const int n = a.rows;
        Workspace<T> work(n);
        const auto solve = [&](magma_vec_t job, Matrix<T>& z) {
            Matrix<T> w(n, 1);
            magma_int_t info = -1;
            syevd(job, MagmaLower, n, z.data(), z.ld, w.data(), work.reals.data(), work.reals.rows,
                  work.integers.data(), work.integers.rows, &info);
            CHECK_EQ(info, 0);
            return Dense(w);
        };
        Matrix<T> z(a), spare(a);
        const Dense values = solve(MagmaVec, z);
        check_decomposition(a, z, values, op('T', z));
        check_values(solve(MagmaNoVec, spare), values, false);
    });
}

TEST_SD(hard_bidiagonal_matrices) {
    auto gesdd = SD(magma_sgesdd, magma_dgesdd);
    for_each_hard_matrix(Shape::bidiagonal, Matrix<T>(0, 0), [&](const HostArray& a) {
        const int n = a.rows;
        Workspace<T> work(n);
        Matrix<T> u(n, n), vt(n, n);
        const auto solve = [&](magma_vec_t job) {
            Matrix<T> copy(a), s(n, 1);
            magma_int_t info = -1;
            gesdd(job, n, n, copy.data(), copy.ld, s.data(), u.data(), u.ld, vt.data(), vt.ld,
                  work.reals.data(), work.reals.rows, work.integers.data(), &info);
            CHECK_EQ(info, 0);
            return Dense(s);
        };
        const Dense values = solve(MagmaAllVec);
        check_decomposition(a, u, values, vt);
        check_values(solve(MagmaNoVec), values, true);
    });
}
