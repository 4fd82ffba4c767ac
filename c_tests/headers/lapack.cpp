// magma_lapack.h's names reach OpenBLAS. No mangling is chosen, so lapacke.h can stand beside it.
#include <lapacke.h>
#include <magma_lapack.h>

#include "harness/oracle.hpp"

using namespace harness;

TEST_SDCZ(blas_and_lapack_solve_a_system) {
    auto gesv = SDCZ(lapackf77_sgesv, lapackf77_dgesv, lapackf77_cgesv, lapackf77_zgesv);
    auto gemm = SDCZ(blasf77_sgemm, blasf77_dgemm, blasf77_cgemm, blasf77_zgemm);
    const int n = 6, nrhs = 2;
    auto a = Matrix<T>::random(n, n);
    for (int i = 0; i < n; ++i) a(i, i) = scalar<T>(n + 1);
    const auto b = Matrix<T>::random(n, nrhs);
    auto factors = a, x = b, ax = b;
    int pivots[n], info = -1;
    gesv(&n, &nrhs, factors.data(), &a.ld, pivots, x.data(), &x.ld, &info);
    CHECK_EQ(info, 0);
    const T one = scalar<T>(1), zero = scalar<T>(0);
    gemm(MagmaNoTransStr, MagmaNoTransStr, &n, &nrhs, &n, &one, a.data(), &a.ld, x.data(), &x.ld,
         &zero, ax.data(), &ax.ld);
    CHECK(is_gemm(ax, 'N', 'N', 1, a, x, 0, b));
    CHECK(within_threshold(residual_ratio(b, ax)));
}

TEST_SDCZ(functions_return_their_values) {
    auto lange = SDCZ(lapackf77_slange, lapackf77_dlange, lapackf77_clange, lapackf77_zlange);
    auto iamax = SDCZ(blasf77_isamax, blasf77_idamax, blasf77_icamax, blasf77_izamax);
    const int n = 3, one = 1;
    const T x[n] = {scalar<T>(1), scalar<T>(-4), scalar<T>(2)};
    CHECK_EQ(lange(MagmaOneNormStr, &n, &one, x, &n, nullptr), 7);
    CHECK_EQ(iamax(&n, x, &one), 2);
    CHECK_EQ(SD(lapackf77_slamch, lapackf77_dlamch)("Epsilon"), Dense(Matrix<T>(1, 1)).epsilon);
}
