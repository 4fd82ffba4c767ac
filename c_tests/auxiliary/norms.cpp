// Norms, and counts of entries that are not finite.
#include <algorithm>

#include "expect.hpp"

namespace {

constexpr magma_norm_t norms[] = {MagmaOneNorm, MagmaInfNorm, MagmaFrobeniusNorm, MagmaMaxNorm};

// `a` is in units of `unit`, a power of two.
Verdict is_norm(double actual, magma_norm_t norm, const Dense& a, double unit = 1) {
    std::vector<long double> rows(a.rows + 1), columns(a.cols + 1);
    long double squares = 0, largest = 0;
    for (int j = 0; j < a.cols; ++j) {
        for (int i = 0; i < a.rows; ++i) {
            const long double size = modulus(a(i, j));
            rows[i] += size, columns[j] += size, squares += size * size;
            largest = std::max(largest, size);
        }
    }
    const auto& sums = norm == MagmaOneNorm ? columns : rows;
    const double expected =
        double(norm == MagmaMaxNorm         ? largest
               : norm == MagmaFrobeniusNorm ? std::sqrt(squares)
                                            : *std::max_element(sums.begin(), sums.end()));
    const double roundings = 8 + 2 * std::sqrt(a.rows + a.cols);
    if (std::fabs(actual / unit - expected) <= roundings * a.epsilon * expected) return true;
    return {false, format("norm %d is %.17g, expected %.17g", norm, actual / unit, expected)};
}

template <class T>
double lange(magma_norm_t norm, const Matrix<T>& a, magma_queue_t queue) {
    const int lwork = norm == MagmaInfNorm || norm == MagmaMaxNorm ? a.rows : a.cols;
    const DeviceMatrix<T> da(a);
    const DeviceMemory<Real<T>> work(lwork + 1);
    const double result =
        SDCZ(magmablas_slange, magmablas_dlange, magmablas_clange, magmablas_zlange)(
            norm, a.rows, a.cols, da, da.ld, work, lwork, queue);
    CHECK(da.unchanged());
    return result;
}

}  // namespace

TEST_SDCZ(lange_gives_each_norm) {
    Queue queue;
    auto shapes = sizes();
    // Long enough for a line to be cut into slices.
    shapes.insert(shapes.end(), {{32771, sized(2, 1)}, {2, sized(33001, 300)}});
    for (auto [m, n] : shapes) {
        NOTE("%d x %d", m, n);
        auto a = Matrix<T>::random(m, n);
        if (m * n > 0) a(m - 1, n - 1) = scalar<T>(-3, 4);
        for (magma_norm_t norm : norms) CHECK(is_norm(lange(norm, a, queue), norm, a));
    }
}

TEST_SDCZ(lange_holds_at_both_ends_of_the_range) {
    ours_only("MAGMA does not scale the squares");
    using Limits = std::numeric_limits<Real<T>>;
    Queue queue;
    Matrix<T> a(3, 4), scaled(3, 4);
    for (int exponent : {Limits::max_exponent - 7, Limits::max_exponent / 2,
                         Limits::min_exponent / 2 - 9, Limits::min_exponent - 3}) {
        NOTE("entries near 2^%d", exponent);
        const double unit = std::ldexp(1.0, exponent);
        for (int k = 0; k < 12; ++k) {
            a(k % 3, k / 3) = scalar<T>(k - 5, 7 - k);
            scaled(k % 3, k / 3) = scalar<T>((k - 5) * unit, (7 - k) * unit);
        }
        for (magma_norm_t norm : norms) CHECK(is_norm(lange(norm, scaled, queue), norm, a, unit));
    }
}

