// Conversions between precisions. T is the wider type.
#include "expect.hpp"

template <class T>
static Wide rounded(T x) {
    return scalar<Single<T>>(Wide(x).re, Wide(x).im);
}

TEST_DZ(lag2_and_lat2_convert_their_part) {
    Queue queue;
    for (auto [m, columns] : sizes()) {
        for (magma_uplo_t part : parts) {
            const int n = part == MagmaFull ? columns : m;
            if (m > 256 && part != MagmaFull) continue;
            NOTE("%d x %d, uplo = %d", m, n, part);
            auto a = random_part<T>(part, m, n);
            const DeviceMatrix<T> da(a), dback(Matrix<T>(m, n, 2));
            const DeviceMatrix<Single<T>> ds(Matrix<Single<T>>(m, n, 1));
            const auto narrow = [&, m = m](const DeviceMatrix<T>& from) {
                int info = -1;
                if (part == MagmaFull)
                    DZ(magmablas_dlag2s, magmablas_zlag2c)(m, n, from, from.ld, ds, ds.ld, queue,
                                                           &info);
                else
                    DZ(magmablas_dlat2s, magmablas_zlat2c)(part, n, from, from.ld, ds, ds.ld, queue,
                                                           &info);
                return info;
            };
            const auto expected = [&](int i, int j) { return rounded(a(i, j)); };
            CHECK_EQ(narrow(da), 0);
            CHECK(holds(ds.download(region(part)), part, 0, expected));
            int info = -1;
            if (part == MagmaFull)
                DZ(magmablas_slag2d, magmablas_clag2z)(m, n, ds, ds.ld, dback, dback.ld, queue,
                                                       &info);
            else
                DZ(magmablas_slat2d, magmablas_clat2z)(part, n, ds, ds.ld, dback, dback.ld, queue,
                                                       &info);
            CHECK_EQ(info, 0);
            CHECK(holds(dback.download(region(part)), part, 0, expected));

            if (m * n == 0 || m > 33) continue;
            const double limit = std::numeric_limits<float>::max();
            for (double size :
                 {limit, std::nextafter(limit, 1e300), double(INFINITY), double(NAN)}) {
                a(m - 1, n - 1) = is_complex<T> && m % 2 ? scalar<T>(1, -size) : scalar<T>(size, 1);
                CHECK_EQ(narrow(DeviceMatrix<T>(a)), int(size > limit));
            }
        }
    }
}

TEST_DZ(mixed_axpycp_and_laswp) {
    auto laswp = DZ(magmablas_dslaswp, magmablas_zclaswp);
    Queue queue;
    for (int m : orders()) {
        if (on_peer() && m == 0) continue;
        NOTE("m = %d", m);
        const auto r = Matrix<Single<T>>::random(m, 1);
        const auto x = Matrix<T>::random(m, 1), b = Matrix<T>::random(m, 1);
        const DeviceMatrix<Single<T>> dr(r);
        const DeviceMatrix<T> dx(x), db(b), dw(Matrix<T>(m, 1));
        DZ(magmablas_dsaxpycp, magmablas_zcaxpycp)(m, dr, dx, db, dw, queue);
        CHECK(is_exactly(dx.download(), [&](int i, int) { return plus(x(i, 0), r(i, 0)); }));
        CHECK(same_entries(dw.download(), b));
        CHECK(dr.unchanged());

        const int n = 9;
        Matrix<int> rows(m, 1);
        for (int i = 0; i < m; ++i) rows(i, 0) = (7 * i + 3) % m;
        const auto a = Matrix<T>::random(m, n);
        const DeviceMatrix<T> da(a);
        const DeviceMatrix<Single<T>> ds(Matrix<Single<T>>(m, n, 1));
        const DeviceMatrix<int> drows(rows);
        laswp(n, da, da.ld, ds, ds.ld, m, drows, 1, queue);
        const auto single = ds.download();
        CHECK(is_exactly(single, [&](int i, int j) { return rounded(a(rows(i, 0), j)); }));
        CHECK(da.unchanged());
        laswp(n, da, da.ld, ds, ds.ld, m, drows, -1, queue);
        CHECK(is_exactly(da.download(), [&](int i, int j) { return single(rows(i, 0), j); }));
    }
}

