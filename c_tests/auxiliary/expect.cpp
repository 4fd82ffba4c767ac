#include "expect.hpp"

std::vector<Size> sizes() {
    std::vector<Size> all = {{0, 0}, {0, 3}, {3, 0}, {1, 1}, {1, 9}, {9, 1}, {7, 8}, {33, 31}};
    if (quick()) return all;
    all.insert(all.end(), {{255, 32}, {256, 65}, {9, 257}, {1031, 130}, {129, 1025}});
    return all;
}

std::vector<int> orders() {
    return quick() ? std::vector{0, 1, 9, 33} : std::vector{0, 1, 2, 8, 31, 33, 256, 257, 520};
}

Verdict agrees(const Dense& actual, magma_uplo_t part, double roundings,
               Callback<int, int, Wide&> expected) {
    for (int j = 0; j < actual.cols; ++j) {
        for (int i = 0; i < actual.rows; ++i) {
            if (!is_in(part, i, j)) continue;
            Wide want;
            expected(i, j, want);
            const Wide got = actual(i, j);
            if (got.re == want.re && got.im == want.im) continue;
            const double error = modulus({got.re - want.re, got.im - want.im});
            if (error / modulus(want) <= roundings * actual.epsilon) continue;
            return {false, format("entry (%d, %d) is %.17g%+.17gi, expected %.17g%+.17gi", i, j,
                                  got.re, got.im, want.re, want.im)};
        }
    }
    return true;
}
