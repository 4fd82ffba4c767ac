// Bad input, workspace sizes and limits of gesvd and gesdd.

#include "harness/refusals.hpp"

#include <climits>
#include <cmath>

#include "checks.hpp"

namespace {

void check_illegal_arguments(const Driver& driver, int m, int n, magma_vec_t job) {
    NOTE("%d x %d, job %d", m, n, job);
    Call call(driver, driver.with_spectrum(Spectrum::random, m, n), job,
              job == MagmaOverwriteVec ? MagmaSomeVec : job);
    const auto refuses = [&](int position, auto member, auto value) {
        Arguments spoilt = call.arguments;
        spoilt.*member = value;
        CHECK_ILLEGAL(driver.name, position, driver(spoilt));
    };
    const int shift = driver.is_gesdd ? 0 : 1;
    refuses(1, &Arguments::jobu, MagmaVec);
    if (!driver.is_gesdd) refuses(2, &Arguments::jobvt, job == MagmaOverwriteVec ? job : MagmaIVec);
    refuses(2 + shift, &Arguments::m, -1);
    refuses(3 + shift, &Arguments::n, -1);
    refuses(5 + shift, &Arguments::lda, m - 1);
    refuses(8 + shift, &Arguments::ldu, call.arguments.u ? m - 1 : 0);
    refuses(10 + shift, &Arguments::ldvt, call.arguments.vt ? call.vt.rows - 1 : 0);
    refuses(12 + shift, &Arguments::lwork, 3 * std::min(m, n) - 1);
    if (on_peer()) return;
    refuses(4 + shift, &Arguments::a, nullptr);
}

void check_bad_entry(const Driver& driver, int m, int n, magma_vec_t job, double entry) {
    NOTE("%s, %d x %d, job %d, entry %g", driver.name, m, n, job, entry);
    HostArray a = driver.with_spectrum(Spectrum::random, m, n);
    a.set(m - 1, n / 2, entry);
    Call call(driver, a, job, job);
    call.s.randomize();
    CHECK(call.run() > 0);
    for (const Wide& value : Dense(call.s).entries) CHECK(std::isnan(value.re));
    CHECK(changed_only(Region::nothing, a, call.a));
}

}  // namespace

TEST_SDCZ(svd_refuses_illegal_arguments) {
    for (const Driver& driver : {gesvd<T>(), gesdd<T>()})
        for (const magma_vec_t job : {MagmaAllVec, MagmaOverwriteVec, MagmaSomeVec, MagmaNoVec}) {
            check_illegal_arguments(driver, 3, 5, job);
            if (quick()) break;
            check_illegal_arguments(driver, 5, 3, job);
        }
}

TEST_SDCZ(svd_reports_nan_and_infinity) {
    ours_only("MAGMA passes them on to LAPACK's iterations");
    for (const double entry : {NAN, INFINITY}) {
        check_bad_entry(gesvd<T>(), 1, 1, MagmaNoVec, entry);
        check_bad_entry(gesvd<T>(), 5, 12, MagmaAllVec, entry);
        check_bad_entry(gesdd<T>(), sized(330, 7), sized(330, 7), MagmaSomeVec, -entry);
    }
}

TEST_SDCZ(svd_takes_the_least_workspace_that_lapack_does) {
    ours_only("MAGMA needs more than LAPACK");
    const int m = 20, n = 4;
    for (const Driver& driver : {gesvd<T>(), gesdd<T>()}) {
        Call call(driver, Matrix<T>::random(m, n), MagmaNoVec, MagmaNoVec);
        call.set_workspace(n * (is_complex<T> ? 3 : driver.is_gesdd ? 8 : 5));
        REQUIRE(call.run() == 0);
        call.check();
    }
}

TEST_SDCZ(svd_queries_do_not_overflow_and_huge_orders_are_refused) {
    ours_only("MAGMA's workspace sizes overflow");
    for (const Driver& driver : {gesvd<T>(), gesdd<T>()})
        for (const int n : {46341, (1 << 24) + 1, INT_MAX}) {
            NOTE("%s, order %d", driver.name, n);
            T size = scalar<T>(0);
            Arguments it{MagmaAllVec, MagmaAllVec, n,       n, nullptr, n, nullptr,
                         nullptr,     n,           nullptr, n, &size,   -1};
            REQUIRE(driver(it) == 0);
            REQUIRE(Wide(size).re >= 1 && Wide(size).re <= INT_MAX);
            it.lwork = int(Wide(size).re);
            CHECK(refused("above the limit of 46340",
                          [&] { CHECK_EQ(driver(it), MAGMA_ERR_INTERNAL_LIMIT); }));
        }
}

TEST(gesdd_takes_any_negative_lwork_as_a_query) {
    Call call(gesdd<double>(), Matrix<double>::random(4, 3), MagmaSomeVec, MagmaSomeVec);
    const int size = call.arguments.lwork;
    call.work.set(0, 0, 0);
    call.arguments.lwork = -7;
    CHECK_EQ(call.run(), 0);
    CHECK(Dense(call.work)(0, 0).re == size);
    CHECK(changed_only(Region::nothing, call.input, call.a));
}

// The limit leaves room for the bidiagonal method on the smaller matrix, but not for the polar one.
TEST_IN_CHILD(svd_with_little_device_memory, "MAGMARS_WORKSPACE_LIMIT=2") {
    ours_only("MAGMA has no limit on its workspace");
    if (quick()) skip("the matrices must exceed a MiB");
    check_svd(gesdd<double>(), Matrix<double>::random(330, 330), MagmaNoVec);
    for (const int n : {330, 600}) {
        Call call(gesdd<double>(), Matrix<double>::random(n, n), MagmaOverwriteVec, MagmaNoVec);
        CHECK_OUT_OF_MEMORY(call.run());
    }
}
