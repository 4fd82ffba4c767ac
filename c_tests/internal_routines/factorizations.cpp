#include "reference.hpp"

TEST_SDCZ(qr_panels_come_in_explicit_factors) {
    const std::array without_queue = {
        SDCZ(magma_sgeqr2x_gpu, magma_dgeqr2x_gpu, magma_cgeqr2x_gpu, magma_zgeqr2x_gpu),
        SDCZ(magma_sgeqr2x2_gpu, magma_dgeqr2x2_gpu, magma_cgeqr2x2_gpu, magma_zgeqr2x2_gpu),
        SDCZ(magma_sgeqr2x3_gpu, magma_dgeqr2x3_gpu, magma_cgeqr2x3_gpu, magma_zgeqr2x3_gpu)};
    const auto on_queue =
        SDCZ(magma_sgeqr2x4_gpu, magma_dgeqr2x4_gpu, magma_cgeqr2x4_gpu, magma_zgeqr2x4_gpu);
    Queue queue;
    for (const auto [form, m, n] : {std::array{0, 1, 1}, {1, 9, 9}, {2, 50, 37}, {3, 20, 6}}) {
        NOTE("form %d", form);
        const auto a = Matrix<T>::random(m, n);
        DeviceMatrix<T> da(a), tau(Matrix<T>(n, 1)), dt(Matrix<T>(n, n, 0)), dr(Matrix<T>(n, n, 0));
        int info = 1;
        if (form < 3) without_queue[form](m, n, da, da.ld, tau, dt, dr, nullptr, &info);
        else on_queue(m, n, da, da.ld, tau, dt, dr, nullptr, queue, &info);
        CHECK_EQ(info, 0);
        const Dense v = da.download(), t = dt.download(), r = dr.download(), taus = tau.download();
        const Dense one = identity(m, v.epsilon),
                    q = sum(1, one, -1, product(product(v, t), op('C', v)));
        CHECK(is_close(product(op('C', q), q), one));
        CHECK(is_close(product(block_of(q, 0, 0, m, n), r), a));
        for (const Dense& upper : {t, r, op('T', v)})
            CHECK_EQ(norm1(sum(1, upper, -1, triangle(MagmaUpper, upper))), 0);
        for (int i = 0; i < n; ++i) CHECK(v(i, i).re == 1 && t(i, i).re == taus(i, 0).re);
        CHECK_ILLEGAL(on_queue.name, 2,
                      on_queue(m, m + 1, da, da.ld, tau, dt, dr, nullptr, queue, &info));
    }
}

namespace {

// `factors` is what the lower triangle of `a` became.
Verdict is_aasen(Dense a, const Dense& factors, const Matrix<int>& pivots, int nb) {
    const int n = a.rows;
    Dense l = identity(n, a.epsilon), band = factors;
    for (int j = 0; j < n; ++j) {
        const int p = pivots(j, 0) - 1;
        if (p < j || p >= n) return {false, format("pivot %d is %d", j + 1, p + 1)};
        for (int i = 0; i < n; ++i) std::swap(a(i, j), a(i, p));
        for (int i = 0; i < n; ++i) std::swap(a(j, i), a(p, i));
        for (int i = j + nb + 1; i < n; ++i) std::swap(l(i, j + nb) = 0, band(i, j));
    }
    return is_close(product(product(l, hermitian(MagmaLower, band)), op('C', l)), a);
}

}  // namespace

TEST_SDCZ(aasen_gives_a_triangle_and_a_band) {
    const auto aasen =
        SDCZ(magma_ssytrf_aasen, magma_dsytrf_aasen, magma_chetrf_aasen, magma_zhetrf_aasen);
    const int nb = SDCZ(magma_get_ssytrf_aasen_nb, magma_get_dsytrf_aasen_nb,
                        magma_get_chetrf_aasen_nb, magma_get_zhetrf_aasen_nb)(1);
    for (const int n : {0, 1, 9, sized(nb + 20, 10), sized(2 * nb + 3, 11)}) {
        NOTE("n = %d", n);
        const auto uplo = n % 2 ? MagmaLower : MagmaUpper;
        const auto a = Matrix<T>::random(n, n);
        auto factors = a;
        Matrix<int> pivots(n, 1);
        int info;
        REQUIRE(equal(aasen(uplo, 1, n, factors.data(), a.ld, pivots.data(), &info), 0));
        CHECK(changed_only(region_of(uplo), a, factors));
        for (int i = 0; i < n; ++i) CHECK_EQ(Wide(factors(i, i)).im, 0);
        CHECK(
            is_aasen(hermitian(uplo, a), op(uplo == MagmaLower ? 'N' : 'C', factors), pivots, nb));
        CHECK_ILLEGAL(aasen.name, 4, aasen(uplo, 1, n, factors.data(), 0, pivots.data(), &info));
    }
}

TEST(double_solutions_come_from_every_refining_solver) {
    constexpr int n = 20, nrhs = 2;
    const auto a = dominant<double>(n), b = Matrix<double>::random(n, nrhs);
    const DeviceMatrix<double> da(a), db(b);
    int iter, info, pivots[n];
    for (const auto gesv : {magma_dsgesv_iteref_gpu, magma_dhgesv_iteref_gpu}) {
        const DeviceMatrix<double> dx(Matrix<double>(n, nrhs));
        const DeviceMemory<double> residual(n * nrhs);
        const DeviceMemory<float> singles(n * (n + nrhs));
        const DeviceMemory<int> rows(n);
        gesv(MagmaTrans, n, nrhs, da, da.ld, pivots, rows, db, db.ld, dx, dx.ld, residual, singles,
             &iter, &info);
        CHECK(info == 0 && iter > 0);
        CHECK(is_close(product(op('T', a), dx.download()), b));
    }
    for (const auto posv : {ROUTINE(magma_dshposv_gpu), ROUTINE(magma_dshposv_native)}) {
        const DeviceMatrix<double> dx(Matrix<double>(n, nrhs));
        posv(MagmaUpper, n, nrhs, da, da.ld, db, db.ld, dx, dx.ld, &iter, &info);
        CHECK(info == 0 && iter > 0);
        CHECK(is_close(product(hermitian(MagmaUpper, a), dx.download()), b));
        CHECK_ILLEGAL(posv.name, 9,
                      posv(MagmaUpper, n, nrhs, da, da.ld, db, db.ld, dx, 1, &iter, &info));
    }
    CHECK(da.unchanged());
}
