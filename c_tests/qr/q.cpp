// Forming Q and multiplying by it.
#include "checks.hpp"

TEST_SDCZ(ungqr_shapes) {
    for (const auto [m, n] : shapes()) {
        if (m < n) continue;
        for (const int k : {n, n / 2}) {
            // MAGMA would hand LAPACK a leading dimension of 0.
            if (k == 0 && on_peer()) continue;
            NOTE("%d x %d from %d reflectors", m, n, k);
            const int nb = block_size<T>(m, n);
            Factored<T> qr(Matrix<T>::random(m, n));
            const Matrix<T> factors = qr.split().da.download();
            Matrix<T> t = qr.dt.download();
            T* const tau = qr.tau.data();
            const Dense expected =
                times_q('L', 'N', factors, qr.tau, k, identity(m, n, Dense(factors).epsilon));
            int info = -1;
            for (int variant = 0; variant < 3; ++variant) {
                NOTE("variant %d", variant);
                Matrix<T> q = factors;
                if (variant == 0)
                    SDCZ(magma_sorgqr, magma_dorgqr, magma_cungqr, magma_zungqr)(
                        m, n, k, q.data(), q.ld, tau, qr.dt, nb, &info);
                if (variant == 1)
                    SDCZ(magma_sorgqr2, magma_dorgqr2, magma_cungqr2, magma_zungqr2)(
                        m, n, k, q.data(), q.ld, tau, &info);
                if (variant == 2)
                    SDCZ(magma_sorgqr_m, magma_dorgqr_m, magma_cungqr_m, magma_zungqr_m)(
                        m, n, k, q.data(), q.ld, tau, t.data(), nb, &info);
                CHECK_EQ(info, 0);
                CHECK(changed_only(Region::entries, factors, q));
                CHECK(is_near(q, expected));
            }
            SDCZ(magma_sorgqr_gpu, magma_dorgqr_gpu, magma_cungqr_gpu, magma_zungqr_gpu)(
                m, n, k, qr.da, qr.da.ld, tau, qr.dt, nb, &info);
            CHECK_EQ(info, 0);
            CHECK(is_near(qr.da.download(), expected));
        }
    }
}

namespace {

template <class T>
void check_products(magma_side_t side, magma_trans_t trans, int order, int k, int breadth) {
    const bool is_left = side == MagmaLeft;
    const int m = is_left ? order : breadth, n = is_left ? breadth : order;
    NOTE("side %d, trans %d, %d x %d, k = %d", side, trans, m, n, k);
    const auto a = Matrix<T>::random(order, k), c = Matrix<T>::random(m, n);
    Factored<T> qr(a), split(a, breadth);
    Matrix<T> factors = qr.plainly().da.download();
    const auto expected = [&](const Dense& reflectors, const Dense& tau) {
        return times_q(is_left ? 'L' : 'R', trans == MagmaNoTrans ? 'N' : 'C', reflectors, tau, k,
                       c);
    };
    const Dense product = expected(factors, qr.tau);
    int info = -1;

    for (const bool is_multiple : {false, true}) {
        // MAGMA's unmqr_m refuses the right side.
        if (is_multiple && !is_left && on_peer()) continue;
        Matrix<T> result = c, reflectors = factors;
        CHECK_EQ(with_workspace<T>([&](T* work, int lwork) {
                     const auto call = [&](auto routine, auto... first) {
                         return routine(first..., side, trans, m, n, k, reflectors.data(), a.ld,
                                        qr.tau.data(), result.data(), c.ld, work, lwork, &info);
                     };
                     return is_multiple ? call(SDCZ(magma_sormqr_m, magma_dormqr_m, magma_cunmqr_m,
                                                    magma_zunmqr_m),
                                               1)
                                        : call(SDCZ(magma_sormqr, magma_dormqr, magma_cunmqr,
                                                    magma_zunmqr));
                 }),
                 0);
        CHECK(changed_only(Region::nothing, factors, reflectors));
        CHECK(changed_only(Region::entries, c, result));
        CHECK(is_near(result, product));
    }

    DeviceMatrix<T> dc(c), dc_split(c);
    SDCZ(magma_sormqr2_gpu, magma_dormqr2_gpu, magma_cunmqr2_gpu, magma_zunmqr2_gpu)(
        side, trans, m, n, k, qr.da, a.ld, qr.tau.data(), dc, c.ld, factors.data(), a.ld, &info);
    CHECK_EQ(info, 0);
    CHECK(is_near(dc.download(), product));

    const Matrix<T> split_factors = split.split().da.download();
    CHECK_EQ(with_workspace<T>([&](T* work, int lwork) {
                 return SDCZ(magma_sormqr_gpu, magma_dormqr_gpu, magma_cunmqr_gpu,
                             magma_zunmqr_gpu)(side, trans, m, n, k, split.da, a.ld,
                                               split.tau.data(), dc_split, c.ld, work, lwork,
                                               split.dt, block_size<T>(order, k), &info);
             }),
             0);
    CHECK(is_near(dc_split.download(), expected(split_factors, split.tau)));
    CHECK(same_entries(split.da.download(), split_factors));
}

}  // namespace

TEST_SDCZ(unmqr_shapes) {
    for (const magma_side_t side : {MagmaLeft, MagmaRight}) {
        for (const magma_trans_t trans : {MagmaNoTrans, adjoint<T>}) {
            check_products<T>(side, trans, sized(140, 9), sized(130, 7), sized(2, 1));
            if (quick() || on_peer()) continue;
            check_products<T>(side, trans, 50, 49, 1);
            check_products<T>(side, trans, 4, 0, 3);
            check_products<T>(side, trans, 4, 2, 0);
            check_products<T>(side, trans, 1, 1, 2);
            check_products<T>(side, trans, 129, 129, 33);
            check_products<T>(side, trans, 300, 260, 20);
        }
    }
}

TEST(unmqr_on_several_strips) {
    if (quick()) skip("a strip is large");
    for (const magma_side_t side : {MagmaLeft, MagmaRight}) {
        Factored<double> qr(Matrix<double>::random(9, 5));
        const auto factors = qr.plainly().da.download();
        const auto c = random_operand<double>(side == MagmaLeft ? 'N' : 'T', 9, 8200);
        DeviceMatrix<double> dc(c);
        int info = -1;
        magma_dormqr2_gpu(side, MagmaTrans, c.rows, c.cols, 5, qr.da, qr.da.ld, qr.tau.data(), dc,
                          c.ld, factors.data(), factors.ld, &info);
        CHECK(is_near(dc.download(),
                      times_q(side == MagmaLeft ? 'L' : 'R', 'C', factors, qr.tau, 5, c)));
    }
}
