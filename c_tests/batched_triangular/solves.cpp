// trsm, trmm and trsv.

#include <cmath>

#include "batched_triangular/triangles.hpp"

namespace {

// B's shape for a triangle of that order.
Shape shape_for(Variant variant, int order, int sides) {
    return variant.side == 'L' ? Shape{order, sides} : Shape{sides, order};
}

// An order and a number of right-hand sides for each kernel, and for halving above the small one.
std::vector<Shape> each_method() {
    return {{3, 1}, {7, 9}, {13, 1}, {sized(70, 35), 1}, {sized(70, 35), sized(19, 5)}};
}

void check_variants(TriangularRoutines routines, bool solves) {
    Queue queue;
    int turn = 0;
    for (const auto [order, sides] : each_method())
        for (int index = 0; index < variants; ++index)
            if (is_sampled(turn++))
                TriangularProblem(routines, solves, variant(index),
                                  uniform(shape_for(variant(index), order, sides), sized(2, 1)))
                    .check(queue);
}

void check_orders(TriangularRoutines routines, bool solves) {
    Queue queue;
    int turn = 0;
    for (int order = 0; order <= sized(70, 8); order += sized(1, 4))
        for (int sides : {1, order % 5, order}) {
            const Variant it = variant(turn += 5);
            Layout layout = uniform(shape_for(it, order, sides), 2);
            if (order % 4 == 0 && order * sides > 0) layout.padding = 0;
            TriangularProblem(routines, solves, it, layout).check(queue);
        }
}

void check_large(TriangularRoutines routines) {
    std::vector<Shape> sizes = {{128, 65}, {129, 3}, {129, 4},  {256, 17}, {257, 16},
                                {300, 1},  {520, 2}, {5, 1025}, {37, 1025}};
    if (!on_cpu()) sizes.push_back({2049, 1});
    if (quick()) sizes = {{67, 9}};
    Queue queue;
    int turn = 0;
    for (const auto [order, sides] : sizes) {
        for (bool solves : {true, false}) {
            const Variant it = variant(turn += 7);
            TriangularProblem(routines, solves, it, uniform(shape_for(it, order, sides), 1))
                .check(queue);
        }
    }
}

void check_counts(TriangularRoutines routines) {
    Queue queue;
    int turn = 0;
    for (int count : testing_batch_counts()) {
        // A large batch takes one kernel, and a small one all.
        for (int kind = 0; kind < 3; ++kind, ++turn) {
            if (count > 9 && kind != count % 3) continue;
            const Layout layout = repeated(shape_for(variant(turn), 2, kind == 0 ? 1 : 2), count);
            TriangularProblem(routines, kind < 2, variant(turn), layout).check(queue);
        }
    }
    // So many systems that each has one team of threads, however tall it is.
    if (!quick() && !on_cpu())
        TriangularProblem(routines, true, variant(0), repeated({37, 1}, 2500)).check(queue);
}

void check_variable_sizes(TriangularRoutines routines) {
    Queue queue;
    int turn = 0;
    for (const auto [order, sides] : each_method())
        for (bool solves : {true, false})
            for (Form form : variable_forms) {
                const Variant it = variant(5 * turn);
                if (!is_sampled(turn++) && (quick() || order > 7)) continue;
                const Layout layout = {{shape_for(it, order / 2, sides), shape_for(it, 0, sides),
                                        shape_for(it, order, (sides + 1) / 2),
                                        shape_for(it, order, 0), shape_for(it, 1, 1),
                                        shape_for(it, order - 1, sides)}};
                TriangularProblem(routines, solves, it, layout).check(queue, form);
            }
    TriangularProblem(routines, true, variant(0), {{{0, 3}, {0, 0}}}).check(queue, Form::checked);
}

void check_factors(TriangularRoutines routines) {
    Queue queue;
    int turn = 0;
    for (Wide alpha : {Wide(0), Wide(1)})
        for (bool solves : {true, false})
            for (Form form : {Form::fixed, Form::other_fixed})
                TriangularProblem(routines, solves, variant(turn++), uniform({sized(37, 5), 6}),
                                  alpha)
                    .check(queue, form);
}

void check_bad_members(TriangularRoutines routines) {
    Queue queue;
    for (const auto [order, sides] : each_method())
        for (double bad : {0.0, double(NAN)}) {
            if (quick() && bad == 0) continue;
            TriangularProblem problem(routines, true, variant(0), uniform({order, sides}));
            problem.as[1].set(1, 1, bad);
            const Dense x = problem.check(queue, Form::fixed, 1)[1];
            CHECK(!std::isfinite(x(1, 0).re));
            if (!on_peer()) CHECK(std::isfinite(x(0, 0).re));
        }
}

// The reciprocal of this diagonal is out of range, but the solution is near 1.
void check_extreme_diagonals(TriangularRoutines routines) {
    ours_only("MAGMA multiplies by the reciprocal");
    Queue queue;
    const bool is_single = routines.precision.is_single();
    for (const auto [order, sides] : each_method())
        for (int exponent : {is_single ? -140 : -1060, is_single ? 127 : 1023}) {
            NOTE("order %d, %d sides, 2^%d", order, sides, exponent);
            const double unit = std::ldexp(1, exponent);
            TriangularProblem problem(routines, true, variant(0), uniform({order, sides}, 1), 1);
            for (int i = 0; i < order; ++i) {
                for (int j = 0; j <= i; ++j)
                    problem.as[0].set(i, j, i == j ? Wide(1.5 * unit, 1.5 * unit) : 0);
                for (int j = 0; j < sides; ++j) problem.bs[0].set(i, j, {unit, unit});
            }
            const Dense x = problem.check(queue, Form::fixed, 0)[0];
            for (Wide entry : x.entries)
                REQUIRE(within_threshold(4 * std::hypot(entry.re - 2.0 / 3, entry.im) / x.epsilon));
        }
}

using Trsv = Callback<Variant, int, const DeviceArrays&, const DeviceArrays&, int, magma_queue_t>;

void check_trsv(Precision precision, Trsv trsv) {
    Queue queue;
    const auto check = [&](Variant it, int n, int inc, int total) {
        NOTE("%c%c%c, n = %d, inc = %d", it.uplo, it.trans, it.diag, n, inc);
        std::vector<HostArray> as = {precision.matrix(n, n), precision.matrix(n, n)};
        for (HostArray& member : as) make_triangular(member, it.uplo, it.diag);
        DeviceArrays a(as, total), b({precision.vector(n, inc), precision.vector(n, inc)}, total);
        if ((n == 0 || total == 0) && on_peer()) return;
        trsv(it, n, a, b, inc, queue);
        a.download(Region::nothing);
        b.download();
        for (int k : distinct_members({&b}))
            CHECK(is_solution(as_column(b.downloaded(k), inc), 'L', 1,
                              op(it.trans, full_triangular(a.source(k), it.uplo, it.diag)),
                              as_column(b.source(k), inc)));
    };
    int turn = 0;
    for (int n : quick() ? std::vector{0, 6, 33} : std::vector{0, 1, 6, 32, 33, 130})
        for (int index = 0; index < variants; ++index)
            if (variant(index).side == 'L' && is_sampled(turn++))
                check(variant(index), n, on_peer() ? 1 : increments[(index / 6 + n) % 3].y, -1);
    for (int total : {0, sized(65537, 9)}) check(variant(0), 2, 1, total);
}

}  // namespace

