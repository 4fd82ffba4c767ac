// The lascl family.
#include "expect.hpp"

#define LASCL SDCZ(magmablas_slascl, magmablas_dlascl, magmablas_clascl, magmablas_zlascl)

TEST_SDCZ(lascl_and_lascl2_scale_their_part) {
    auto lascl2 = SDCZ(magmablas_slascl2, magmablas_dlascl2, magmablas_clascl2, magmablas_zlascl2);
    Queue queue;
    for (auto [m, n] : sizes()) {
        if (on_peer() && m == 0) continue;
        for (magma_uplo_t part : parts) {
            NOTE("%d x %d, type = %d", m, n, part);
            const auto a = random_part<T>(part, m, n);
            // MAGMA reads up to a whole block of factors.
            const auto d = Matrix<Real<T>>::random(on_peer() ? m + 64 : m, 1);
            const DeviceMatrix<T> da(a), da2(a);
            const DeviceMatrix<Real<T>> dd(d);
            int info = 1, info2 = 1;
            LASCL(part, 0, 0, 4, -3, m, n, da, da.ld, queue, &info);
            lascl2(part, m, n, dd, da2, da2.ld, queue, &info2);
            CHECK(info == 0 && info2 == 0);
            CHECK(holds(da.download(region(part)), part, 2,
                        [&](int i, int j) { return times(a(i, j), -0.75); }));
            CHECK(holds(da2.download(region(part)), part, 2,
                        [&](int i, int j) { return times(a(i, j), d(i, 0)); }));
        }
    }
}

TEST_SDCZ(lascl_takes_quotients_out_of_range) {
    using Limits = std::numeric_limits<Real<T>>;
    Queue queue;
    const Real<T> huge = Limits::max() / 8, tiny = Limits::min(), least = Limits::denorm_min();
    const Real<T> pairs[][2] = {
        {huge, tiny}, {tiny, -huge}, {least, huge}, {huge, least}, {tiny, 0}};
    for (auto [from, to] : pairs) {
        NOTE("from %g to %g", double(from), double(to));
        Matrix<T> a(1, 1);
        a(0, 0) = scalar<T>(from, -from);
        const DeviceMatrix<T> da(a);
        int info = 1;
        LASCL(MagmaFull, 0, 0, from, to, 1, 1, da, da.ld, queue, &info);
        CHECK_EQ(info, 0);
        CHECK(
            holds(da.download(), MagmaFull, 4, [to = to](int, int) { return scalar<T>(to, -to); }));
    }
}

TEST_SDCZ(lascl_diag_divides_rows_or_columns) {
    auto lascl_diag = SDCZ(magmablas_slascl_diag, magmablas_dlascl_diag, magmablas_clascl_diag,
                           magmablas_zlascl_diag);
    Queue queue;
    for (auto [m, n] : {Size{0, 3}, Size{1, 1}, Size{9, 33}, Size{sized(257, 20), 9}}) {
        if (on_peer() && m == 0) continue;
        for (magma_uplo_t uplo : triangles) {
            NOTE("%d x %d, type = %d", m, n, uplo);
            const auto a = Matrix<T>::random(m, n);
            Matrix<T> d(m + n, m + n);
            for (int k = 0; k < m + n; ++k) d(k, k) = scalar<T>(k + 2, 3 - k);
            const DeviceMatrix<T> da(a), dd(d);
            int info = 1;
            lascl_diag(uplo, m, n, dd, dd.ld, da, da.ld, queue, &info);
            CHECK_EQ(info, 0);
            CHECK(holds(da.download(), MagmaFull, 16, [&](int i, int j) {
                const Wide divisor = uplo == MagmaUpper ? d(i, i) : d(j, j);
                return times(times(a(i, j), conjugate(divisor)), std::pow(modulus(divisor), -2));
            }));
        }
    }
}

TEST_SDCZ(lascl_2x2_divides_by_a_pivot) {
    auto lascl_2x2 = SDCZ(magmablas_slascl_2x2, magmablas_dlascl_2x2, magmablas_clascl_2x2,
                          magmablas_zlascl_2x2);
    Queue queue;
    Matrix<T> pivot(2, 2);
    pivot(0, 0) = scalar<T>(0.5), pivot(0, 1) = scalar<T>(2, 1.5);
    pivot(1, 0) = scalar<T>(2, -1.5), pivot(1, 1) = scalar<T>(-0.75);
    for (int m : orders()) {
        if (on_peer() && m == 0) continue;
        for (magma_uplo_t uplo : triangles) {
            NOTE("m = %d, type = %d", m, uplo);
            const auto rest = Matrix<T>::random(m, 2);
            const int pivot_row = uplo == MagmaLower ? 0 : m, rest_row = uplo == MagmaLower ? 2 : 0;
            Matrix<T> w(m + 2, 2);
            for (int j = 0; j < 2; ++j) {
                for (int i = 0; i < m; ++i) w(rest_row + i, j) = rest(i, j);
                for (int i = 0; i < 2; ++i) {
                    if (is_in(uplo, i, j)) w(pivot_row + i, j) = pivot(i, j);
                }
            }
            const DeviceMatrix<T> dw(w), da(Matrix<T>(m, 2));
            int info = 1;
            lascl_2x2(uplo, m, dw, dw.ld, da, da.ld, queue, &info);
            CHECK_EQ(info, 0);
            // Transposed, so that the norm is one row's.
            const Dense rebuilt = op('T', product(da.download(), pivot));
            if (m > 0) CHECK(within_threshold(residual_ratio(op('T', rest), rebuilt) * m / 2));
            CHECK(dw.unchanged());
        }
    }
}
