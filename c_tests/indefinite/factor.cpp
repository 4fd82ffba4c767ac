// sytrf and hetrf, and the solves with their factors.
#include <cmath>

#include "reference.hpp"

namespace {

template <class T>
struct Factored {
    Matrix<T> a;
    Pivots ipiv;
    int info;
};

template <class T>
Factored<T> factor(magma_uplo_t uplo, const Matrix<T>& a, bool on_host = false) {
    const Pivots blank(a.rows, 1);
    Factored<T> f{a, blank, -99};
    int status;
    if (on_host) {
        status = HETRF(uplo, a.rows, f.a.data(), a.ld, f.ipiv.data(), &f.info);
        CHECK(changed_only(written(uplo), a, f.a));
    } else {
        const DeviceMatrix<T> da(a);
        status = HETRF_GPU(uplo, a.rows, da, da.ld, f.ipiv.data(), &f.info);
        f.a = da.download(written(uplo));
    }
    CHECK_EQ(status, f.info);
    CHECK(changed_only(Region::entries, blank, f.ipiv));
    return f;
}

template <class T>
Matrix<T> solve(magma_uplo_t uplo, Factored<T>& f, const Matrix<T>& b) {
    const Queue queue;
    const DeviceMatrix<T> da(f.a), db(b);
    int info = -99;
    CHECK_EQ(HETRS_GPU(uplo, b.rows, b.cols, da, da.ld, f.ipiv.data(), db, db.ld, &info, queue), 0);
    CHECK_EQ(info, 0);
    CHECK(da.unchanged());
    return db.download();
}

// Both our solve and LAPACK's must be able to use the factors.
template <class T>
Factored<T> check_regular(magma_uplo_t uplo, const Matrix<T>& a, bool on_host, int nrhs = 3) {
    NOTE("%c, n = %d, %s", letter(uplo), a.rows, on_host ? "host" : "device");
    auto f = factor(uplo, a, on_host);
    CHECK_EQ(f.info, 0);
    REQUIRE(factors(uplo, a, f.a, f.ipiv));
    const auto b = Matrix<T>::random(a.rows, nrhs);
    // MAGMA's solve has a case of its own, with one right-hand side.
    if (!on_peer()) CHECK(solves(uplo, a, solve(uplo, f, b), b));
    CHECK(solves(uplo, a, lapack_solve(uplo, f.a, f.ipiv, b), b));
    return f;
}

}  // namespace

TEST_SDCZ(hetrf_random) {
    for (magma_uplo_t uplo : triangles) {
        for (int n : {0, 1, 2, 3, 17, 70, 127, 128, 129, 130, 259}) {
            if (n > sized(259, 70) || (on_peer() && n > 127)) break;
            const auto a = random_hermitian<T>(uplo, n);
            const auto f = check_regular(uplo, a, n % 2 == 1);
            // In single precision, rounding may tip a close choice. MAGMA has another threshold.
            if (!is_single<T> && !on_peer()) CHECK(pivots_as_lapack(uplo, a, f.ipiv, f.info));
        }
    }
}

TEST_SDCZ(hetrf_over_a_thousand) {
    if (quick() || on_peer()) skip("too large");
    const magma_uplo_t uplo = triangles[is_single<T> == is_complex<T>];
    check_regular(uplo, random_hermitian<T>(uplo, 1031), is_single<T>, 2);
}

// A panel is narrowest when every block has order 1, and widest when every one has order 2.
TEST_SDCZ(hetrf_blocks_of_one_order) {
    for (magma_uplo_t uplo : triangles) {
        for (int n : {47, 48, 49, 95, 96, 97, 98, 131, 194}) {
            if ((quick() && n != 49) || (on_peer() && n != 98)) continue;
            const auto noise = Matrix<T>::random(n, n);
            const auto dominant = hermitian<T>(uplo, n, [&](int i, int j) {
                return i == j ? Wide(i % 3 ? 2 * n : -2 * n) : Wide(noise(i, j));
            });
            const auto crossed = hermitian<T>(uplo, n, [&](int i, int j) {
                return i + j == n - 1 ? Wide(2 * n, n) : Wide(noise(i, j));
            });
            for (const auto& a : {dominant, crossed}) {
                const auto f = check_regular(uplo, a, n % 2 == 0);
                CHECK(pivots_as_lapack(uplo, a, f.ipiv, f.info));
            }
        }
    }
}