TEST_SDCZ(trsm_in_every_variant) { check_variants(triangular_routines<T>(), true); }
TEST_SDCZ(trmm_in_every_variant) { check_variants(triangular_routines<T>(), false); }
TEST_SDCZ(trsm_of_every_order) { check_orders(triangular_routines<T>(), true); }
TEST_SDCZ(trmm_of_every_order) { check_orders(triangular_routines<T>(), false); }
TEST_SDCZ(triangles_large_or_with_many_sides) { check_large(triangular_routines<T>()); }
TEST_SDCZ(triangles_in_any_count) { check_counts(triangular_routines<T>()); }
TEST_SDCZ(triangles_of_variable_sizes) { check_variable_sizes(triangular_routines<T>()); }
TEST_SDCZ(triangles_with_alpha_0_or_1) { check_factors(triangular_routines<T>()); }
TEST_SDCZ(trsm_keeps_a_bad_member_apart) { check_bad_members(triangular_routines<T>()); }
TEST_SDCZ(trsm_with_extreme_diagonals) { check_extreme_diagonals(triangular_routines<T>()); }

TEST_SDCZ(trsv_in_every_variant) {
    check_trsv(precision_of<T>, [](Variant it, int n, const DeviceArrays& a, const DeviceArrays& b,
                                   int inc, magma_queue_t queue) {
        SDCZ(magmablas_strsv_batched, magmablas_dtrsv_batched, magmablas_ctrsv_batched,
             magmablas_ztrsv_batched)(magma_uplo_const(it.uplo), magma_trans_const(it.trans),
                                      magma_diag_const(it.diag), n, a.as<T>(), a.ld, b.as<T>(), inc,
                                      b.count, queue);
    });
}
