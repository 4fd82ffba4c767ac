#include <cmath>

#include "blas/operands.hpp"

namespace {

void for_each_vector(Callback<int, Increments> check) {
    for (int n : quick() ? std::vector{0, 70} : std::vector{0, 1, 7, 33, 2051}) {
        for (Increments inc : increments) {
            NOTE("n = %d, increments %d and %d", n, inc.x, inc.y);
            check(n, inc);
        }
    }
}

Dense single(Wide value, double epsilon) {
    Dense result(1, 1, epsilon);
    result(0, 0) = value;
    return result;
}

Verdict is_dot(Wide result, char trans, const Dense& x, const Dense& y) {
    return is_gemm(single(result, x.epsilon), trans, 'N', 1, x, y, 0, single(0, x.epsilon));
}

Verdict is_near(double result, long double expected, double epsilon) {
    return within_threshold(result == expected ? 0
                                               : double(fabsl(result / expected - 1)) / epsilon);
}

Verdict is_asum(double result, const Dense& x) {
    long double sum = 0;
    for (Wide entry : x.entries) sum += std::fabs(entry.re) + std::fabs(entry.im);
    return is_near(result, sum, x.epsilon);
}

// Valgrind has no extended range, so the entries are scaled by `unit`.
Verdict is_nrm2(double result, const Dense& x, double unit = 1) {
    long double sum = 0;
    for (Wide entry : x.entries) sum += std::pow(entry.re / unit, 2) + std::pow(entry.im / unit, 2);
    return is_near(result / unit, sqrtl(sum), x.epsilon);
}

Verdict is_combination(const Dense& result, Wide alpha, const Dense& x, Wide beta, const Dense& y) {
    return is_geam(result, 'N', 'N', alpha, x, beta, y);
}

}  // namespace

#define ASUM SDCZ(magma_sasum, magma_dasum, magma_scasum, magma_dzasum)
#define NRM2 SDCZ(magma_snrm2, magma_dnrm2, magma_scnrm2, magma_dznrm2)
#define HOST_NRM2 SDCZ(magma_cblas_snrm2, magma_cblas_dnrm2, magma_cblas_scnrm2, magma_cblas_dznrm2)
#define IAMAX SDCZ(magma_isamax, magma_idamax, magma_icamax, magma_izamax)
#define SCAL SDCZ(magma_sscal, magma_dscal, magma_cscal, magma_zscal)

TEST_SDCZ(norms_of_vectors) {
    const auto host_asum =
        SDCZ(magma_cblas_sasum, magma_cblas_dasum, magma_cblas_scasum, magma_cblas_dzasum);
    Queue queue;
    for_each_vector([&](int n, Increments inc) {
        const Strided<T> x(n, inc.x);
        const Matrix<T> host(x.uploaded);
        const Dense counted = x.inc > 0 ? x.before() : Dense(0, 1, 1);
        CHECK(is_asum(ASUM(n, x, x.inc, queue), counted));
        CHECK(is_nrm2(NRM2(n, x, x.inc, queue), counted));
        CHECK(is_asum(host_asum(n, host.data(), x.inc), counted));
        CHECK(is_nrm2(HOST_NRM2(n, host.data(), x.inc), counted));
    });
}

TEST_SDCZ(nrm2_near_the_ends_of_the_range) {
    Queue queue;
    for (int sign : {1, -1}) {
        const double unit = std::ldexp(1, sign * (is_single<T> ? 120 : 1016));
        Matrix<T> x(1, 9);
        for (int i = 0; i < 9; ++i) x(0, i) = scalar<T>(i * unit, -3 * unit);
        const DeviceMatrix<T> dx(x);
        CHECK(is_nrm2(NRM2(9, dx, dx.ld, queue), x, unit));
        CHECK(is_nrm2(HOST_NRM2(9, x.data(), x.ld), x, unit));
    }
}

TEST_SDCZ(nrm2_of_a_long_vector_whose_squares_underflow) {
    Queue queue;
    const double unit = std::ldexp(1, is_single<T> ? -80 : -550);
    Matrix<T> x(1, sized(300000, 30), 1);
    for (int i = 0; i < x.cols; ++i) x(0, i) = scalar<T>(0);
    const DeviceMatrix<T> zeros(x);
    CHECK_EQ(NRM2(x.cols, zeros, zeros.ld, queue), 0);
    x(0, 1) = scalar<T>(3 * unit);
    x(0, x.cols - 1) = scalar<T>(4 * unit);
    const DeviceMatrix<T> dx(x);
    CHECK(is_nrm2(NRM2(x.cols, dx, dx.ld, queue), x, unit));
    CHECK(dx.unchanged());
}

TEST_SDCZ(first_largest_and_smallest_entries) {
    const auto iamin = SDCZ(magma_isamin, magma_idamin, magma_icamin, magma_izamin);
    Queue queue;
    const int n = sized(3001, 40);
    Matrix<T> x(1, n);
    for (int i = 0; i < n; ++i) x(0, i) = scalar<T>(2, 1);
    x(0, 17) = x(0, n - 2) = scalar<T>(-3, 3);
    x(0, 21) = x(0, n - 1) = scalar<T>(-1, 0);
    // The larger modulus, but the smaller |re| + |im|.
    if (is_complex<T>) x(0, 5) = scalar<T>(5, 0);
    const DeviceMatrix<T> dx(x);
    CHECK_EQ(IAMAX(n, dx, dx.ld, queue), 18);
    CHECK_EQ(iamin(n, dx, dx.ld, queue), 22);
    CHECK_EQ(IAMAX(0, dx, 1, queue), 0);
    CHECK_EQ(iamin(n, dx, -1, queue), 0);
}

