// Singular, indefinite and NaN input, and illegal arguments.
#include <cmath>

#include "cholesky/problem.hpp"

namespace {

using Spoil = Callback<Problem&, int>;

// The routine must report the place k that `spoil` was given.
void check_places(const Door& door, Spoil spoil) {
    const int n = door.is_main ? sized(270, 34) : sized(40, 3);
    for (magma_uplo_t uplo : both_triangles) {
        for (int k : {0, n / 2, n - 1}) {
            if (k != n - 1 && (quick() || on_peer() || !door.is_main)) continue;
            Problem problem(door, uplo, n);
            NOTE("spoilt at %d", k);
            spoil(problem, k);
            problem.run(k + 1);
        }
    }
}

void check_indefinite(const std::vector<Door>& all) {
    for (const Door& door : all) {
        // MAGMA's potf2_gpu counts the place from 0, and its potrf_native can miss it.
        if (on_peer() && (contains(door.name, "potf2").ok || contains(door.name, "native").ok))
            continue;
        if (door.factors() && door.form == Form::cholesky)
            check_places(door, [](Problem& problem, int k) { problem.set(k, k, -0.25); });
    }
}

void check_singular(const std::vector<Door>& all) {
    ours_only("MAGMA misses or misplaces zero pivots");
    for (const Door& door : all) {
        if (door.job != Job::solve && door.job != Job::times_adjoint)
            check_places(door, [](Problem& problem, int k) { problem.clear_row_and_column(k); });
    }
}

void check_nan(const std::vector<Door>& all) {
    ours_only("MAGMA reports success");
    for (const Door& door : all) {
        if (!door.factors() || !door.is_main) continue;
        check_places(door, [](Problem& problem, int k) { problem.set(k, k, NAN); });
        check_places(door, [](Problem& problem, int k) { problem.set(k, k / 3, NAN); });
    }
}

void check_negligible(const std::vector<Door>& all) {
    ours_only("MAGMA misplaces the pivot");
    for (const Door& door : all) {
        if (!door.factors() || door.form == Form::cholesky) continue;
        for (int k : {2, 4}) {
            Problem problem(door, MagmaLower, 5);
            problem.clear_row_and_column(k);
            problem.set(k, k, 1e-20);
            // The factorization never divides by the last pivot.
            problem.run(k == 4 ? 0 : k + 1);
        }
    }
}

void check_illegal(const std::vector<Door>& all) {
    for (const Door& door : all) {
        Problem(door, MagmaUpper, 4).lend([&](Call& legal) {
            const auto refuses = [&](int position, auto member, auto value) {
                Call call = legal;
                call.*member = value;
                CHECK_ILLEGAL(door.name, position, door.enter(call));
                CHECK_EQ(call.info, -position);
            };
            const bool has_diag = door.job == Job::invert_triangle;
            refuses(1, &Call::uplo, MagmaFull);
            if (has_diag) refuses(2, &Call::diag, magma_diag_t(MagmaLower));
            refuses(2 + has_diag, &Call::n, -1);
            refuses(4 + has_diag + door.solves(), &Call::lda, 3);
            if (door.solves()) refuses(3, &Call::nrhs, -1);
            if (door.solves()) refuses(7, &Call::ldb, 3);
            if (door.is_main && !on_peer())
                refuses(3 + has_diag + door.solves(), &Call::a, nullptr);
        });
    }
}

}  // namespace

TEST_SDCZ(an_indefinite_matrix_gives_the_first_bad_minor) { check_indefinite(doors<T>()); }

TEST_SDCZ(a_singular_matrix_gives_the_zero_pivot) { check_singular(doors<T>()); }

TEST_SDCZ(nan_gives_the_first_pivot_that_it_reaches) { check_nan(doors<T>()); }

TEST_SDCZ(ldl_refuses_a_negligible_pivot) { check_negligible(doors<T>()); }

TEST_SDCZ(illegal_arguments) { check_illegal(doors<T>()); }

TEST(illegal_arguments_of_the_expert_routines) {
    const DeviceMatrix<double> a(Matrix<double>::random(4, 4));
    const Queue queue;
    magma_queue_t queues[] = {queue, queue};
    const auto no_mode = magma_mode_t(0);
    int info, bytes = 1024;
    const auto expert = [&](int nb, magma_mode_t mode) {
        return magma_dpotrf_expert_gpu(MagmaLower, 4, a, a.ld, &info, nb, mode);
    };
    CHECK_ILLEGAL("magma_dpotrf_expert_gpu", 6, expert(0, MagmaNative));
    CHECK_ILLEGAL("magma_dpotrf_expert_gpu", 7, expert(32, no_mode));
    const auto with_work = [&](magma_mode_t mode, int nb, int recnb) {
        return magma_dpotrf_expert_gpu_work(MagmaLower, 4, a, a.ld, &info, mode, nb, recnb, nullptr,
                                            &bytes, nullptr, &bytes, nullptr, queues);
    };
    CHECK_ILLEGAL("magma_dpotrf_expert_gpu_work", 6, with_work(no_mode, 32, 32));
    CHECK_ILLEGAL("magma_dpotrf_expert_gpu_work", 7, with_work(MagmaNative, 0, 32));
    CHECK_ILLEGAL("magma_dpotrf_expert_gpu_work", 8, with_work(MagmaNative, 32, 0));
}
