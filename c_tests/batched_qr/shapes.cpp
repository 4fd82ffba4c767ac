// Random members of many shapes and counts.
#include "problem.hpp"

namespace {

template <class T>
void check_shapes(const std::vector<Shape>& all, int count) {
    Queue queue;
    for (const auto& [m, n] : all) {
        // MAGMA's kernel cannot start, and it goes on without workspace.
        if (on_peer() && sizeof(T) == 16 && m == n && n > 24 && n <= 32) continue;
        Problem<T>(random_members<T>(std::min(count, 2), m, n), count).factor(queue).check();
        if (m % 2 == 0) Problem<T>(random_members<T>(1, m, n, 0)).factor(queue).check();
    }
}

std::vector<Shape> squares(int least, int most) {
    if (quick()) return {{least + 8, least + 8}};
    std::vector<Shape> all;
    for (int n = least; n <= most; ++n) all.push_back({n, n});
    return all;
}

}  // namespace

TEST_SDCZ(geqrf_tiny_squares) { check_shapes<T>(squares(0, 16), sized(37, 5)); }

TEST_SDCZ(geqrf_small_squares) { check_shapes<T>(squares(17, 70), sized(3, 1)); }

TEST_SDCZ(geqrf_rectangles) {
    if (quick()) return check_shapes<T>({{0, 3}, {7, 3}, {3, 7}, {9, 42}, {66, 18}}, 2);
    check_shapes<T>({{0, 3},   {3, 0},  {1, 2},   {2, 1},   {1, 16},  {16, 1},  {7, 3},    {3, 7},
                     {16, 15}, {9, 16}, {1, 17},  {17, 1},  {2, 100}, {8, 33},  {9, 42},   {16, 17},
                     {17, 16}, {33, 8}, {25, 90}, {40, 73}, {66, 18}, {65, 97}, {12, 1025}},
                    3);
}

TEST_SDCZ(geqrf_around_each_height_class) {
    std::vector<Shape> all;
    for (int m : {96, 128, 192, 256, 384, 512, 1024})
        if (m <= sized(1024, 96)) all.insert(all.end(), {{m, sized(73, 9)}, {m + 1, sized(32, 9)}});
    check_shapes<T>(all, sized(2, 1));
}

TEST_SDCZ(geqrf_large_members) {
    if (quick()) return check_shapes<T>({{260, 10}}, 1);
    check_shapes<T>({{96, 96}, {128, 128}, {131, 150}, {258, 257}}, 2);
    if (!on_cpu()) check_shapes<T>({{256, 256}, {512, 512}, {530, 600}, {1070, 1060}}, 1);
}

TEST_SDCZ(geqrf_very_tall_members) {
    ours_only("MAGMA makes an illegal memory access");
    if (quick()) return check_shapes<T>({{1025, 9}}, 1);
    check_shapes<T>({{1025, 1}, {1100, 8}, {1100, 9}, {1040, 33}, {2050, 70}, {20001, 3}}, 2);
}

TEST_SDCZ(geqrf_any_count) {
    Queue queue;
    for (int count : testing_batch_counts()) {
        if (on_peer() && (count == 0 || count > 65534)) continue;
        Problem<T>(random_members<T>(3, 2, 2, 0), count).factor(queue).check();
        if (count < 10 || count == 65537)
            Problem<T>(random_members<T>(3, 17, 1, 0), count).factor(queue).check();
    }
}
