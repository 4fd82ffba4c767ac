// Factoring members of one shape.
#include "members.hpp"

using Shapes = std::vector<std::pair<int, int>>;

static void check_getrf(const Getrf& getrf, bool is_pivoted, const Members& members,
                        int total = -1) {
    const Queue queue;
    Factoring factoring(members, total);
    NOTE("pivoted = %d, count = %d", is_pivoted, factoring.count);
    CHECK_EQ(getrf.call(factoring, is_pivoted, queue), 0);
    factoring.check(is_pivoted);
}

static void check_shapes(const Getrf& getrf, bool is_pivoted, int count, const Shapes& shapes) {
    for (const auto& [m, n] : shapes) {
        const int padding = m > 0 && (m + n) % 8 == 0 ? 0 : default_padding;
        check_getrf(getrf, is_pivoted, getrf.random_batch(count, m, n, is_pivoted, padding));
    }
}

static Shapes squares(const std::vector<int>& orders) {
    Shapes shapes;
    for (int n : orders) shapes.emplace_back(n, n);
    return shapes;
}

static Shapes small_squares() {
    if (quick()) return squares({0, 1, 4, 7, 16, 30, 40});
    Shapes shapes;
    for (int n = 0; n <= 70; ++n) shapes.emplace_back(n, n);
    return shapes;
}

TEST_SDCZ(getrf_of_every_small_order) {
    check_shapes(Getrf::of<T>(), true, sized(5, 2), small_squares());
}

TEST_SDCZ(getrf_nopiv_of_every_small_order) {
    check_shapes(Getrf::of<T>(), false, sized(3, 1), small_squares());
}

TEST_SDCZ(getrf_of_larger_orders) {
    check_shapes(Getrf::of<T>(), true, sized(2, 1),
                 quick() ? squares({67}) : squares({96, 97, 128, 129, 256, 257}));
    if (!quick() && !on_cpu()) check_shapes(Getrf::of<T>(), true, 1, squares({512, 513, 1030}));
}

TEST_SDCZ(getrf_nopiv_of_larger_orders) {
    if (quick()) return check_shapes(Getrf::of<T>(), false, 1, {{66, 66}});
    check_shapes(Getrf::of<T>(), false, 2, squares({128, 129, on_cpu() ? 200 : 530}));
}

static Shapes rectangles() {
    if (quick()) return {{0, 3}, {3, 0}, {5, 2}, {2, 7}, {37, 3}, {3, 70}};
    return {{0, 3},   {3, 0},    {1, 9},   {9, 1},    {5, 2},    {2, 7},
            {32, 5},  {5, 32},   {33, 5},  {5, 33},   {31, 64},  {64, 31},
            {65, 64}, {20, 300}, {1, 200}, {70, 131}, {131, 70}, {200, 1}};
}

TEST_SDCZ(getrf_of_rectangles) { check_shapes(Getrf::of<T>(), true, sized(3, 2), rectangles()); }

TEST_SDCZ(getrf_nopiv_of_rectangles) {
    check_shapes(Getrf::of<T>(), false, sized(3, 1), rectangles());
}

// Each doubling of the height changes the panels' width, or the kernel.
static Shapes tall_shapes() {
    if (quick()) return {{260, 18}, {8200, 2}};
    return {{256, 40},  {257, 40},  {512, 40},  {513, 40},  {1024, 36}, {1025, 36},
            {2048, 18}, {2049, 18}, {4096, 10}, {4097, 10}, {9000, 9},  {3, 2049}};
}

TEST_SDCZ(getrf_of_tall_members) {
    ours_only("MAGMA prints a warning above 2048 rows");
    check_shapes(Getrf::of<T>(), true, sized(2, 1), tall_shapes());
}

TEST_SDCZ(getrf_nopiv_of_tall_members) {
    ours_only("MAGMA prints a warning above 2048 rows");
    check_shapes(Getrf::of<T>(), false, 1,
                 quick() ? Shapes{{8200, 1}} : Shapes{{600, 40}, {9000, 9}});
}

static void check_counts(const Getrf& getrf) {
    for (int count : testing_batch_counts()) {
        if (count == 0 && on_peer()) continue;
        check_getrf(getrf, true, getrf.random_batch(7, 3, 3, true, 0), count);
        if (count < 70000) check_getrf(getrf, false, getrf.random_batch(7, 2, 2, false), count);
    }
    // These go through a block's panel, the fused update and the interchanges.
    if (quick() || on_cpu()) return;
    check_getrf(getrf, true, getrf.random_batch(7, 33, 2, true, 0), 65537);
    check_getrf(getrf, true, getrf.random_batch(7, 2, 70, true, 0), 65537);
    check_getrf(getrf, true, getrf.random_batch(7, 70, 70), 2500);
}

TEST_SDCZ(getrf_of_any_batch_count) { check_counts(Getrf::of<T>()); }
