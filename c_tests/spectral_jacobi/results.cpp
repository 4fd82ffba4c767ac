// Shapes, spectra and batch counts.

#include <cmath>

#include "problems.hpp"

using namespace jacobi;

namespace {

constexpr Structure general = Structure::general, hermitian = Structure::hermitian;
using Shapes = std::vector<std::pair<int, int>>;

// The CPU has one method for every size, so there the large ones would only cost time.
bool has_kernels() { return !on_cpu() && !quick(); }

void check_shapes(const Solver& solver, const Shapes& shapes) {
    for (const auto& [m, n] : shapes) solver.svd(hard_members(solver.precision, m, n, general));
}

void check_orders(const Solver& solver, const std::vector<int>& orders) {
    for (const int n : orders)
        solver.eigen(hard_members(solver.precision, n, n, hermitian), 0,
                     n % 3 ? MagmaLower : MagmaUpper);
}

void check_jobs(const Solver& solver) {
    Shapes shapes{{7, 4}, {4, 7}};
    if (has_kernels()) shapes.push_back({37, 600});
    for (const auto& [m, n] : shapes) {
        const Members members = hard_members(solver.precision, m, n, general);
        solver.svd(members, 0, MagmaSomeVec, MagmaNoVec);
        solver.svd(members, 0, MagmaNoVec, MagmaVec);
        solver.svd(members, 0, MagmaNoVec, MagmaNoVec);
        if (m >= n) solver.svd(members, 0, MagmaVec, MagmaVec, true);
    }
    for (const int n : {6, has_kernels() ? 131 : 3})
        for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper})
            solver.eigen(hard_members(solver.precision, n, n, hermitian), 0, uplo, MagmaNoVec);
}

// Exact structure, whose rounding errors are not in general position.
void check_patterns(const Solver& solver, int n) {
    using Pattern = double (*)(int, int);
    const Pattern patterns[] = {
        [](int, int) { return 1.0; },
        [](int, int) { return -0.1; },
        [](int i, int j) { return double(i + j == 1); },
        [](int i, int j) { return i == j ? 2.0 : -double(std::abs(i - j) == 1); },
        [](int i, int j) { return i < 2 || j < 2 ? std::cos(i * j) : 0; },
        [](int i, int j) { return 1.0 / (1 + i + j); },
        [](int i, int j) { return std::ldexp(std::sin(1 + i * j), -9 * (i + j)); },
        [](int i, int j) { return double((i + j) % 2); },
        // Wilkinson's matrices, glued: tight clusters.
        [](int i, int j) {
            const double coupling = std::max(i, j) % 21 == 0 ? 1e-7 : 1;
            return i == j ? std::abs(10.0 - i % 21) : std::abs(i - j) == 1 ? coupling : 0;
        },
    };
    Members members;
    for (const Pattern pattern : patterns) {
        HostArray& member = members.emplace_back(solver.precision.matrix(n, n));
        for (int j = 0; j < n; ++j)
            for (int i = 0; i < n; ++i) member.set(i, j, pattern(i, j));
    }
    solver.svd(members), solver.eigen(members);
}

void check_bad_members(const Solver& solver, int n) {
    Members members = random_members(solver.precision, 5, n, n, hermitian);
    members[1].set(n - 1, 0, NAN), members[1].set(0, n - 1, NAN);
    members[3].set(n / 2, n / 2, -INFINITY);
    // Enough to put several in one block.
    const int count = n < 8 ? sized(1000, 5) : 0;
    solver.svd(members, count), solver.eigen(members, count);
}

void check_counts(const Solver& solver) {
    const Members tall = hard_members(solver.precision, 3, 2, general);
    const Members square = hard_members(solver.precision, 3, 3, hermitian);
    for (const int count : has_kernels() ? testing_batch_counts() : std::vector{1, sized(2000, 4)})
        if (count > 0) solver.svd(tall, count), solver.eigen(square, count);
}

}  // namespace

TEST_SDCZ(eigenvalues_of_larger_members) {
    check_orders(Solver::of<T>(),
                 has_kernels() ? std::vector{64, 65, 128, 129, 200} : std::vector{sized(65, 5)});
}

TEST(members_that_go_one_by_one) {
    const Solver solver = Solver::of<double>();
    if (quick()) skip("it takes large members");
    Members members = random_members(solver.precision, 2, 600, has_kernels() ? 600 : 40, general);
    members[0].set(5, 7, NAN);
    solver.svd(members);
    if (has_kernels()) solver.eigen(random_members(solver.precision, 1, 1025, 1025, hermitian));
}

TEST_SDCZ(each_choice_of_vectors) { check_jobs(Solver::of<T>()); }

TEST_SDCZ(exact_patterns) {
    check_patterns(Solver::of<T>(), 5);
    if (!quick()) check_patterns(Solver::of<T>(), 30);
    if (has_kernels()) check_patterns(Solver::of<T>(), 131);
}

TEST_SDCZ(a_bad_member_spoils_no_other) {
    check_bad_members(Solver::of<T>(), 4);
    if (!quick()) check_bad_members(Solver::of<T>(), has_kernels() ? 140 : 20);
}

TEST_DZ(any_batch_count) { check_counts(Solver::of<T>()); }

TEST(many_large_members_go_in_groups) {
    const Solver solver = Solver::of<float>();
    if (!has_kernels()) skip("only a GPU makes groups");
    solver.svd(random_members(solver.precision, 3, 15000, 4, general), 300);
    solver.eigen(random_members(solver.precision, 3, 130, 130, hermitian), 1030);
}

TEST(eight_threads_at_once) {
    const Solver first = Solver::of<double>();
    const Members members = random_members(first.precision, sized(40, 1), 6, 6, hermitian);
    in_threads(8, [&](int) {
        const Solver solver = Solver::of<double>();
        solver.svd(members), solver.eigen(members);
    });
}

TEST_SDCZ(svd_of_small_members) {
    Shapes shapes{{0, 0}, {0, 3}, {3, 0}, {1, 1}, {2, 2}, {5, 1}, {3, 5}};
    if (!quick()) shapes.insert(shapes.end(), {{1, 5}, {8, 8}, {11, 9}, {16, 16}, {17, 17}});
    check_shapes(Solver::of<T>(), shapes);
}

TEST_SDCZ(svd_of_medium_members) {
    check_shapes(Solver::of<T>(), quick() ? Shapes{{35, 3}} : Shapes{{32, 32}, {33, 47}, {65, 65}});
}

TEST_SDCZ(svd_of_members_too_long_for_registers) {
    check_shapes(Solver::of<T>(), {{1030, sized(5, 2)}});
    if (has_kernels()) check_shapes(Solver::of<T>(), {{9, 7000}, {128, 128}, {131, 133}});
}

TEST_SDCZ(eigenvalues_of_small_members) {
    check_orders(Solver::of<T>(), quick() ? std::vector{0, 1, 2, 9}
                                          : std::vector{0, 1, 2, 3, 4, 7, 12, 16, 17, 32, 33});
}
