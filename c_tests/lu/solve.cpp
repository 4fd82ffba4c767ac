// Solves and the inverse.
#include "expert.hpp"

static std::vector<std::pair<int, int>> sizes() {
    if (quick()) return {{0, 2}, {1, 1}, {6, 1}, {35, 3}};
    return {{0, 2}, {1, 1}, {2, 3}, {33, 1}, {64, 70}, {131, 1}, {263, 5}, {7, 3000}};
}

TEST_SDCZ(getrs_in_every_form) {
    for (auto size : sizes()) {
        const int n = size.first, nrhs = size.second;
        const auto a = Matrix<T>::random(n, n), safe = dominant<T>(n, n);
        const auto b = Matrix<T>::random(n, nrhs, 1);
        auto factors = a, unpivoted = safe;
        Pivots pivots(n, 1);
        CHECK_EQ(factor_on_device(factors, pivots.data()), 0);
        CHECK_EQ(factor_on_device(unpivoted, nullptr), 0);
        const DeviceMatrix<T> da(factors), dsafe(unpivoted);
        for (char letter : {'N', 'T', 'C'}) {
            NOTE("%c, n = %d, nrhs = %d", letter, n, nrhs);
            const magma_trans_t trans = magma_trans_const(letter);
            const DeviceMatrix<T> dx(b), dy(b), dz(b);
            int info = -999;
            CHECK_EQ(
                status(GETRS_GPU(trans, n, nrhs, da, da.ld, pivots.data(), dx, dx.ld, &info), info),
                0);
            CHECK(solves(letter, a, dx.download(), b));
            CHECK_EQ(
                status(GETRS_NOPIV_GPU(trans, n, nrhs, dsafe, dsafe.ld, dy, dy.ld, &info), info),
                0);
            CHECK(solves(letter, safe, dy.download(), b));
            const auto expert = [&](Expert& it) {
                return GETRS_EXPERT_GPU_WORK(trans, n, nrhs, da, da.ld, pivots.data(), dz, dz.ld,
                                             &info, MagmaHybrid, it.host, &it.host_bytes, it.device,
                                             &it.device_bytes, it.first);
            };
            CHECK_EQ(with_workspace(expert), 0);
            CHECK(solves(letter, a, dz.download(), b));
        }
        CHECK(da.unchanged());
        CHECK(dsafe.unchanged());
    }
}

template <class T>
static int solve_on_device(Matrix<T>& a, int* pivots, const DeviceMatrix<T>& db) {
    return on_device(a, [&](const DeviceMatrix<T>& da) {
        const int n = a.rows, nrhs = db.uploaded.cols;
        int info = -999;
        return status(pivots ? GESV_GPU(n, nrhs, da, da.ld, pivots, db, db.ld, &info)
                             : GESV_NOPIV_GPU(n, nrhs, da, da.ld, db, db.ld, &info),
                      info);
    });
}

TEST_SDCZ(gesv_in_every_form) {
    for (auto [n, nrhs] : sizes()) {
        check_gesv<T>(n, nrhs);
        for (bool is_pivoted : {true, false}) {
            const auto a = is_pivoted ? Matrix<T>::random(n, n) : dominant<T>(n, n);
            const auto b = Matrix<T>::random(n, nrhs, 1);
            const DeviceMatrix<T> db(b);
            check_factoring(a, is_pivoted, [&](Matrix<T>& lu, int* pivots) {
                return solve_on_device(lu, pivots, db);
            });
            CHECK(solves('N', a, db.download(), b));
        }
    }
}

TEST(gesv_over_a_thousand) {
    if (quick()) skip("too slow");
    check_gesv<float>(1030, 2);
}

TEST_SDCZ(gesv_without_right_hand_sides_does_nothing) {
    const auto a = Matrix<T>::random(4, 4);
    auto after = a;
    Pivots pivots(4, 1);
    CHECK_EQ(solve_on_device(after, pivots.data(), DeviceMatrix<T>(Matrix<T>(4, 0))), 0);
    CHECK(same_entries(after, a));
}

template <class T>
static int solve_by_butterflies(magma_bool_t refine, const Matrix<T>& a, Matrix<T>& x) {
    auto copy = a;
    int info = -999;
    status(GESV_RBT(refine, a.rows, x.cols, copy.data(), copy.ld, x.data(), x.ld, &info), info);
    CHECK(changed_only(Region::nothing, a, copy));
    return info;
}