TEST_SDCZ(hetrf_breaks_ties_as_lapack) {
    for (magma_uplo_t uplo : triangles) {
        const int n = sized(260, 8), k = uplo == MagmaLower ? 0 : n - 1;
        const auto a = hermitian<T>(uplo, n, [&](int i, int j) {
            return i == j ? (i == k ? 0 : 4) : i == k || j == k;
        });
        CHECK_EQ(check_regular(uplo, a, false).ipiv(k, 0), uplo == MagmaLower ? 2 : 1);
    }
}

TEST_SDCZ(hetrf_singular) {
    ours_only("MAGMA's panels count info from 0");
    const int n = sized(150, 20);
    for (magma_uplo_t uplo : triangles) {
        for (int step : {1, 7, n / 2, n - 1}) {
            NOTE("%c, step = %d", letter(uplo), step);
            const auto noise = Matrix<T>::random(n, n);
            const auto a = hermitian<T>(uplo, n, [&](int i, int j) {
                const bool is_zero = (i + 1) % step == 0 || (j + 1) % step == 0;
                return is_zero ? Wide(0) : i + j == n ? Wide(n, n) : Wide(noise(i, j));
            });
            auto f = factor(uplo, a, step == 7);
            CHECK(f.info > 0);
            CHECK(factors(uplo, a, f.a, f.ipiv));
            if (!is_single<T>) CHECK(pivots_as_lapack(uplo, a, f.ipiv, f.info));
        }
    }
}

TEST_SDCZ(hetrf_nan_and_infinity) {
    ours_only("MAGMA does not report NaN");
    const int n = sized(140, 9);
    for (magma_uplo_t uplo : triangles) {
        for (int k : {0, n / 2, n - 1}) {
            NOTE("%c, k = %d", letter(uplo), k);
            auto a = random_hermitian<T>(uplo, n);
            for (int i = 0; i < n; ++i) a(i, i) = scalar<T>(i == k ? NAN : 2 * n);
            const auto f = factor(uplo, a);
            CHECK_EQ(f.info, k + 1);
            CHECK(pivots_as_lapack(uplo, a, f.ipiv, f.info));
        }
        for (double bad : {NAN, INFINITY}) {
            for (int spacing : {1, 5, n + 2}) {
                NOTE("%c, %g every %d", letter(uplo), bad, spacing);
                const auto noise = Matrix<T>::random(n, n);
                auto f = factor(uplo, hermitian<T>(uplo, n, [&](int i, int j) {
                                    return (i + j) % spacing ? Wide(noise(i, j)) : Wide(bad);
                                }));
                CHECK(f.info >= (std::isnan(bad) && spacing == 1) && f.info <= n);
                REQUIRE(in_range(uplo, f.ipiv));
                solve(uplo, f, Matrix<T>::random(n, 1));
            }
        }
    }
}

TEST_SDCZ(hetrf_ignores_the_imaginary_diagonal) {
    for (magma_uplo_t uplo : triangles) {
        const auto a = random_hermitian<T>(uplo, sized(100, 9));
        auto dirty = a;
        for (int i = 0; i < a.rows; ++i) dirty(i, i) = scalar<T>(Wide(a(i, i)).re, 5);
        const auto f = factor(uplo, dirty);
        CHECK(factors(uplo, a, f.a, f.ipiv));
    }
}

TEST_SDCZ(hetrf_near_overflow_and_underflow) {
    ours_only("MAGMA does not promise these");
    const int n = sized(100, 9), limit = is_single<T> ? 116 : 1012;
    for (magma_uplo_t uplo : triangles) {
        for (double scale : {std::ldexp(1, limit), std::ldexp(1, -limit)}) {
            NOTE("%c, scale = %g", letter(uplo), scale);
            const auto a = random_hermitian<T>(uplo, n), b = Matrix<T>::random(n, 2);
            const auto scaled = [&](Matrix<T> m) {
                for (int j = 0; j < m.cols; ++j) {
                    for (int i = 0; i < n; ++i)
                        m(i, j) = scalar<T>(Wide(m(i, j)).re * scale, Wide(m(i, j)).im * scale);
                }
                return m;
            };
            auto f = factor(uplo, scaled(a));
            CHECK_EQ(f.info, 0);
            CHECK(solves(uplo, a, solve(uplo, f, scaled(b)), b));
        }
    }
}

