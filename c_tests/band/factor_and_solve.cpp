#include <cmath>

#include "band/band.hpp"

namespace {

enum class Door { plain, work };

// Asks a _work routine for its workspace, and then calls it with that.
void with_workspace(Callback<bool, void*, int*, magma_queue_t> call) {
    Queue queue;
    int bytes = -1;
    call(false, nullptr, &bytes, queue);
    REQUIRE(bytes >= 0);
    DeviceMemory<char> work(bytes + 1);
    call(true, work.handle, &bytes, queue);
    magma_queue_sync(queue);
}

template <class T>
int factor(Door door, Band band, T* ab, int ld, int* pivots) {
    int info = on_peer() ? 0 : 77;
    if (door == Door::plain) {
        const int status =
            Routines<T>::gbtrf()(band.m, band.n, band.kl, band.ku, ab, ld, pivots, &info);
        CHECK_EQ(status, info);
        return info;
    }
    with_workspace([&](bool has_arrays, void* work, int* bytes, magma_queue_t queue) {
        Routines<T>::gbtrf_work()(band.m, band.n, band.kl, band.ku, has_arrays ? ab : nullptr, ld,
                                  has_arrays ? pivots : nullptr, &info, work, bytes, queue);
    });
    return info;
}

template <class T>
int check_gbtrf(Door door, Band band, const Matrix<T>& ab, double scale = 1) {
    NOTE("m = %d, n = %d, kl = %d, ku = %d", band.m, band.n, band.kl, band.ku);
    const DeviceMatrix<T> dab(ab);
    const DeviceMatrix<int> pivots(Matrix<int>(band.steps(), 1));
    const int info = factor<T>(door, band, dab, dab.ld, pivots);
    check_factors(band, ab, dab.download(), pivots.download(), info, scale);
    return info;
}

template <class T>
int check_gbsv(Door door, Band band, const Matrix<T>& ab, int nrhs) {
    NOTE("n = %d, kl = %d, ku = %d, nrhs = %d", band.n, band.kl, band.ku, nrhs);
    const auto b = Matrix<T>::random(band.n, nrhs);
    const DeviceMatrix<T> dab(ab), db(b);
    const DeviceMatrix<int> pivots(Matrix<int>(band.n, 1));
    int info = on_peer() ? 0 : 77;
    if (door == Door::plain) {
        const int status = Routines<T>::gbsv()(band.n, band.kl, band.ku, nrhs, dab, dab.ld, pivots,
                                               db, db.ld, &info);
        CHECK_EQ(status, info);
    } else {
        with_workspace([&](bool has_arrays, void* work, int* bytes, magma_queue_t queue) {
            Routines<T>::gbsv_work()(
                band.n, band.kl, band.ku, nrhs, has_arrays ? dab.data() : nullptr, dab.ld,
                has_arrays ? pivots.data() : nullptr, has_arrays ? db.data() : nullptr, db.ld,
                &info, work, bytes, queue);
        });
    }
    check_factors(band, ab, dab.download(), pivots.download(), info);
    CHECK(info == 0 ? solves(band, ab, db.download(), b) : db.unchanged());
    return info;
}

constexpr Door doors[] = {Door::plain, Door::work};
// The second is wide enough to be factored in panels.
constexpr Band narrow_and_wide[] = {{40, 40, 3, 2}, {75, 75, 65, 9}};

}  // namespace

TEST_SDCZ(gbtrf_narrow_bands) {
    const int n = sized(300, 40);
    const Band bands[] = {{1, 1, 1, 1},   {2, 2, 1, 0},   {33, 33, 1, 1}, {50, 50, 4, 0},
                          {50, 50, 2, 9}, {31, 60, 5, 3}, {n, n, 33, 31}};
    for (Door door : doors) {
        for (Band band : bands) check_gbtrf(door, band, random_band<T>(band));
    }
}

TEST_SDCZ(gbtrf_tall_band) {
    ours_only("MAGMA's factors of a tall band are wrong");
    const Band band{60, 31, 5, 3};
    for (Door door : doors) check_gbtrf(door, band, random_band<T>(band));
}

TEST_SDCZ(gbtrf_wide_bands) {
    for (int n : {95, 96, 97, 321}) {
        const Band band{n, n, 66, 17};
        if (n == 97 || !quick()) check_gbtrf(doors[n % 2], band, random_band<T>(band));
    }
}

TEST_SDCZ(gbtrf_unusual_shapes) {
    ours_only("MAGMA's kernels assume a band that is narrower than the matrix, and not empty");
    for (Band band :
         {Band{0, 0, 0, 0}, Band{0, 4, 1, 2}, Band{4, 0, 1, 2}, Band{1, 1, 0, 0}, Band{9, 9, 0, 0},
          Band{9, 9, 0, 4}, Band{5, 5, 8, 11}, Band{1, 20, 2, 3}, Band{20, 1, 2, 3}}) {
        for (Door door : doors) check_gbtrf(door, band, random_band<T>(band));
    }
    if (quick()) return;
    for (Band band : {Band{250, 100, 70, 20}, Band{100, 250, 70, 20}, Band{64, 300, 70, 20},
                      Band{300, 300, 20, 220}, Band{200, 200, 80, 0}, Band{80, 80, 200, 200},
                      Band{1200, 40, 1100, 3}}) {
        check_gbtrf(Door::plain, band, random_band<T>(band));
    }
}

