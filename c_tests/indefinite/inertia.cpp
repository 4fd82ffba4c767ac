// The inertia, the determinant and the inverse.
#include <cmath>

#include "reference.hpp"

namespace {

Verdict is_inertia(const int* counts, const std::vector<double>& eigenvalues) {
    Inertia expected{};
    for (double value : eigenvalues) ++expected[value > 1e-10 ? 0 : value < -1e-10 ? 1 : 2];
    return {Inertia{counts[0], counts[1], counts[2]} == expected,
            format("got %d, %d, %d, expected %d, %d, %d", counts[0], counts[1], counts[2],
                   expected[0], expected[1], expected[2])};
}

// With a last row and column of zeros if it is singular.
template <class T>
Matrix<T> example(magma_uplo_t uplo, int n, bool is_singular) {
    const auto noise = Matrix<T>::random(n, n);
    return hermitian<T>(uplo, n, [&](int i, int j) {
        return is_singular && i == n - 1 ? Wide(0) : Wide(noise(i, j));
    });
}

}  // namespace

TEST_SDCZ(heinertia_counts_eigenvalues) {
    auto inertia = SDCZ(magmablas_ssiinertia, magmablas_dsiinertia, magmablas_cheinertia,
                        magmablas_zheinertia);
    const Queue queue;
    for (magma_uplo_t uplo : triangles) {
        for (int n : {0, 1, 2, 9, sized(150, 20)}) {
            if (n == 0 && on_peer()) continue;  // MAGMA leaves the counts unset.
            NOTE("%c, n = %d", letter(uplo), n);
            const auto a = example<T>(uplo, n, n == 9);
            const DeviceMatrix<T> da(a);
            Pivots ipiv(n, 1);
            int info;
            REQUIRE(HETRF_GPU(uplo, n, da, da.ld, ipiv.data(), &info) >= 0);
            const DeviceMatrix<int> on_device(ipiv);
            const Pinned<int> pinned(n + 1);
            for (int i = 0; i < n; ++i) pinned.handle[i] = ipiv(i, 0);
            for (int* pivots : {on_device.data(), pinned.handle, ipiv.data()}) {
                if (pivots == ipiv.data() && on_peer()) continue;  // Its kernel reads them.
                const DeviceMatrix<int> counts(Pivots(3, 1));
                CHECK_EQ(inertia(uplo, n, da, da.ld, pivots, counts, queue), 0);
                CHECK(is_inertia(counts.download().data(), lapack_eigenvalues(uplo, a)));
            }
        }
    }
}

TEST_SDCZ(diinertia_counts_real_parts) {
    auto inertia = SDCZ(magmablas_sdiinertia, magmablas_ddiinertia, magmablas_cdiinertia,
                        magmablas_zdiinertia);
    const Queue queue;
    for (int n : {1, 7, sized(300, 20)}) {
        Matrix<T> a(n, n);
        std::vector<double> diagonal;
        for (int i = 0; i < n; ++i) a(i, i) = scalar<T>(diagonal.emplace_back(i % 6 - 2), -9);
        const DeviceMatrix<T> da(a);
        const DeviceMatrix<int> counts(Pivots(3, 1));
        CHECK_EQ(inertia(n, da, da.ld, counts, queue), 0);
        CHECK(is_inertia(counts.download().data(), diagonal));
        CHECK(da.unchanged());
    }
}

TEST_SD(sidi_does_each_job) {
    for (magma_uplo_t uplo : triangles) {
        for (int n : {0, 1, 2, 9, sized(140, 12)}) {
            const bool is_singular = n == 9;
            const auto a = example<T>(uplo, n, is_singular);
            const auto eigenvalues = lapack_eigenvalues(uplo, a);
            double sign = 1, logarithm = 0;
            for (double value : eigenvalues) {
                sign *= std::copysign(1, value);
                logarithm += std::log10(std::fabs(value));
            }
            auto factored = a;
            Pivots ipiv(n, 1);
            int info;
            REQUIRE(HETRF(uplo, n, factored.data(), a.ld, ipiv.data(), &info) >= 0);
            for (int job : {0, 1, 10, 100, 111}) {
                // MAGMA's inverse is wrong.
                if (job % 10 && (is_singular || on_peer())) continue;
                NOTE("%c, n = %d, job = %d", letter(uplo), n, job);
                Matrix<T> f = factored, work(n, 1);
                T det[2] = {77, 77};
                int counts[3] = {-1, -1, -1};
                CHECK_EQ(SD(magma_ssidi, magma_dsidi)(uplo, f.data(), f.ld, n, ipiv.data(), det,
                                                      counts, work.data(), job, &info),
                         0);
                CHECK(job >= 100 ? is_inertia(counts, eigenvalues) : equal(counts[0], -1));
                if (job / 10 % 10 == 0 || is_singular) {
                    CHECK_EQ(det[0], job / 10 % 10 ? 0 : 77);
                } else {
                    CHECK(sign * det[0] >= 1 && sign * det[0] < 10);
                    const double error = std::log10(sign * det[0]) + det[1] - logarithm;
                    CHECK(std::fabs(error) < (is_single<T> ? 1e-2 : 1e-10));
                }
                CHECK(changed_only(job % 10 ? written(uplo) : Region::nothing, factored, f));
                Dense identity(n, n, 0);
                for (int i = 0; i < n; ++i) identity(i, i) = 1;
                if (job % 10) CHECK(solves(uplo, a, whole(uplo, f), identity));
            }
        }
    }
}

TEST(sidi_at_the_ends_of_the_range) {
    ours_only("MAGMA never returns");
    int ipiv[] = {1, 2}, info;
    double det[2], huge[] = {9, 0, 0, -1.5e308}, infinite[] = {INFINITY, 0, 0, 1};
    CHECK_EQ(magma_dsidi(MagmaLower, huge, 2, 2, ipiv, det, nullptr, nullptr, 10, &info), 0);
    CHECK(std::fabs(det[0] + 1.35) < 1e-12 && det[1] == 309);
    CHECK_EQ(magma_dsidi(MagmaLower, infinite, 2, 2, ipiv, det, nullptr, nullptr, 10, &info), 0);
    CHECK(std::isinf(det[0]));
}
