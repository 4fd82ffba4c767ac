// geev's answers on ordinary and on hard matrices.

#include <cmath>

#include "problem.hpp"

using namespace general;

namespace {

// Beyond the orders from which the multishift iteration, and then a GPU, take over.
constexpr int multishift_order = 192, gpu_order = 512;

bool is_on_gpu() { return on_peer() || !contains(magmars_describe(), "\"backend\":\"cpu\"").ok; }

// One order for each method.
std::vector<int> orders(bool with_gpu = true) {
    if (quick()) return {9};
    return {4, 33, with_gpu && is_on_gpu() ? gpu_order : multishift_order};
}

// On a cyclic shift or a cluster, LAPACK's own residuals grow so with the order.
double allowance_for_structure(int n) { return 1 + std::sqrt(n) / 4; }

template <class Entry>
HostArray matrix_of(const Door& door, int n, const Entry& entry) {
    HostArray a = door.matrix(n, n);
    for (int j = 0; j < n; ++j)
        for (int i = 0; i < n; ++i) a.set(i, j, entry(i, j));
    return a;
}

// H a H for a real reflector H, which hides a's structure from balancing.
HostArray disguised(HostArray a) {
    const int n = a.rows;
    Dense h(n, n, 0);
    for (int j = 0; j < n; ++j)
        for (int i = 0; i < n; ++i) h(i, j) = (i == j) - 2.0 / n;
    assign(a, product(h, product(a, h)));
    return a;
}

void check_every_job(const Door& door, int n) {
    const HostArray a = door.with_spectrum(Spectrum::random, n);
    const Dense expected = n > 0 ? reference_values(a) : Dense(0, 1, 0);
    for (int job = 0; job < 4; ++job) {
        Problem problem(door, a, job & 1, job & 2);
        problem.solve_and_check();
        CHECK(same_values(problem.values(), expected, 100 * n * expected.epsilon));
    }
}

void check_hard_structures(const Door& door, int n) {
    const Dense random = door.with_spectrum(Spectrum::random, n);
    const auto check = [&](const char* name, const HostArray& a) {
        NOTE("%s", name);
        Problem(door, a).solve_and_check(allowance_for_structure(n));
    };
    const auto of = [&](const auto& entry) { return matrix_of(door, n, entry); };
    const HostArray jordan = of([](int i, int j) { return j == i || j == i + 1; });
    check("Jordan block", jordan);
    check("hidden Jordan block", disguised(jordan));
    check("nilpotent", of([&](int i, int j) { return i > j ? random(i, j) : 0; }));
    check("repeated defective pair", of([](int i, int j) {
              return j == i + 2 ? 1 : i / 2 == j / 2 ? j - i : 0;
          }));
    check("two clusters", disguised(of([&](int i, int j) {
              return i == j ? 1 + i % 2 : i < j ? 1e-5 * random(i, j).re : 0;
          })));
    check("cyclic shift", of([&](int i, int j) { return i == (j + 1) % n; }));
    check("ones", of([](int, int) { return 1; }));
    check("skew tridiagonal", of([](int i, int j) { return std::abs(i - j) == 1 ? i - j : 0; }));
    check("weakly coupled swaps", of([&](int i, int j) {
              return (i ^ 1) == j ? 1 : i % 2 == 0 && i == (j + 1) % n ? 1e-9 : 0;
          }));
    check("reducible", of([&](int i, int j) {
              return i != j && (i % 7 == 2 || j % 7 == 3) ? 0 : random(i, j);
          }));
}

// Its eigenvalues are 1 to the last digit, but no sweep makes the entries below them smaller.
void check_nearly_defective(const Door& door, int n) {
    const double below = std::ldexp(1.0, door.is_single() ? -60 : -500);
    const HostArray a = matrix_of(door, n, [&](int i, int j) -> double {
        return i == j + 1 ? below : j == i + 1 ? 1 - (i & 2) : i == j;
    });
    Problem(door, a).solve_and_check(allowance_for_structure(n));
}

// A skew tridiagonal matrix, so small in its middle that a bulge underflows there.
void check_valley(const Door& door, int n) {
    const double depth = door.is_single() ? 100 : 950;
    const HostArray a = matrix_of(door, n, [&](int i, int j) {
        const double height = std::fabs(2.0 * std::min(i, j) / (n - 2) - 1);
        return std::abs(i - j) == 1 ? (j - i) * std::exp2(std::round(depth * (height - 1))) : 0;
    });
    Problem(door, a).solve_and_check();
}

// D⁻¹ A D has A's eigenvalues, but only balancing finds them.
void check_badly_scaled(const Door& door, int n) {
    const Dense a = door.with_spectrum(Spectrum::random, n);
    const int step = door.is_single() ? 5 : 30;
    Problem problem(door, matrix_of(door, n, [&](int i, int j) {
                        const double factor = std::ldexp(1.0, step * (j % 5 - i % 5));
                        return Wide(a(i, j).re * factor, a(i, j).im * factor);
                    }));
    problem.solve_and_check();
    CHECK(same_values(problem.values(), reference_values(a), 1000 * n * a.epsilon));
}

}  // namespace

