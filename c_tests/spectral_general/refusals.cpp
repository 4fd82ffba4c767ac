// geev's queries, and the calls that it cannot serve.

#include "harness/refusals.hpp"

#include <cmath>

#include "problem.hpp"

using namespace general;

namespace {

void check_illegal_arguments(const Door& door) {
    constexpr int n = 5;
    Problem problem(door, door.with_spectrum(Spectrum::random, n));
    const Arguments& legal = problem.arguments;
    const int ldvl = door.is_complex() ? 8 : 9, ldvr = ldvl + 2, lwork = ldvl + 4;
    for (const int position : {1, 2, 3, 5, ldvl, ldvr, lwork}) {
        const Spoil spoil{position};
        CHECK_ILLEGAL(
            door.name, position,
            door.call(problem, {spoil(1, MagmaVec, MagmaAllVec), spoil(2, MagmaVec, MagmaIVec),
                                spoil(3, n, -1), spoil(5, legal.lda, n - 1),
                                spoil(ldvl, legal.ldvl, n - 1), spoil(ldvr, legal.ldvr, n - 1),
                                spoil(lwork, legal.lwork, legal.lwork - 1)}));
    }
    CHECK_ILLEGAL(door.name, ldvl,
                  door.call(problem, {MagmaNoVec, MagmaNoVec, n, legal.lda, 0, 1, legal.lwork}));
}

}  // namespace

TEST_SDCZ(geev_refuses_illegal_arguments) {
    for (const bool is_multi_gpu : {false, true}) check_illegal_arguments(door<T>(is_multi_gpu));
}

TEST_SDCZ(geev_answers_queries) {
    const Door geev = door<T>();
    Problem problem(geev, geev.matrix(1, 1));
    for (const int n : {1, 100, 3001, 400001}) {
        CHECK_EQ(geev.call(problem, {MagmaVec, MagmaVec, n, n, n, n, -1}), 0);
        const double answer = Dense(problem.work)(0, 0).re;
        const int best = geev.least_workspace(n) + geev.block_size(n) * n;
        CHECK(best <= answer && answer <= best * (1 + 1e-6));
    }
    CHECK(changed_only(Region::nothing, problem.input, problem.a));
}

TEST_SDCZ(geev_reports_nan_and_inf) {
    ours_only("MAGMA does not look for them");
    for (const int n : {1, 7, sized(700, 12)})
        for (const double bad : {NAN, INFINITY}) {
            HostArray a = Matrix<T>::random(n, n);
            a.set(0, n - 1, is_complex<T> ? Wide(1, bad) : Wide(bad));
            Problem problem(door<T>(), a);
            CHECK_EQ(problem.run(), n);
            CHECK(std::isnan(problem.values()(n - 1, 0).re));
        }
}

TEST(geev_refuses_too_large_an_order) {
    ours_only("MAGMA has no such limit");
    constexpr int n = 46341;
    Problem problem(door<double>(), Matrix<double>(1, 1));
    const Arguments arguments{MagmaNoVec, MagmaNoVec, n, n, 1, 1, problem.door.least_workspace(n)};
    const auto call = [&] { return problem.door.call(problem, arguments); };
    // Even a refused call leaves the best size in work, as this query does.
    CHECK_EQ(problem.door.call(problem, {MagmaNoVec, MagmaNoVec, n, n, 1, 1, -1}), 0);
    CHECK(refused("46340", [&] { CHECK_EQ(call(), MAGMA_ERR_INTERNAL_LIMIT); }));
}

TEST_IN_CHILD(geev_reports_a_lack_of_memory, "MAGMARS_WORKSPACE_LIMIT=0") {
    ours_only("the setting is ours");
    REQUIRE(magmars_backend() != nullptr);  // Starting may print a line of its own.
    Problem problem(door<double>(), Matrix<double>::random(40, 40));
    problem.work.set(0, 0, 40 * (2 + 2 * problem.door.block_size(40)));
    CHECK_OUT_OF_MEMORY(problem.run());
}