TEST_SDCZ(gbsv_solves) {
    const int large = sized(1030, 70);
    for (Door door : doors) {
        for (Band band :
             {Band{1, 1, 1, 1}, Band{47, 47, 1, 1}, Band{47, 47, 6, 11}, narrow_and_wide[1]}) {
            for (int nrhs : {1, 5}) CHECK_EQ(check_gbsv(door, band, random_band<T>(band), nrhs), 0);
        }
    }
    if (is_single<T> == is_complex<T>) return;
    for (Band band : {Band{large, large, 3, 3}, Band{large, large, 64, 65}}) {
        CHECK_EQ(check_gbsv(Door::plain, band, random_band<T>(band), 2), 0);
    }
}

TEST_SDCZ(gbsv_unusual_shapes) {
    ours_only("MAGMA does not answer a query for an empty system");
    const auto check = [](Band band, int nrhs) {
        for (Door door : doors) CHECK_EQ(check_gbsv(door, band, random_band<T>(band), nrhs), 0);
    };
    check({0, 0, 1, 1}, 2);
    check({6, 6, 1, 2}, 0);
    check({6, 6, 0, 0}, 2);
    check({6, 6, 0, 2}, 2);
    check({3, 3, 5, 4}, sized(70000, 9));
}

TEST_SDCZ(singular_bands_give_the_first_zero_pivot) {
    ours_only("MAGMA divides by the zero pivot, and goes on to solve");
    for (Band band : narrow_and_wide) {
        for (int column : {0, 32, 37}) {
            auto ab = random_band<T>(band);
            set_column(band, ab, column, 0);
            set_column(band, ab, band.n - 1, 0);
            CHECK_EQ(check_gbtrf(doors[column % 2], band, ab), column + 1);
            CHECK_EQ(check_gbsv(doors[column % 2], band, ab, 2), column + 1);
        }
    }
}

TEST_SDCZ(bands_near_overflow_and_underflow) {
    ours_only("MAGMA's complex reciprocals overflow");
    const int exponent = is_single<T> ? 116 : 1005;
    for (Band band : narrow_and_wide) {
        for (double scale : {std::ldexp(1, exponent), std::ldexp(1, -exponent)}) {
            CHECK_EQ(check_gbtrf(Door::plain, band, random_band<T>(band, scale), scale), 0);
        }
    }
}

TEST_SDCZ(nan_in_a_band_shows_and_keeps_pivots_in_range) {
    ours_only("MAGMA's pivots may leave the band");
    for (Band band : narrow_and_wide) {
        for (double poison : {double(NAN), double(INFINITY)}) {
            auto ab = random_band<T>(band);
            set_column(band, ab, 5, poison);
            const DeviceMatrix<T> dab(ab), db(Matrix<T>::random(band.n, 1));
            const DeviceMatrix<int> pivots(Matrix<int>(band.n, 1));
            int info = 77;
            CHECK_EQ(Routines<T>::gbsv()(band.n, band.kl, band.ku, 1, dab, dab.ld, pivots, db,
                                         db.ld, &info),
                     0);
            CHECK(are_pivots_in_band(band, pivots.download()));
            CHECK(std::isnan(Wide(db.download()(5, 0)).re));
            dab.download();
        }
    }
}

TEST(gbsv_on_eight_threads) {
    in_threads(8, [](int thread) {
        const Band band = narrow_and_wide[thread % 2];
        CHECK_EQ(check_gbsv(doors[thread / 4], band, random_band<double>(band), 3), 0);
    });
}

TEST(gbsv_offsets_beyond_32_bits) {
    ours_only("MAGMA's offsets overflow");
    if (quick()) skip("too large");
    constexpr int n = 100, ld = 22000003;
    const FarMemory<float> dab(size_t(ld) * n);
    float* const db = dab + 1000;
    const DeviceMatrix<int> pivots(Matrix<int>(n, 1));
    const Queue queue;
    for (Band band : {Band{n, n, 3, 2}, Band{n, n, 65, 9}}) {
        const auto ab = random_band<float>(band), b = Matrix<float>::random(n, n);
        auto x = b;
        int info = 77;
        magma_ssetmatrix(ab.rows, n, ab.data(), ab.ld, dab, ld, queue);
        magma_ssetmatrix(n, n, b.data(), b.ld, db, ld, queue);
        CHECK_EQ(magma_sgbsv_native(n, band.kl, band.ku, n, dab, ld, pivots, db, ld, &info), 0);
        magma_sgetmatrix(n, n, db, ld, x.data(), x.ld, queue);
        CHECK(solves(band, ab, x, b));
    }
}
