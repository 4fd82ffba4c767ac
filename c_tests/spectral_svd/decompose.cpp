// The results of gesvd and gesdd.

#include <cmath>

#include "checks.hpp"

namespace {

constexpr magma_vec_t jobs[] = {MagmaNoVec, MagmaSomeVec, MagmaAllVec, MagmaOverwriteVec};
// From these orders on a GPU computes the vectors, and the values alone.
template <class T>
constexpr int vectors_on_gpu = is_complex<T> ? 160 : 224;
template <class T>
constexpr int values_on_gpu = is_complex<T> ? 224 : 320;

using Shapes = std::vector<std::pair<int, int>>;

void check_every_job(const Driver& driver, int m, int n) {
    const HostArray a = driver.with_spectrum(Spectrum::random, m, n);
    for (const magma_vec_t jobu : jobs)
        for (const magma_vec_t jobvt : jobs)
            if (driver.is_gesdd ? jobu == jobvt
                                : jobu != MagmaOverwriteVec || jobvt != MagmaOverwriteVec)
                check_svd(driver, a, jobu, jobvt);
}

void check_small_shapes(const Driver& driver) {
    Shapes shapes = {{0, 3}, {3, 0}, {1, 1}, {4, 3}, {2, 5}};
    if (!quick())
        shapes.insert(shapes.end(), {{0, 0},
                                     {1, 7},
                                     {7, 1},
                                     {2, 2},
                                     {33, 33},
                                     {49, 30},
                                     {50, 30},
                                     {30, 49},
                                     {30, 50},
                                     {130, 9}});
    for (const auto& [m, n] : shapes) check_every_job(driver, m, n);
}

void check_spectra(const Driver& driver, const Shapes& shapes, magma_vec_t job) {
    for (const auto& [m, n] : shapes)
        for (const Spectrum spectrum : spectra()) {
            NOTE("%s", name_of(spectrum));
            check_svd(driver, driver.with_spectrum(spectrum, m, n), job, job);
        }
}

// Exactly singular matrices have no polar factor that an iteration could converge to.
void check_exactly_singular(const Driver& driver, int n) {
    const Dense random = driver.with_spectrum(Spectrum::random, n, n);
    const auto check_with = [&](const char* name, const auto& entry) {
        NOTE("%s", name);
        HostArray a = driver.matrix(n, n);
        Dense entries = random;
        for (int j = 0; j < n; ++j)
            for (int i = 0; i < n; ++i) entries(i, j) = entry(i, j);
        assign(a, entries);
        check_svd(driver, a);
    };
    check_with("ones", [](int, int) { return Wide(1); });
    check_with("one entry", [](int i, int j) { return Wide(i == 1 && j == 2); });
    check_with("a shift", [](int i, int j) { return Wide(i + 1 == j); });
    check_with("a zero column", [&](int i, int j) { return j == 1 ? Wide() : random(i, j); });
    check_with("two equal rows", [&](int i, int j) { return random(std::max(i, 1), j); });
}

}  // namespace

TEST_SDCZ(gesvd_does_every_job) { check_small_shapes(gesvd<T>()); }

TEST_SDCZ(gesdd_does_every_job) { check_small_shapes(gesdd<T>()); }

TEST_SDCZ(svd_of_hard_small_matrices) {
    const Shapes shapes =
        quick() ? Shapes{{6, 5}} : Shapes{{1, 1}, {2, 2}, {40, 40}, {70, 35}, {35, 45}};
    check_spectra(gesvd<T>(), shapes, MagmaAllVec);
    check_spectra(gesdd<T>(), shapes, MagmaNoVec);
    check_exactly_singular(gesdd<T>(), sized(37, 4));
}

TEST_SDCZ(svd_of_hard_large_matrices) {
    if (quick()) skip("the matrices must be large enough for a GPU");
    check_spectra(gesdd<T>(), {{vectors_on_gpu<T>, vectors_on_gpu<T>}}, MagmaSomeVec);
    check_exactly_singular(gesvd<T>(), vectors_on_gpu<T>);
}

TEST_DZ(svd_on_both_sides_of_the_crossovers) {
    if (quick()) skip("the matrices must be large enough for a GPU");
    const auto check = [](const Driver& driver, int m, int n, magma_vec_t jobu, magma_vec_t jobvt,
                          Spectrum spectrum = Spectrum::random) {
        check_svd(driver, driver.with_spectrum(spectrum, m, n), jobu, jobvt);
    };
    const int n = vectors_on_gpu<T>;
    check(gesdd<T>(), n - 1, n - 1, MagmaAllVec, MagmaAllVec);
    check(gesdd<T>(), values_on_gpu<T> - 1, values_on_gpu<T> - 1, MagmaNoVec, MagmaNoVec);
    check(gesdd<T>(), values_on_gpu<T>, values_on_gpu<T>, MagmaNoVec, MagmaNoVec);
    check(gesvd<T>(), values_on_gpu<T>, values_on_gpu<T> + 9, MagmaNoVec, MagmaNoVec,
          Spectrum::graded);
    check(gesdd<T>(), n + 1, n, MagmaOverwriteVec, MagmaOverwriteVec);
    check(gesdd<T>(), n, 2 * n, MagmaOverwriteVec, MagmaOverwriteVec, Spectrum::rank_deficient);
    check(gesvd<T>(), n + 30, n, MagmaAllVec, MagmaNoVec);
    check(gesvd<T>(), n + 30, n, MagmaNoVec, MagmaOverwriteVec, Spectrum::graded);
    check(gesvd<T>(), n, n + 30, MagmaSomeVec, MagmaAllVec);
    // QR on the GPU, and the SVD of its triangle on the host.
    check(gesdd<T>(), 8000, 80, MagmaSomeVec, MagmaSomeVec);
}

TEST(svd_of_order_600) {
    if (quick()) skip("it is large");
    check_svd(gesdd<double>(), Matrix<double>::random(600, 600));
}

TEST_SDCZ(svd_with_entries_at_the_ends_of_the_range) {
    ours_only("MAGMA's result depends on its host LAPACK");
    using Limits = std::numeric_limits<Real<T>>;
    for (const Real<T> entry : {Limits::max() / 4, 4 * Limits::denorm_min()}) {
        Matrix<T> a(2, 2);
        a(0, 0) = a(0, 1) = a(1, 0) = a(1, 1) = scalar<T>(entry);
        Call call(gesdd<T>(), a, MagmaAllVec, MagmaAllVec);
        REQUIRE(call.run() == 0);
        const Dense s = call.s;
        CHECK(std::fabs(s(0, 0).re / entry - 2) <= 8 * Limits::epsilon());
        CHECK(s(1, 0).re / entry <= 8 * Limits::epsilon());
        CHECK(has_orthonormal_columns(call.u));
        CHECK(has_orthonormal_columns(call.vt));
    }
}

TEST(svd_in_eight_threads) {
    ours_only("MAGMA's host LAPACK need not be safe in threads");
    in_threads(8, [](int thread) {
        const int n = sized(thread % 2 ? 30 : vectors_on_gpu<double>, 4);
        check_svd(gesdd<double>(), Matrix<double>::random(n + thread, n));
    });
}
