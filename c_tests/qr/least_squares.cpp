// gels and geqrs.
#include "checks.hpp"

namespace {

enum Driver { gels, gels_gpu, gels3_gpu, geqrs_gpu, geqrs3_gpu };

// Overwrites b, and returns info.
template <class T>
int run(Driver driver, magma_trans_t trans, const Matrix<T>& a, Matrix<T>& b) {
    const int m = a.rows, n = a.cols;
    int info = -1;
    if (driver == gels) {
        Matrix<T> factors = a, before = b;
        with_workspace<T>([&](T* work, int lwork) {
            return SDCZ(magma_sgels, magma_dgels, magma_cgels, magma_zgels)(
                trans, m, n, b.cols, factors.data(), a.ld, b.data(), b.ld, work, lwork, &info);
        });
        CHECK(changed_only(Region::entries, a, factors));
        CHECK(changed_only(Region::entries, before, b));
        return info;
    }
    Factored<T> qr(a, b.cols);
    DeviceMatrix<T> db(b);
    if (driver >= geqrs_gpu) qr.split(driver == geqrs_gpu);
    const Matrix<T> factors = qr.da.download();
    with_workspace<T>([&](T* work, int lwork) {
        const auto whole = [&](auto routine) {
            return routine(trans, m, n, b.cols, qr.da, a.ld, db, b.ld, work, lwork, &info);
        };
        const auto solve = [&](auto routine) {
            return routine(m, n, b.cols, qr.da, a.ld, qr.tau.data(), qr.dt, db, b.ld, work, lwork,
                           &info);
        };
        if (driver == gels_gpu)
            return whole(SDCZ(magma_sgels_gpu, magma_dgels_gpu, magma_cgels_gpu, magma_zgels_gpu));
        if (driver == gels3_gpu)
            return whole(
                SDCZ(magma_sgels3_gpu, magma_dgels3_gpu, magma_cgels3_gpu, magma_zgels3_gpu));
        if (driver == geqrs_gpu)
            return solve(
                SDCZ(magma_sgeqrs_gpu, magma_dgeqrs_gpu, magma_cgeqrs_gpu, magma_zgeqrs_gpu));
        return solve(
            SDCZ(magma_sgeqrs3_gpu, magma_dgeqrs3_gpu, magma_cgeqrs3_gpu, magma_zgeqrs3_gpu));
    });
    const Matrix<T> after = qr.da.download();
    if (driver >= geqrs_gpu) CHECK(same_entries(after, factors));
    b = db.download();
    return info;
}

template <class T>
void check(Driver driver, magma_trans_t trans, const Matrix<T>& a, int nrhs, int b_exponent = 0) {
    NOTE("driver %d, trans %d, %d x %d, nrhs = %d", driver, trans, a.rows, a.cols, nrhs);
    const Dense system = op(trans == MagmaNoTrans ? 'N' : 'C', a);
    auto b =
        scaled(Matrix<T>::random(std::max(a.rows, a.cols), nrhs), [&](int) { return b_exponent; });
    for (int j = 0; j < nrhs; ++j)
        for (int i = system.rows; i < b.rows; ++i) b(i, j) = scalar<T>(NAN);
    const Dense given = block(b, 0, 0, system.rows, nrhs);
    CHECK_EQ(run(driver, trans, a, b), 0);
    CHECK(solves(system, given, b));
}

}  // namespace

TEST_SDCZ(least_squares_shapes) {
    for (const auto [m, n] : shapes()) {
        if (m < n) continue;
        const auto a = Matrix<T>::random(m, n);
        for (const Driver driver : {gels, gels_gpu, gels3_gpu, geqrs_gpu, geqrs3_gpu})
            check(driver, MagmaNoTrans, a, (m + driver) % 2 ? 1 : sized(35, 2));
    }
}

TEST(least_squares_large) {
    check(gels_gpu, MagmaNoTrans, Matrix<double>::random(sized(1200, 20), sized(1010, 9)), 2);
    check(geqrs_gpu, MagmaNoTrans, Matrix<float>::random(sized(1200, 20), sized(1010, 9)), 2);
}

