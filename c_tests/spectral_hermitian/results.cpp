// The drivers' eigenvalues and eigenvectors.
#include <cmath>

#include "spectral_hermitian/problem.hpp"

namespace {

using Doors = std::vector<Door>;

void check_small_orders(const Doors& all) {
    int turn = 0;
    for (const Door& door : all) {
        for (int variant = 0; variant < (quick() || door.is_alias() ? 1 : 12); ++variant)
            Problem(door, 7).vary(door.is_alias() ? 0 : turn++).run();
        // MAGMA leaves mout unset below 2.
        for (const int n : {0, 1, 2})
            if (!(on_peer() && n < 2) && !(quick() && door.is_alias()))
                Problem(door, n).vary(turn++).run();
    }
}

void check_large_order(const Doors& all) {
    int turn = 0;
    for (const Door& door : all) {
        if (door.is_alias() || (quick() && !door.has("vdx"))) continue;
        for (int k = 0; k < sized(3, 1); ++k, turn += 5)
            Problem(door, large_order()).vary(turn).run();
    }
}

void check_spectra(const Doors& all) {
    int turn = 0;
    for (const Spectrum spectrum : spectra()) {
        NOTE("%s", name_of(spectrum));
        // MAGMA scales the matrix, but not the bounds, and nothing in a generalized problem.
        if (on_peer() && (spectrum == Spectrum::huge || spectrum == Spectrum::tiny)) continue;
        // It leaves a cluster out of order, and gvdx gives wrong vectors for the identity.
        if (on_peer() && (spectrum == Spectrum::clustered || spectrum == Spectrum::identity)) {
            ++turn;
            continue;
        }
        Problem(find_door(all, "evd_gpu"), large_order(), spectrum).vary(turn++ % 2).run();
        if (quick()) continue;
        for (const int n : {19, large_order()}) {
            for (const int variant : {0, 1, 8})
                Problem(find_door(all, "evdx"), n, spectrum).vary(variant).run();
            Problem problem(find_door(all, "gvdx"), n, spectrum);
            problem.vary(turn % 6);
            // A product with B would overflow.
            if (spectrum == Spectrum::huge) problem.call.itype = 1;
            problem.run();
        }
    }
}

void check_scaled_pencils(const Doors& all) {
    const Door& door = find_door(all, "gvdx");
    const int reach = door.precision.real_size == sizeof(float) ? 120 : 1012;
    for (int variant = 0; variant < sized(6, 1); ++variant)
        for (const int exponent : {reach, 1 - reach}) {
            NOTE("B near 2^%d", exponent);
            Problem problem(door, variant % 3 == 0 ? large_order() : 11);
            problem.vary(variant).b = positive_definite(door.precision, problem.call.n, exponent);
            const int of_a = problem.call.itype == 1 ? exponent : -exponent;
            assign(problem.a, times(std::ldexp(1, of_a), problem.a));
            problem.run();
        }
}

// D A D and D B D have the eigenvalues of A and B.
void check_graded_pencil(const Doors& all) {
    const Door& door = find_door(all, "gvd");
    const int reach = door.precision.real_size == sizeof(float) ? 50 : 480;
    for (const int n : {9, large_order()}) {
        Problem problem(door, n);
        problem.run();
        const HostArray plain = problem.after.w;
        const auto power = [&](int i) { return std::ldexp(1, reach * (i % 3 - 1)); };
        for (HostArray* matrix : {&problem.a, &problem.b}) {
            const Dense values(*matrix);
            for (int j = 0; j < n; ++j)
                for (int i = 0; i < n; ++i) {
                    const double factor = power(i) * power(j);
                    matrix->set(i, j, {factor * values(i, j).re, factor * values(i, j).im});
                }
        }
        CHECK_EQ(problem.attempt(), 0);
        CHECK(within_threshold(residual_ratio(plain, problem.after.w)));
    }
}

void check_bounds(const Doors& all) {
    struct Case {
        double vl, vu;
        int il, iu;
    };
    for (const int n : {5, large_order()})
        for (const Case it : {Case{1, 3, 2, 3},
                              {2.25, 2.5, 3, 2},
                              {-INFINITY, 1, 1, 1},
                              {n - 1.0, INFINITY, n, n},
                              {-2, -1, 1, 0}}) {
            Problem problem(find_door(all, "evdx_gpu"), n, Spectrum::zero);
            // A solver may scale by the norm, which is exact only for a power of 2.
            for (int i = 0; i < n; ++i) problem.a.set(i, i, i == 0 ? 256 : n - i);
            Call& call = problem.call;
            call.range = MagmaRangeV, call.vl = it.vl, call.vu = it.vu, call.il = it.il,
            call.iu = it.iu;
            problem.picks_bounds = false;
            problem.run();
        }
}

void check_imaginary_diagonal(const Doors& all) {
    for (const char* ending : {"evd_gpu", "gvd"})
        for (const int n : {1, 6, large_order()}) {
            Problem problem(find_door(all, ending), n);
            problem.run();
            const HostArray clean = problem.after.w;
            for (HostArray* matrix : {&problem.a, &problem.b}) {
                const Dense values(*matrix);
                for (int i = 0; i < values.rows; ++i)
                    matrix->set(i, i, {values(i, i).re, i % 2 ? NAN : 1e30});
            }
            CHECK_EQ(problem.attempt(), 0);
            CHECK(within_threshold(residual_ratio(clean, problem.after.w)));
        }
}

}  // namespace

TEST_SDCZ(every_driver_on_small_matrices) { check_small_orders(doors<T>()); }

TEST_SDCZ(drivers_on_large_matrices) { check_large_order(doors<T>()); }

TEST_SDCZ(hard_spectra) { check_spectra(doors<T>()); }

TEST_SDCZ(pencils_near_the_ends_of_the_range) {
    ours_only("MAGMA does not scale a generalized problem");
    check_scaled_pencils(doors<T>());
}

TEST_SDCZ(a_graded_pencil_keeps_its_small_entries) { check_graded_pencil(doors<T>()); }

TEST_DZ(an_interval_holds_its_upper_bound_and_not_its_lower) {
    ours_only("MAGMA includes the lower bound");
    check_bounds(doors<T>());
}

TEST_CZ(imaginary_parts_of_the_diagonal_are_ignored) {
    ours_only("MAGMA's norm reads them");
    check_imaginary_diagonal(doors<T>());
}

TEST(orders_of_many_blocks) {
    if (quick()) skip("too slow for a memory checker");
    Problem(find_door(doors<double>(), "evd_gpu"), 600).run();
    Problem(find_door(doors<double>(), "gvdx"), 300).vary(3).run();
}

// With the workspace of getworksize, the lowest eigenpairs only.
TEST_DZ(as_sirius_calls_them) {
    for (const char* ending : {"gvdx_2stage", "gvdx_2stage_m", "evdx_2stage"}) {
        Problem problem(find_door(doors<T>(), ending), on_peer() ? 300 : large_order());
        problem.call.range = MagmaRangeI, problem.call.il = 1, problem.call.iu = 9;
        problem.picks_bounds = false;
        problem.run();
    }
}

TEST(eight_threads_at_once) {
    ours_only("MAGMA sets the thread count of the whole process");
    in_threads(8, [](int thread) {
        const Door& door = find_door(doors<double>(), thread % 4 < 2 ? "evdx_gpu" : "gvdx");
        for (const int n : {9, sized(large_order(), 3)}) Problem(door, n).vary(thread).run();
    });
}
