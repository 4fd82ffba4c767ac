// Singular, NaN and extremely scaled members among good ones.
#include "members.hpp"

// Every second member is one of `hard`. `check_hard` gets its index and its info.
static void factor_among_good(const Getrf& getrf, bool is_pivoted, const Members& hard,
                              Callback<const Factoring&, int, int> check_hard) {
    Members members;
    for (const HostArray& a : hard) {
        members.push_back(a);
        members.push_back(getrf.random(a.rows, a.cols, is_pivoted));
    }
    const Queue queue;
    Factoring factoring(members);
    CHECK_EQ(getrf.call(factoring, is_pivoted, queue), 0);
    const std::vector<int> infos = factoring.finish(is_pivoted);
    for (int index = 0; index < factoring.count; index += 2) {
        NOTE("%d x %d, pivoted = %d, hard member %d", factoring.m, factoring.n, is_pivoted,
             index / 2);
        check_hard(factoring, index, infos[index]);
        CHECK(factoring.is_factored(index + 1, is_pivoted));
        CHECK_EQ(infos[index + 1], 0);
    }
}

static std::vector<std::pair<int, int>> shapes() {
    std::vector<std::pair<int, int>> all;
    for (int n : typical_orders()) all.emplace_back(n, n);
    if (!quick()) all.insert(all.end(), {{300, 20}, {9000, 6}, {9, 12}});
    return all;
}

// Their elimination does not round, and is full of ties.
static void check_exact_members(const Getrf& getrf) {
    ours_only("MAGMA's kernels break ties and go on after a zero pivot in their own ways");
    for (const auto& [m, n] : shapes()) {
        Members hard = getrf.random_batch(5, m, n);
        // Only its last bits set one entry of the first column above the others.
        const double above_one = 1 + std::ldexp(1, getrf.real_size == 4 ? -23 : -52);
        for (int j = 0; j < n; ++j) {
            for (int i = 0; i < m; ++i) {
                hard[0].set(i, j, 0);
                hard[1].set(i, j, 1);
                hard[2].set(i, j, (1 << i % 3) * (1 + j % 2));
                hard[3].set(i, j, (i + j == m - 1 || i == j / 2) && j != n / 2);
                hard[4].set(i, j, j > 0 ? 0 : i == m - 2 ? -above_one : 1);
            }
        }
        factor_among_good(getrf, true, hard, [](const Factoring& f, int index, int info) {
            CHECK(agrees_with_lapack(f.a.source(index), info, Pivots(f.pivots.downloaded(index))));
            CHECK(f.is_factored(index, true));
        });
    }
}

TEST_SDCZ(singular_members_get_lapacks_pivots) { check_exact_members(Getrf::of<T>()); }

static void check_zero_columns(const Getrf& getrf, bool is_pivoted) {
    for (int n : typical_orders()) {
        const int columns[] = {0, n / 2, n - 1};
        Members hard = getrf.random_batch(3, n, n, is_pivoted);
        for (int k = 0; k < 3; ++k) {
            for (int i = 0; i < n; ++i)
                for (int j : {columns[k], n - 1}) hard[k].set(i, j, 0);
        }
        factor_among_good(getrf, is_pivoted, hard, [&](const Factoring& f, int index, int info) {
            CHECK_EQ(info, columns[index / 2] + 1);
            if (!on_peer()) CHECK(f.is_factored(index, is_pivoted));
        });
    }
}

TEST_SDCZ(info_is_the_first_zero_pivot) {
    check_zero_columns(Getrf::of<T>(), true);
    if (!on_peer()) check_zero_columns(Getrf::of<T>(), false);
}

static void check_not_finite(const Getrf& getrf, bool is_pivoted) {
    ours_only("MAGMA's pivots may leave their range");
    for (const auto& [m, n] : shapes()) {
        Members hard = getrf.random_batch(4, m, n, is_pivoted);
        for (int k = 0; k < 4; ++k) {
            for (int i = k < 2 ? 0 : m - 1; i < m; ++i) hard[k].set(i, 1, k % 2 ? NAN : INFINITY);
        }
        factor_among_good(getrf, is_pivoted, hard, [&](const Factoring& f, int index, int info) {
            CHECK_EQ(info, 0);
            if (is_pivoted) CHECK(pivots_in_range(Pivots(f.pivots.downloaded(index)), f.m));
            CHECK(!std::isfinite(norm1(f.a.downloaded(index))));
        });
    }
}

TEST_SDCZ(nan_and_infinity_stay_in_their_member) {
    check_not_finite(Getrf::of<T>(), true);
    if (!quick()) check_not_finite(Getrf::of<T>(), false);
}

static Wide times_power(Wide value, int exponent) {
    return {std::ldexp(value.re, exponent), std::ldexp(value.im, exponent)};
}

// Scaling columns by powers of two scales only U, so it can be undone before the check.
static void check_scaled(const Getrf& getrf, bool is_pivoted) {
    ours_only("MAGMA multiplies by the pivot's reciprocal");
    const int largest = getrf.real_size == 4 ? 127 : 1023;
    for (int n : typical_orders()) {
        const std::vector<std::pair<int, int>> columns_and_exponents = {
            {n, largest - 10}, {n, largest / 2 + 2}, {n, -largest / 2 - 8},
            {n, 8 - largest},  {1, largest - 3},     {1, -largest - 10}};
        Members plain = getrf.random_batch(6, n, n, is_pivoted);
        // Whole numbers survive as subnormal ones, whose reciprocals overflow.
        for (int i = 0; i < n; ++i)
            for (int k : {4, 5}) plain[k].set(i, 0, Wide((i + 3) % 4, i % 2));
        Members hard = plain;
        for (int k = 0; k < 6; ++k) {
            const auto [columns, exponent] = columns_and_exponents[k];
            const Dense a = plain[k];
            for (int j = 0; j < columns; ++j)
                for (int i = 0; i < n; ++i) hard[k].set(i, j, times_power(a(i, j), exponent));
        }
        factor_among_good(getrf, is_pivoted, hard, [&](const Factoring& f, int index, int info) {
            const auto [columns, exponent] = columns_and_exponents[index / 2];
            Dense factors = f.a.downloaded(index);
            for (int j = 0; j < columns; ++j)
                for (int i = 0; i <= j; ++i) factors(i, j) = times_power(factors(i, j), -exponent);
            const Pivots pivots(f.pivots.downloaded(index));
            CHECK_EQ(info, 0);
            CHECK(is_lu(plain[index / 2], factors, is_pivoted ? pivots.data() : nullptr));
        });
    }
}

TEST_SDCZ(entries_near_overflow_and_underflow) {
    check_scaled(Getrf::of<T>(), true);
    if (!quick()) check_scaled(Getrf::of<T>(), false);
}