TEST_SDCZ(gels_wide_and_adjoint) {
    ours_only("MAGMA refuses these");
    for (const auto [m, n] : shapes()) {
        const auto a = Matrix<T>::random(m, n);
        check(m % 2 ? gels : gels_gpu, adjoint<T>, a, 3);
        if (m < n) check(m % 2 ? gels3_gpu : gels, MagmaNoTrans, a, 3);
    }
}

TEST_SDCZ(gels_near_the_ends_of_the_range) {
    ours_only("MAGMA does not scale");
    for (const int exponent : {extreme_exponent<T>, -extreme_exponent<T>}) {
        NOTE("2^%d", exponent);
        const auto a =
            scaled(Matrix<T>::random(sized(60, 9), sized(40, 6)), [&](int) { return exponent; });
        check(gels_gpu, MagmaNoTrans, a, 2, exponent);
        check(gels_gpu, adjoint<T>, a, 2, exponent / 2);
    }
}

TEST_SDCZ(least_squares_of_deficient_rank) {
    ours_only("MAGMA divides by the zero");
    const auto b = Matrix<T>::random(40, 2);
    for (const int zero : {3, 34}) {
        auto a = Matrix<T>::random(40, 36);
        std::fill_n(&a(0, zero), a.rows, scalar<T>(0));
        for (const Driver driver : {gels, gels_gpu, geqrs_gpu, geqrs3_gpu}) {
            NOTE("driver %d", driver);
            auto x = b;
            CHECK_EQ(run(driver, MagmaNoTrans, a, x), zero + 1);
            CHECK(same_entries(x, b));
        }
    }
    auto x = b;
    CHECK_EQ(
        run(gels_gpu, MagmaNoTrans, scaled(Matrix<T>::random(40, 5), [](int) { return -9999; }), x),
        0);
    CHECK_EQ(norm1(block(x, 0, 0, 5, 2)), 0);
}

// The intercept's column has equal squares, whose rounding errors add up in a long sum.
static void check_line(int m, double tolerance) {
    ours_only("MAGMA's accuracy is its host LAPACK's");
    Matrix<float> a(m, 2), b(m, 1);
    for (int i = 0; i < m; ++i) {
        a(i, 0) = 1;
        a(i, 1) = float(i) / float(m);
        b(i, 0) = 2 + 3 * a(i, 1);
    }
    int info = -1;
    std::vector<float> work(1000);
    magma_sgels(MagmaNoTrans, m, 2, 1, a.data(), a.ld, b.data(), b.ld, work.data(), 1000, &info);
    NOTE("the line is %.7f + %.7f t", b(0, 0), b(1, 0));
    CHECK(info == 0 && std::abs(b(0, 0) - 2) < tolerance && std::abs(b(1, 0) - 3) < tolerance);
}

TEST(gels_fits_a_line_through_many_points) { check_line(sized(200000, 1000), 1e-5); }

TEST(gels_fits_a_line_through_millions_of_points) { check_line(sized(10000000, 5000), 2e-4); }

TEST(the_largest_answer_to_a_query_is_accepted) {
    ours_only("MAGMA's formula overflows");
    const int m = 70000000;
    float size = 0;
    int info = -1;
    const DeviceMemory<float> unused(1);
    magma_sgels_gpu(MagmaNoTrans, m, 1, 1, unused, m, unused, m, &size, -1, &info);
    REQUIRE(info == 0 && size > 2e9f);
    // Without right-hand sides nothing is read, but the workspace is still checked.
    magma_sgels_gpu(MagmaNoTrans, m, 0, 0, unused, m, unused, m, &size, int(size), &info);
    CHECK_EQ(info, 0);
}

TEST(a_query_beyond_64_bits_gets_the_largest_answer) {
    ours_only("MAGMA's formula overflows");
    // For these, the formula gives about 2^64 + 2^30.
    const int m = 2147483646, n = 1073741829, nb = 2147483647;
    double size = 0;
    int info = -1;
    magma_dormqr_gpu(MagmaRight, MagmaTrans, m, n, 0, nullptr, n, nullptr, nullptr, m, &size, -1,
                     nullptr, nb, &info);
    CHECK(info == 0 && size > 2e9);
}
