// Members that are not positive definite, and illegal arguments.
#include <cmath>

#include "batched_cholesky/problem.hpp"

namespace {

// Members that fail in row k in every way, among good ones.
void add_failures(Problem& problem, int n, int k) {
    problem.add(n).add(n).set(k, k, -1).expect_info(k + 1);
    if (on_peer()) return;
    problem.add(n).set(k, k, NAN).expect_info(k + 1);
    problem.add(n).expect_info(k + 1);
    for (int other = 0; other < n; ++other) problem.set(std::max(k, other), std::min(k, other), 0);
    // Only the first failure counts.
    problem.add(n).set(n - 1, n - 1, -1).set(k, k, 0).expect_info(k + 1);
    if (k > 0) problem.add(n).set(k, k / 2, NAN).expect_info(k + 1);
    if (k > 0) problem.add(n).set(k, k - 1, INFINITY).expect_info(k + 1);
    problem.add(n);
}

void run_failures(const Doors& doors, magma_uplo_t uplo) {
    std::vector<std::pair<int, int>> places = {{6, 3}, {35, 13}};
    if (!quick())
        places = {{1, 0},   {4, 3},   {8, 0},   {13, 5},  {16, 15}, {17, 16}, {30, 2},
                  {32, 13}, {50, 31}, {50, 32}, {70, 45}, {70, 69}, {100, 7}};
    for (const auto& [n, k] : places) {
        Problem problem(doors, n % 2 ? Job::posv : Job::potrf, uplo, n % 2);
        add_failures(problem, n, k);
        problem.run();
    }
}

}  // namespace

TEST_DOORS(a_failed_lower_member_spoils_no_other) { run_failures(doors, MagmaLower); }
TEST_DOORS(a_failed_upper_member_spoils_no_other) { run_failures(doors, MagmaUpper); }

TEST_DOORS(failures_among_mixed_orders) {
    Problem problem(doors, Job::potrf_vbatched, MagmaLower);
    add_failures(problem, 5, 4);
    add_failures(problem, sized(40, 9), sized(33, 8));
    problem.run();
}

TEST_DOORS(failures_in_either_half_of_a_large_member) {
    if (quick() || on_cpu()) skip("only a GPU needs such a size to halve a member");
    const int n = 260;
    Problem problem(doors, Job::potrf, MagmaLower);
    problem.add(n).set(0, 0, 0).set(200, 200, -1).expect_info(1);
    problem.add(n).add(n).set(200, 200, -1).expect_info(201).run();
}

TEST_DOORS(a_matrix_of_ones_fails_at_its_second_pivot) {
    for (int n : {2, 9, 40}) {
        Problem problem(doors, Job::potrf, MagmaLower);
        problem.add(n).expect_info(2);
        for (int col = 0; col < n; ++col)
            for (int row = col; row < n; ++row) problem.set(row, col, 1);
        problem.run();
    }
}

TEST_DOORS(illegal_arguments) {
    Problem(doors, Job::posv, MagmaLower, 2).add(4, 0).add(4, 0).lend([&](Call& legal) {
        const DeviceIntegers negative(std::vector{4, -1, 0}), short_ldas(std::vector{4, 3, 0});
        const auto refuses = [&](Job job, int position, auto Call::* argument, auto value) {
            Call call = legal;
            call.*argument = value;
            CHECK_ILLEGAL(doors.name(job), position, doors.enter(job, call));
        };
        for (Job job : {Job::potrf, Job::potrf_vbatched, Job::potrs, Job::posv})
            refuses(job, 1, &Call::uplo, MagmaFull);
        refuses(Job::potrf, 2, &Call::n, -1);
        refuses(Job::potrf, 4, &Call::lda, 3);
        refuses(Job::potrf_vbatched, 2, &Call::orders, negative.data());
        refuses(Job::potrf_vbatched, 4, &Call::ldas, short_ldas.data());
        for (Job job : {Job::potrs, Job::posv}) {
            refuses(job, 2, &Call::n, -1);
            refuses(job, 3, &Call::nrhs, -1);
            refuses(job, 5, &Call::lda, 3);
            refuses(job, 7, &Call::ldb, 3);
        }
        if (on_peer()) return;
        refuses(Job::potrf, 3, &Call::a, nullptr);
        refuses(Job::potrf, 5, &Call::infos, nullptr);
        refuses(Job::potrf, 6, &Call::count, -1);
        refuses(Job::potrf_vbatched, 6, &Call::count, -1);
        refuses(Job::potrf_vbatched_max_nocheck, 7, &Call::n, -1);
        refuses(Job::potrs, 6, &Call::b, nullptr);
        refuses(Job::potrs, 8, &Call::count, -1);
        refuses(Job::posv, 8, &Call::infos, nullptr);
        refuses(Job::posv, 9, &Call::count, -1);
    });
}