TEST_SDCZ(dot_products) {
    Queue queue;
    for_each_vector([&](int n, Increments inc) {
        const Strided<T> x(n, inc.x), y(n, inc.y);
        const Matrix<T> hx(x.uploaded), hy(y.uploaded);
        const auto check = [&](char trans, auto on_device, auto on_host) {
            CHECK(is_dot(on_device(n, x, x.inc, y, y.inc, queue), trans, x.before(), y.before()));
            CHECK(is_dot(on_host(n, hx.data(), x.inc, hy.data(), y.inc), trans, x.before(),
                         y.before()));
        };
        check('T', SDCZ(magma_sdot, magma_ddot, magma_cdotu, magma_zdotu),
              SDCZ(magma_cblas_sdot, magma_cblas_ddot, magma_cblas_cdotu, magma_cblas_zdotu));
        if constexpr (is_complex<T>)
            check('C', SD(magma_cdotc, magma_zdotc), SD(magma_cblas_cdotc, magma_cblas_zdotc));
    });
}

TEST_SDCZ(axpy_and_scal) {
    Queue queue;
    const T alpha = scalar<T>(0.75, -2);
    for_each_vector([&](int n, Increments inc) {
        const Strided<T> x(n, inc.x), y(n, inc.y);
        SDCZ(magma_saxpy, magma_daxpy, magma_caxpy, magma_zaxpy)(n, alpha, x, x.inc, y, y.inc,
                                                                 queue);
        CHECK(is_combination(y.after(), alpha, x.before(), 1, y.before()));
        SCAL(n, alpha, x, x.inc, queue);
        CHECK(is_combination(x.after(), x.inc > 0 ? alpha : Wide(1), x.before(), 0, x.before()));
        if constexpr (is_complex<T>) {
            const Dense before = y.after();
            SD(magma_csscal, magma_zdscal)(n, -3, y, y.inc, queue);
            CHECK(is_combination(y.after(), y.inc > 0 ? -3 : 1, before, 0, before));
        }
    });
}

TEST_SDCZ(copy_and_swap) {
    Queue queue;
    const auto same = [](const Dense& a, const Dense& b) { return norm1(sum(1, a, -1, b)) == 0; };
    for_each_vector([&](int n, Increments inc) {
        const Strided<T> x(n, inc.x), y(n, inc.y), z(n, inc.y, false);
        SDCZ(magma_scopy, magma_dcopy, magma_ccopy, magma_zcopy)(n, x, x.inc, z, z.inc, queue);
        SDCZ(magma_sswap, magma_dswap, magma_cswap, magma_zswap)(n, x, x.inc, y, y.inc, queue);
        CHECK(same(z.after(), x.before()) && same(y.after(), x.before()) &&
              same(x.after(), y.before()));
        // MAGMA's twin takes neither negative increments nor an empty vector.
        if (on_peer() && (n == 0 || inc.x < 0 || inc.y < 0)) return;
        SDCZ(magmablas_sswap, magmablas_dswap, magmablas_cswap, magmablas_zswap)(n, x, x.inc, y,
                                                                                 y.inc, queue);
        CHECK(x.unchanged().ok && y.unchanged().ok);
    });
}

TEST_SDCZ(a_negative_length_is_an_empty_vector) {
    Queue queue;
    const Strided<T> x(3, 1);
    SCAL(-1, scalar<T>(2), x, 1, queue);
    CHECK_EQ(ASUM(-1, x, 1, queue), 0);
    CHECK(x.unchanged());
}

TEST_SDCZ(rot_turns_pairs) {
    Queue queue;
    const auto check = [&](auto rot, auto s) {
        for_each_vector([&](int n, Increments inc) {
            const Strided<T> x(n, inc.x), y(n, inc.y);
            rot(n, x, x.inc, y, y.inc, 0.75, s, queue);
            CHECK(is_combination(x.after(), 0.75, x.before(), s, y.before()));
            CHECK(
                is_combination(y.after(), {-Wide(s).re, Wide(s).im}, x.before(), 0.75, y.before()));
        });
    };
    check(SDCZ(magma_srot, magma_drot, magma_crot, magma_zrot), scalar<T>(0.5, -0.25));
    if constexpr (is_complex<T>) check(SD(magma_csrot, magma_zdrot), Real<T>(0.5));
}

TEST_SD(rotm_takes_each_form) {
    Queue queue;
    // The flag, then the matrix that it makes of the entries 2, 3, 4 and 5.
    const double forms[][5] = {
        {-2, 1, 0, 0, 1}, {-1, 2, 3, 4, 5}, {0, 1, 3, 4, 1}, {1, 2, -1, 1, 5}};
    for (const double* h : forms) {
        for_each_vector([&](int n, Increments inc) {
            const T param[] = {T(h[0]), 2, 3, 4, 5};
            const Strided<T> x(n, inc.x), y(n, inc.y);
            SD(magma_srotm, magma_drotm)(n, x, x.inc, y, y.inc, param, queue);
            CHECK(is_combination(x.after(), h[1], x.before(), h[3], y.before()));
            CHECK(is_combination(y.after(), h[2], x.before(), h[4], y.before()));
        });
    }
}