TEST(mixed_laswp_gives_nan_for_a_row_that_does_not_exist) {
    ours_only("MAGMA reads outside the matrix");
    Queue queue;
    Matrix<int> rows(3, 1);
    rows(0, 0) = -1, rows(1, 0) = 0, rows(2, 0) = 1 << 30;
    const auto a = Matrix<double>::random(3, 1);
    const DeviceMatrix<double> da(a);
    const DeviceMatrix<float> ds(Matrix<float>::random(3, 1));
    magmablas_dslaswp(1, da, da.ld, ds, ds.ld, 3, DeviceMatrix<int>(rows), 1, queue);
    const auto single = ds.download();
    CHECK(std::isnan(single(0, 0)) && single(1, 0) == float(a(0, 0)) && std::isnan(single(2, 0)));
}

namespace {

constexpr int half_infinity = 0x7c00, half_sign = 0x8000;

float half_value(int bits) {
    const int exponent = bits >> 10, fraction = bits & 0x3ff;
    return std::ldexp(float(exponent ? 0x400 + fraction : fraction),
                      (exponent ? exponent : 1) - 25);
}

magmaHalf* halves(const DeviceMatrix<uint16_t>& bits) {
    return reinterpret_cast<magmaHalf*>(bits.data());
}

}  // namespace

TEST(half_conversions_round_to_even) {
    Queue queue;
    const int step = sized(1, 61), m = (half_infinity - 1) / step;
    Matrix<float> a(m, 4);
    Matrix<uint16_t> expected(m, 4);
    for (int i = 0; i < m; ++i) {
        const int bits = i * step;
        const float middle = (half_value(bits) + half_value(bits + 1)) / 2;
        const float values[] = {-half_value(bits), std::nextafter(middle, 0.f), middle,
                                std::nextafter(middle, 1e9f)};
        const int nearest[] = {bits | half_sign, bits, bits + bits % 2, bits + 1};
        for (int j = 0; j < 4; ++j) a(i, j) = values[j], expected(i, j) = uint16_t(nearest[j]);
    }
    const DeviceMatrix<float> da(a), dback(Matrix<float>(m, 4, 2));
    const DeviceMatrix<uint16_t> dh(Matrix<uint16_t>(m, 4, 1));
    int info = -1;
    magmablas_slag2h(m, 4, da, da.ld, halves(dh), dh.ld, &info, queue);
    CHECK_EQ(info, 0);
    CHECK(same_entries(dh.download(), expected));
    magmablas_hlag2s(m, 4, halves(dh), dh.ld, dback, dback.ld, queue);
    CHECK(is_exactly(dback.download(), [&](int i, int j) {
        return (j == 0 ? -1 : 1) * half_value(expected(i, j) & ~half_sign);
    }));
}

TEST(half_conversions_at_the_end_of_the_range) {
    ours_only("MAGMA gives its kernel a host address for the overflow flag");
    Queue queue;
    Matrix<float> a(4, 1);
    a(0, 0) = 65519, a(1, 0) = 65520, a(2, 0) = -INFINITY, a(3, 0) = NAN;
    const DeviceMatrix<float> da(a);
    const DeviceMatrix<uint16_t> dh(Matrix<uint16_t>(4, 1));
    int info = -1;
    magmablas_slag2h(4, 1, da, da.ld, halves(dh), dh.ld, &info, queue);
    CHECK_EQ(info, 1);
    magmablas_hlag2s(4, 1, halves(dh), dh.ld, da, da.ld, queue);
    a = da.download();
    CHECK(a(0, 0) == 65504 && a(1, 0) == INFINITY && a(2, 0) == -INFINITY && std::isnan(a(3, 0)));
}
