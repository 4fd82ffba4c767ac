// Good members of every size, in every number.
#include <algorithm>
#include <cmath>

#include "batched_cholesky/problem.hpp"

namespace {

void run_order(const Doors& doors, Job job, magma_uplo_t uplo, int n, int nrhs = 0) {
    const int padding = (n + (uplo == MagmaUpper)) % 2 ? default_padding : 0;
    Problem problem(doors, job, uplo, nrhs);
    for (int member = 0; member < (n > 70 || quick() ? 2 : 3); ++member) problem.add(n, padding);
    problem.run();
}

void run_orders(const Doors& doors, magma_uplo_t uplo) {
    std::vector<int> orders = {0, 3, 13, 19, 41};
    if (!quick()) orders = {95, 96, 97, 128, 129, 256, 257};
    for (int n = 0; n <= 70 && !quick(); ++n) orders.push_back(n);
    for (int n : orders) run_order(doors, Job::potrf, uplo, n);
}

void run_mixed_orders(const Doors& doors, magma_uplo_t uplo) {
    for (Job job : {Job::potrf_vbatched, Job::potrf_vbatched_max_nocheck})
        for (int most : quick() ? std::vector{0, 3, 35} : std::vector{0, 2, 7, 16, 30, 131}) {
            if (on_peer() && most == 0) continue;
            Problem problem(doors, job, uplo);
            for (int n : {most / 2, 0, most, std::min(most, 1), most * 3 / 4, 0, most / 4})
                problem.add(n, n % 3);
            problem.run();
        }
}

}  // namespace

TEST_DOORS(lower_factors) { run_orders(doors, MagmaLower); }
TEST_DOORS(upper_factors) { run_orders(doors, MagmaUpper); }
TEST_DOORS(lower_factors_of_mixed_orders) { run_mixed_orders(doors, MagmaLower); }
TEST_DOORS(upper_factors_of_mixed_orders) { run_mixed_orders(doors, MagmaUpper); }

// A GPU halves these members, and then their halves.
TEST_DOORS(large_factors) {
    if (quick()) skip("too large");
    Problem(doors, Job::potrf_vbatched, MagmaLower).add(100).add(513).add(300).run();
    if (!on_peer()) Problem(doors, Job::potrf, MagmaUpper).add(513).run();
}

// With more members, a GPU gives each fewer threads.
TEST_DOORS(factors_of_batches_that_fill_a_gpu) {
    if (on_cpu() || quick()) skip("only a GPU treats these differently");
    for (magma_uplo_t uplo : both_triangles)
        for (const auto& [n, count] : {std::pair{20, 9000}, {45, 5000}, {67, 2500}, {150, 700}})
            if (uplo == MagmaLower || !on_peer())
                Problem(doors, Job::potrf, uplo).add(n).add(n).add(n).run(count);
    // MAGMA's zpotrf_batched writes to the other triangle of these.
    if (on_peer()) return;
    for (int n : {512, 513}) Problem(doors, Job::potrf, MagmaLower).add(n).run(70);
}

TEST_DOORS(any_number_of_members) {
    for (int count : testing_batch_counts()) {
        if (on_peer() && (count == 0 || count > 9)) continue;
        const int n = count > 65537 ? 1 : count > 9 ? 2 : 5;
        const Job job = count % 2 ? Job::posv : Job::potrf_vbatched;
        Problem(doors, job, MagmaLower, job == Job::posv).add(n, 0).add(n, 0).add(n, 0).run(count);
        if (count <= 9 || (count == 65537 && !on_cpu()))
            Problem(doors, Job::potrf, MagmaLower).add(17, 0).add(17, 0).run(count);
    }
}

TEST_DOORS(solutions) {
    for (magma_uplo_t uplo : both_triangles)
        for (Job job : {Job::potrs, Job::posv}) {
            if (on_peer() && uplo == MagmaUpper && job == Job::posv) continue;
            for (int n : quick() ? std::vector{3} : std::vector{0, 1, 6, 16, 33, 64, 130})
                for (int nrhs : {1, sized(35, 9)}) run_order(doors, job, uplo, n, nrhs);
            if (quick()) continue;
            run_order(doors, job, uplo, 3, 1025);
            // MAGMA's posv then does not factor.
            if (!on_peer()) run_order(doors, job, uplo, 3, 0);
        }
}

TEST_DOORS(factors_at_the_ends_of_the_range) {
    ours_only("it tests our guards");
    const int top = doors.is_single() ? 126 : 1022;
    const double huge_root = std::ldexp(1, top / 2), tiny_root = std::ldexp(0.5, -top / 2);
    for (magma_uplo_t uplo : both_triangles)
        for (int n : {7, sized(30, 2), sized(70, 35)}) {
            Problem problem(doors, Job::potrf, uplo);
            problem.add(n).grade(huge_root, huge_root).add(n).grade(tiny_root, tiny_root);
            problem.add(n).grade(huge_root, tiny_root).add(n).grade(tiny_root, huge_root).run();
        }
}

TEST_DOORS(work_follows_the_queue_and_is_complete_on_return) {
    const Backlog backlog;
    const int n = 20, count = 3;
    const Pinned<int> infos(count);
    const DeviceMemory<void*> late_pointers(count);
    Problem(doors, Job::posv, MagmaLower, 2).add(n).add(n).add(n).run_with(-1, [&](Call& call) {
        int* const device_infos = call.infos;
        std::fill_n(infos.handle, count, -1);
        backlog.add_to(call.queue);
        magma_copyvector_async(count, sizeof(void*), call.a, 1, late_pointers, 1, call.queue);
        call.a = late_pointers;
        call.infos = infos;
        CHECK_EQ(doors.enter(Job::posv, call), 0);
        CHECK_EQ(std::count(infos.handle, infos.handle + count, 0), count);
        magma_isetvector(count, infos, 1, device_infos, 1, call.queue);
    });
}