TEST_SDCZ(lange_passes_on_nan_and_infinity) {
    ours_only("MAGMA's complex modulus hides them");
    Queue queue;
    for (magma_norm_t norm : norms) {
        NOTE("norm %d", norm);
        auto a = Matrix<T>::random(sized(300, 40), 5);
        a(37, 2) = scalar<T>(-INFINITY, 1);
        CHECK_EQ(lange(norm, a, queue), double(INFINITY));
        a(3, 1) = is_complex<T> ? scalar<T>(INFINITY, NAN) : scalar<T>(NAN);
        CHECK(std::isnan(lange(norm, a, queue)));
        Matrix<T> zero(1, 1);
        zero(0, 0) = scalar<T>(0);
        CHECK_EQ(lange(norm, zero, queue), 0.0);
    }
}

TEST_SDCZ(lanhe_reads_one_triangle) {
    auto lanhe = SDCZ(magmablas_slansy, magmablas_dlansy, magmablas_clanhe, magmablas_zlanhe);
    Queue queue;
    for (int n : orders()) {
        for (magma_uplo_t uplo : triangles) {
            NOTE("n = %d, uplo = %d", n, uplo);
            auto a = random_part<T>(uplo, n, n);
            Dense whole(a);
            for (int j = 0; j < n; ++j) {
                if constexpr (is_complex<T>) a(j, j).y = 100, whole(j, j).im = 0;
                for (int i = 0; i < n; ++i) {
                    if (!is_in(uplo, i, j)) whole(i, j) = conjugate(whole(j, i));
                }
            }
            const DeviceMatrix<T> da(a);
            const DeviceMemory<Real<T>> work(n + 1);
            for (magma_norm_t norm : norms) {
                if (on_peer() && norm == MagmaFrobeniusNorm) continue;
                const double found = lanhe(norm, uplo, n, da, da.ld, work, n, queue);
                CHECK(is_norm(found, norm, whole));
            }
            CHECK(da.unchanged());
        }
    }
}

TEST_SDCZ(nan_inf_counts_in_its_part) {
    auto on_host = SDCZ(magma_snan_inf, magma_dnan_inf, magma_cnan_inf, magma_znan_inf);
    auto on_device =
        SDCZ(magma_snan_inf_gpu, magma_dnan_inf_gpu, magma_cnan_inf_gpu, magma_znan_inf_gpu);
    const bool both = is_complex<T>;
    const T values[] = {scalar<T>(NAN, INFINITY), scalar<T>(both ? -INFINITY : NAN, NAN),
                        scalar<T>(INFINITY), scalar<T>(both ? 1 : -INFINITY, -INFINITY),
                        scalar<T>(std::numeric_limits<Real<T>>::max())};
    Queue queue;
    for (auto [m, n] : sizes()) {
        for (magma_uplo_t part : parts) {
            NOTE("%d x %d, uplo = %d", m, n, part);
            Matrix<T> a(m, n);
            int expected[3] = {};
            for (int k = 0; k < m * n; ++k) {
                const int choice = int(random_bits() % 5);
                a(k % m, k / m) = values[choice];
                expected[choice / 2] += is_in(part, k % m, k / m);
            }
            const DeviceMatrix<T> da(a);
            const int total = expected[0] + expected[1];
            int nans = -1, infinities = -1;
            CHECK_EQ(on_host(part, m, n, a.data(), a.ld, &nans, &infinities), total);
            CHECK(nans == expected[0] && infinities == expected[1]);
            nans = infinities = -1;
            CHECK_EQ(on_device(part, m, n, da, da.ld, &nans, &infinities, queue), total);
            CHECK(nans == expected[0] && infinities == expected[1]);
            CHECK_EQ(on_device(part, m, n, da, da.ld, nullptr, nullptr, queue), total);
        }
    }
}

TEST(norms_from_eight_threads) {
    const int device = current_device();
    in_threads(8, [&](int index) {
        magma_setdevice(device);
        Queue queue(device);
        const auto a = Matrix<double>::random(40 + index, sized(300, 9));
        for (magma_norm_t norm : norms) CHECK(is_norm(lange(norm, a, queue), norm, a));
    });
}