template <class T>
static void check_butterflies(const Matrix<T>& a, int nrhs) {
    for (magma_bool_t refine : {MagmaFalse, MagmaTrue}) {
        NOTE("n = %d, nrhs = %d, refine = %d", a.rows, nrhs, refine);
        const auto b = Matrix<T>::random(a.rows, nrhs, 1);
        auto x = b;
        CHECK_EQ(solve_by_butterflies(refine, a, x), 0);
        CHECK(solves('N', a, x, b));
        CHECK(changed_only(Region::entries, b, x));
    }
}

TEST_SDCZ(gesv_rbt_on_a_dominant_matrix) { check_butterflies(dominant<T>(32, 32), 1); }

TEST_SDCZ(gesv_rbt_on_any_matrix) {
    ours_only("MAGMA does not check the residual");
    for (auto [n, nrhs] : sizes()) check_butterflies(Matrix<T>::random(n, n), nrhs);
    // Two levels of butterflies leave this one's first pivot at zero.
    Matrix<T> cycle(16, 16);
    for (int j = 0; j < 16; ++j) {
        for (int i = 0; i < 16; ++i) cycle(i, j) = scalar<T>(i == (j + 1) % 16);
    }
    check_butterflies(cycle, 2);
}

// The fallback would hide broken butterflies, but it rounds exactly as gesv does.
TEST_SDCZ(gesv_rbt_needs_no_pivoting) {
    ours_only("MAGMA has no fallback");
    for (magma_bool_t refine : {MagmaFalse, MagmaTrue}) {
        constexpr int n = 30;
        auto a = dominant<T>(n, n);
        const auto b = Matrix<T>::random(n, 2);
        auto x = b, pivoted = b;
        CHECK_EQ(solve_by_butterflies(refine, a, x), 0);
        CHECK(solves('N', a, x, b));
        int pivots[n], info = 0;
        CHECK_EQ(GESV(n, 2, a.data(), a.ld, pivots, pivoted.data(), b.ld, &info), 0);
        CHECK(!same_entries(x, pivoted).ok);
    }
}

TEST_SDCZ(getri_in_both_forms) {
    std::vector<int> orders = {0, 1, 2, sized(129, 66)};
    if (!quick()) orders.insert(orders.end(), {63, 64, 65, std::is_same_v<T, double> ? 1030 : 200});
    for (int n : orders) {
        NOTE("n = %d", n);
        const auto a = Matrix<T>::random(n, n);
        auto factors = a;
        Pivots pivots(n, 1);
        CHECK_EQ(factor_on_device(factors, pivots.data()), 0);
        const DeviceMatrix<T> da(factors), db(factors);
        const int lwork = n * magma_get_dgetri_nb(n);
        const DeviceMemory<T> work(lwork + 1);
        int info = -999;
        CHECK_EQ(status(GETRI_GPU(n, da, da.ld, pivots.data(), work, lwork, &info), info), 0);
        CHECK(is_inverse(a, da.download()));
        if (n > 1000) continue;
        const auto expert = [&](Expert& it) {
            return GETRI_EXPERT_GPU_WORK(n, db, db.ld, pivots.data(), &info, MagmaNative, it.host,
                                         &it.host_bytes, it.device, &it.device_bytes, it.queues);
        };
        CHECK_EQ(with_workspace(expert), 0);
        CHECK(is_inverse(a, db.download()));
    }
}

TEST_SDCZ(a_singular_matrix_is_neither_solved_with_nor_inverted) {
    constexpr int n = 40;
    auto a = dominant<T>(n, n);
    for (int i = 0; i < n; ++i) a(i, 35) = scalar<T>(0);
    const auto b = Matrix<T>::random(n, 2);
    const DeviceMatrix<T> db(b);
    Pivots pivots(n, 1);
    auto factors = a, unpivoted = a, on_host = a, x = b;
    int info = 0;
    CHECK_EQ(solve_on_device(factors, pivots.data(), db), 36);
    CHECK_EQ(solve_on_device(unpivoted, nullptr, db), 36);
    CHECK(db.unchanged());
    CHECK_EQ(GESV(n, 2, on_host.data(), a.ld, pivots.data(), x.data(), x.ld, &info), 36);
    CHECK(same_entries(x, b));
    if (on_peer()) return;
    const DeviceMatrix<T> da(factors);
    CHECK_EQ(GETRI_GPU(n, da, da.ld, pivots.data(), nullptr, 64 * n, &info), 36);
    CHECK(da.unchanged());
    for (int i = 0; i < n * n; ++i) a(i % n, i / n) = scalar<T>(0);
    CHECK_EQ(solve_by_butterflies(MagmaTrue, a, x), 1);
    CHECK(same_entries(x, b));
}