TEST_SDCZ(geev_does_every_job) {
    for (const int n : {0, 1, 2, 3}) check_every_job(door<T>(), n);
    for (const int n : orders()) check_every_job(door<T>(), n);
}

TEST_SDCZ(geev_m_does_every_job) {
    for (const int n : {0, 1, sized(40, 5)}) check_every_job(door<T>(true), n);
}

TEST_SDCZ(geev_takes_every_spectrum) {
    for (const Spectrum spectrum : spectra()) {
        NOTE("%s", name_of(spectrum));
        for (const int n : orders(is_single<T> == is_complex<T>))
            Problem(door<T>(), door<T>().with_spectrum(spectrum, n))
                .solve_and_check(spectrum == Spectrum::clustered ? allowance_for_structure(n) : 1);
    }
}

TEST_SDCZ(geev_takes_defective_and_stalling_matrices) {
    for (const int n : orders(false))
        if (n < multishift_order || is_single<T> == is_complex<T>)
            check_hard_structures(door<T>(), n);
}

TEST_DZ(geev_takes_defective_and_stalling_matrices_on_a_gpu) {
    ours_only("MAGMA's errors for two clusters and for weakly coupled swaps are over the limit");
    if (quick() || !is_on_gpu()) skip("needs a GPU and time");
    check_hard_structures(door<T>(), gpu_order);
}

TEST_SDCZ(geev_converges_beside_tiny_entries) {
    check_valley(door<T>(), 16);
    for (const int n : {6, 16}) check_nearly_defective(door<T>(), n);
    if (!quick() && !is_complex<T>) check_nearly_defective(door<T>(), multishift_order);
}

TEST_SDCZ(geev_balances) {
    for (const int n : orders(!is_complex<T>)) check_badly_scaled(door<T>(), n);
}

TEST_SDCZ(geev_keeps_the_order_of_a_triangle) {
    const HostArray a =
        matrix_of(door<T>(), 6, [](int i, int j) { return i <= j ? j % 4 - i : 0; });
    Problem problem(door<T>(), a);
    problem.solve_and_check();
    for (int i = 0; i < 6; ++i) CHECK_EQ(problem.values()(i, 0).re, double(i % 4 - i));
}

TEST(geev_at_the_edges_of_its_methods) {
    if (quick()) skip("too slow");
    const Door dgeev = door<double>();
    for (const int n : {multishift_order - 1, gpu_order - 1, 601})
        Problem(dgeev, dgeev.with_spectrum(Spectrum::random, n)).solve_and_check();
}

// As LAPACK's and MAGMA's own testers demand.
TEST_DZ(geev_gives_one_side_the_same_with_or_without_the_other) {
    for (const int n : orders()) {
        const HostArray a = door<T>().with_spectrum(Spectrum::random, n);
        Problem both(door<T>(), a), left(door<T>(), a, true, false), right(door<T>(), a, false);
        for (Problem* problem : {&both, &left, &right}) {
            CHECK_EQ(problem->run(), 0);
            CHECK(same_entries(problem->w, both.w));
        }
        CHECK(same_entries(left.vl, both.vl));
        CHECK(same_entries(right.vr, both.vr));
    }
}

TEST(geev_runs_in_eight_threads) {
    ours_only("MAGMA's geev changes the BLAS's thread count");
    const Door dgeev = door<double>();
    in_threads(8, [&](int thread) {
        const int n = thread < 2 ? orders().back() : 8 + thread;
        Problem(dgeev, dgeev.with_spectrum(Spectrum::random, n)).solve_and_check();
    });
}