TEST_SDCZ(hetrs_takes_lapacks_factors) {
    for (magma_uplo_t uplo : triangles) {
        for (int nrhs : {0, 1, sized(1100, 5)}) {
            if (on_peer() && nrhs > 1) continue;  // MAGMA has one thread for each column.
            NOTE("%c, nrhs = %d", letter(uplo), nrhs);
            const int n = nrhs > 1 ? 11 : sized(200, 11);
            const auto a = random_hermitian<T>(uplo, n), b = Matrix<T>::random(n, nrhs);
            Dense wide = a;
            Factored<T> f{a, Pivots(n, 1), 0};
            REQUIRE(lapack_factor(uplo, wide, f.ipiv) == 0);
            for (int j = 0; j < n; ++j) {
                for (int i = 0; i < n; ++i) f.a(i, j) = scalar<T>(wide(i, j).re, wide(i, j).im);
            }
            CHECK(solves(uplo, a, solve(uplo, f, b), b));
        }
    }
}

TEST_SDCZ(hesv_solves) {
    for (magma_uplo_t uplo : triangles) {
        for (auto [n, nrhs] : {std::pair{0, 2}, {1, 1}, {5, 0}, {sized(300, 12), 4}}) {
            NOTE("%c, n = %d, nrhs = %d", letter(uplo), n, nrhs);
            const auto a = random_hermitian<T>(uplo, n), b = Matrix<T>::random(n, nrhs, 1);
            auto f = a, x = b;
            Pivots ipiv(n, 1);
            int info = -99;
            CHECK_EQ(HESV(uplo, n, nrhs, f.data(), f.ld, ipiv.data(), x.data(), x.ld, &info), 0);
            CHECK_EQ(info, 0);
            CHECK(factors(uplo, a, f, ipiv));
            CHECK(solves(uplo, a, x, b));
            CHECK(changed_only(written(uplo), a, f));
            CHECK(changed_only(Region::entries, b, x));
        }
        auto singular = hermitian<T>(uplo, 4, [](int i, int j) { return i == j && i != 2; });
        const auto b = Matrix<T>::random(4, 2);
        auto x = b;
        int ipiv[4], info;
        CHECK_EQ(HESV(uplo, 4, 2, singular.data(), singular.ld, ipiv, x.data(), x.ld, &info), 3);
        CHECK(same_entries(x, b));
    }
}

TEST(hetrf_in_eight_threads) {
    in_threads(8, [](int thread) {
        const magma_uplo_t uplo = triangles[thread % 2];
        const int n = sized(150, 9) + thread;
        if (thread < 4) check_regular(uplo, random_hermitian<double>(uplo, n), thread < 2);
        else check_regular(uplo, random_hermitian<magmaFloatComplex>(uplo, n), thread < 6);
    });
}

TEST(hetrf_offsets_beyond_32_bits) {
    ours_only("MAGMA's offsets overflow");
    if (quick()) skip("too large");
    constexpr int n = 100, ld = 22000003;
    const FarMemory<float> da(size_t(ld) * n);
    float* const db = da + n;
    const Queue queue;
    for (magma_uplo_t uplo : triangles) {
        const auto a = random_hermitian<float>(uplo, n), b = Matrix<float>::random(n, n);
        auto x = b;
        int ipiv[n], info;
        magma_setmatrix(n, n, sizeof(float), a.data(), a.ld, da, ld, queue);
        magma_setmatrix(n, n, sizeof(float), b.data(), b.ld, db, ld, queue);
        CHECK_EQ(magma_ssytrf_gpu(uplo, n, da, ld, ipiv, &info), 0);
        CHECK_EQ(magma_ssytrs_gpu(uplo, n, n, da, ld, ipiv, db, ld, &info, queue), 0);
        magma_getmatrix(n, n, sizeof(float), db, ld, x.data(), x.ld, queue);
        CHECK(solves(uplo, a, x, b));
    }
}
