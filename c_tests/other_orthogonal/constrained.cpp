// ggrqf and gglse.
#include "reference.hpp"

namespace {

template <class T>
struct Problem {
    Problem(int m, int n, int p)
        : a(Matrix<T>::random(m, n)),
          b(Matrix<T>::random(p, n, 1)),
          c(Matrix<T>::random(m, 1)),
          d(Matrix<T>::random(p, 1)),
          x(n, 1) {}

    int solve() {
        return with_workspace<T>([&](T* work, int lwork, int* info) {
            GGLSE(a.rows, a.cols, b.rows, a.data(), a.ld, b.data(), b.ld, c.data(), d.data(),
                  x.data(), work, lwork, info);
        });
    }

    Matrix<T> a, b, c, d, x;
};

double squares_from(int first, const Dense& v) {
    double total = 0;
    for (int i = first; i < v.rows; ++i) total += v(i, 0).re * v(i, 0).re + v(i, 0).im * v(i, 0).im;
    return total;
}

}  // namespace

TEST_SDCZ(ggrqf_factors_both) {
    const int sizes[][3] = {{0, 0, 0}, {0, 3, 2},  {3, 0, 4},     {2, 3, 0},      {1, 1, 1},
                            {9, 4, 6}, {5, 20, 8}, {70, 65, 140}, {135, 150, 130}};
    for (const auto& size : sizes) {
        const int m = size[0], p = size[1], n = size[2];
        if (n > sized(140, 8)) continue;
        NOTE("m = %d, p = %d, n = %d", m, p, n);
        const auto a = Matrix<T>::random(m, n), b = Matrix<T>::random(p, n, 1);
        Matrix<T> rq = a, qr = b, tau_a(std::min(m, n), 1), tau_b(std::min(p, n), 1);
        const auto call = [&](T* work, int lwork, int* info) {
            GGRQF(m, p, n, rq.data(), a.ld, tau_a.data(), qr.data(), b.ld, tau_b.data(), work,
                  lwork, info);
        };
        CHECK_EQ(with_workspace<T>(call), 0);
        CHECK(factors(RQ, a, rq, tau_a));
        CHECK(factors(QR, times_q(RQ, 'R', 'C', rq, tau_a, b), qr, tau_b));
        CHECK(changed_only(Region::entries, a, rq));
        CHECK(changed_only(Region::entries, b, qr));
    }
}

TEST_SDCZ(gglse_agrees_with_lapack) {
    const int sizes[][3] = {{3, 0, 0},  {1, 1, 0},      {1, 1, 1},    {0, 3, 3},
                            {9, 4, 0},  {9, 4, 4},      {9, 6, 2},    {7, 10, 6},
                            {4, 10, 6}, {200, 140, 66}, {1030, 40, 9}};
    for (const auto& [m, n, p] : sizes) {
        if (m > sized(1030, 9)) continue;
        NOTE("m = %d, n = %d, p = %d", m, n, p);
        Problem<T> given(m, n, p);
        // Large diagonals keep the problem well conditioned, so that solutions can be compared.
        for (int j = 0; j < n; ++j) (j < p ? given.b(j, j) : given.a(j - p, j)) = scalar<T>(n + 1);
        auto solved = given;
        CHECK_EQ(solved.solve(), 0);
        CHECK(changed_only(Region::entries, given.c, solved.c));
        CHECK(changed_only(Region::entries, given.x, solved.x));
        if (n == 0) continue;
        Dense c = given.c;
        CHECK(close_to(solved.x, lapack_gglse(given.a, given.b, c, given.d)));
        const double error = squares_from(n - p, solved.c) - squares_from(n - p, c);
        CHECK(within_threshold(std::abs(error) / ((m + n) * c.epsilon * (1 + squares_from(0, c)))));
    }
}

TEST_DZ(gglse_meets_its_constraints_as_closely_as_lapack) {
    if (quick()) skip("small problems differ by chance");
    ours_only("MAGMA does not correct its solution");
    const Problem<T> given(90, 100, 80);
    auto solved = given;
    CHECK_EQ(solved.solve(), 0);
    const auto miss = [&](const Dense& x) {
        return norm1(sum(1, given.d, -1, product(given.b, x)));
    };
    Dense c = given.c;
    CHECK(miss(solved.x) < miss(lapack_gglse(given.a, given.b, c, given.d)));
}

TEST_SDCZ(gglse_reports_missing_rank) {
    ours_only("MAGMA divides by zero");
    Problem<T> dependent(6, 4, 2), undetermined(6, 4, 2);
    for (int j = 0; j < 4; ++j) dependent.b(1, j) = scalar<T>(0);
    undetermined.a = narrowed<T>(undetermined.a, 0);
    CHECK_EQ(dependent.solve(), 1);
    CHECK_EQ(undetermined.solve(), 2);
}
