// larfg and larfb.
#include "checks.hpp"

namespace {

// The vector is a row whose entries lie `inc` apart.
template <class T>
void check_larfg(const Matrix<T>& row, magma_queue_t queue) {
    DeviceMatrix<T> dx(row), dtau(Matrix<T>(1, 1));
    SDCZ(magmablas_slarfg, magmablas_dlarfg, magmablas_clarfg, magmablas_zlarfg)(
        row.cols, dx, dx.data() + row.ld, row.ld, dtau, queue);
    const Dense result = dx.download(), tau = dtau.download();
    CHECK(is_qr(op('T', row), op('T', result), tau));
    if (tau(0, 0).re != 0) CHECK((result(0, 0).re < 0) != (Wide(row(0, 0)).re < 0));
}

}  // namespace

TEST_SDCZ(larfg_lengths) {
    Queue queue;
    for (const int n : {1, 2, 64, 65, sized(5000, 70)}) {
        NOTE("n = %d", n);
        check_larfg(Matrix<T>::random(1, n, 0), queue);
        check_larfg(Matrix<T>::random(1, n, 2), queue);
    }
}

TEST_SDCZ(larfg_at_the_edges) {
    ours_only("MAGMA's larfg does not scale, and reads alpha even if n is 0");
    Queue queue;
    for (const int exponent : {extreme_exponent<T> + 9, -extreme_exponent<T> - 9})
        check_larfg(scaled(Matrix<T>::random(1, 9), [&](int) { return exponent; }), queue);

    // Subnormal entries whose norm is exact.
    const double unit = std::ldexp(1, is_single<T> ? -149 : -1074);
    Matrix<T> x(2, 1);
    x(0, 0) = scalar<T>(3 * unit), x(1, 0) = scalar<T>(4 * unit);
    DeviceMatrix<T> dx(x), dtau(Matrix<T>(1, 1));
    SDCZ(magmablas_slarfg, magmablas_dlarfg, magmablas_clarfg, magmablas_zlarfg)(
        2, dx, dx.data() + 1, 1, dtau, queue);
    CHECK_EQ(Dense(dx.download())(0, 0).re, -5 * unit);
    CHECK_EQ(Dense(dx.download())(1, 0).re, 0.5);
    CHECK_EQ(Dense(dtau.download())(0, 0).re, double(Real<T>(1.6)));

    SDCZ(magmablas_slarfg, magmablas_dlarfg, magmablas_clarfg, magmablas_zlarfg)(
        0, nullptr, nullptr, 1, dtau, queue);
    CHECK_EQ(norm1(dtau.download()), 0);
}

TEST_SDCZ(larfb_variants) {
    Queue queue;
    const int k = sized(33, 3), order = sized(70, 6);
    for (int variant = 0; variant < 64; variant += sized(1, 13)) {
        NOTE("variant %d", variant);
        const bool is_left = variant & 1, is_plain = variant & 2, is_forward = variant & 4,
                   in_columns = variant & 8, by_gemm = variant & 16;
        const int breadth = variant & 32 ? order + 9 : 5, m = is_left ? order : breadth,
                  n = is_left ? breadth : order;
        const auto v = random_operand<T>(in_columns ? 'N' : 'C', order, k),
                   c = Matrix<T>::random(m, n);
        auto t = Matrix<T>::random(k, k), given = t;
        for (int j = 0; j < k; ++j) {
            for (int i = is_forward ? j + 1 : 0; i < (is_forward ? k : j); ++i) {
                t(i, j) = scalar<T>(0);
                given(i, j) = scalar<T>(by_gemm ? 0 : NAN);
            }
        }
        DeviceMatrix<T> dv(v), dt(given), dc(c);
        const int ldwork = order + 9;
        DeviceMemory<T> dwork(ldwork * k), dworkvt(ldwork * k);
        const auto call = [&](auto routine, auto... rest) {
            return routine(is_left ? MagmaLeft : MagmaRight, is_plain ? MagmaNoTrans : adjoint<T>,
                           is_forward ? MagmaForward : MagmaBackward,
                           in_columns ? MagmaColumnwise : MagmaRowwise, m, n, k, dv, dv.ld, dt,
                           dt.ld, dc, dc.ld, dwork, ldwork, rest..., queue);
        };
        CHECK_EQ(by_gemm ? call(SDCZ(magma_slarfb_gpu_gemm, magma_dlarfb_gpu_gemm,
                                     magma_clarfb_gpu_gemm, magma_zlarfb_gpu_gemm),
                                dworkvt.handle, ldwork)
                         : call(SDCZ(magma_slarfb_gpu, magma_dlarfb_gpu, magma_clarfb_gpu,
                                     magma_zlarfb_gpu)),
                 0);
        const Dense columns = op(in_columns ? 'N' : 'C', v);
        const Dense update =
            product(product(columns, op(is_plain ? 'N' : 'C', t)), op('C', columns));
        CHECK(is_near(dc.download(),
                      sum(1, c, -1, is_left ? product(update, c) : product(c, update))));
        CHECK(dv.unchanged());
        CHECK(dt.unchanged());
    }
}
