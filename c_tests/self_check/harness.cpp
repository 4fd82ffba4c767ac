// The harness's own checks must be able to fail.
#include "harness/harness.hpp"

#include <cmath>
#include <cstdio>
#include <cstdlib>

TEST_SDCZ(a_write_outside_the_region_is_seen) {
    const auto before = Matrix<T>::random(4, 4);
    const auto allowed = [&](Region region, int row, int col) {
        auto after = before;
        after(row, col) = scalar<T>(9);
        return changed_only(region, before, after).ok;
    };
    CHECK(allowed(Region::entries, 3, 3) && !allowed(Region::entries, 4, 0));
    CHECK(allowed(Region::lower, 2, 2) && !allowed(Region::lower, 1, 2));
    CHECK(allowed(Region::upper, 2, 2) && !allowed(Region::upper, 3, 2));
    CHECK(!allowed(Region::nothing, 0, 0));
    if (before.guard > 0)
        CHECK(!allowed(Region::entries, 4, 3) && !allowed(Region::entries, -1, 0));
    CHECK(std::isnan(Wide(before(4, 0)).re));
    CHECK(!same_entries(before, Matrix<T>::random(4, 4)).ok);
}

TEST_SDCZ(a_wrong_entry_is_seen) {
    const auto a = Matrix<T>::random(6, 6);
    const Dense right = product(a, a);
    CHECK(is_gemm(right, 'N', 'N', 1, a, a, 0, a));
    CHECK(within_threshold(residual_ratio(right, right)));
    CHECK(!is_gemm(right, 'T', 'N', 1, a, a, 0, a).ok);
    for (double error : {1e4 * right.epsilon, double(NAN)}) {
        Dense wrong = right;
        wrong(5, 2).re += error;
        CHECK(!is_gemm(wrong, 'N', 'N', 1, a, a, 0, a).ok);
        CHECK(!is_geam(wrong, 'N', 'N', 1, right, 0, a).ok);
        CHECK(!within_threshold(residual_ratio(right, wrong)).ok);
    }
}

TEST(a_wrong_refusal_is_seen) {
    auto a = Matrix<magma_int_t>::random(2, 2);
    const auto refuse_first = [&] { magma_iprint(-1, 2, a.data(), a.ld); };
    CHECK(illegal("magma_iprint", 1, refuse_first));
    CHECK(!illegal("magma_iprint", 2, refuse_first).ok);
    CHECK(!illegal("magma_iprint", 1, [] {}).ok);
    CHECK(!illegal("magma_iprint", 1, [&] { return refuse_first(), 0; }).ok);
    CHECK(!illegal("magma_iprint", 1, [&] { refuse_first(), a(0, 0) ^= 1; }).ok);
}

CHILD(misbehave) {
    if (child_argument() == "abort") std::abort();
    if (child_argument() == "print") std::puts("noise");
    if (child_argument() == "thread") in_threads(2, [](int index) { CHECK_EQ(index, 0); });
    CHECK(std::getenv("FAIL") == nullptr);
}

TEST(a_failing_child_is_seen) {
    CHECK(run_child("misbehave", {"FAIL"}).passed_silently());
    CHECK(run_child("misbehave", {"FAIL=1"}).exited(1));
    CHECK(run_child("misbehave", {}, "thread").exited(1));
    CHECK(run_child("misbehave", {}, "abort").aborted());
    CHECK(!run_child("misbehave", {}, "print").exited().ok);
    CHECK(run_child("no_such_child").exited(1));
}
