#include "pivoted_qr/geqp3.hpp"

#include <cmath>

namespace {

enum class Door { host, gpu, gpu_documented_workspace, expert };
constexpr Door doors[] = {Door::host, Door::gpu, Door::expert};

struct Factors {
    Dense a, tau;
    std::vector<int> jpvt;
};

template <class T>
Factors on_host(const Matrix<T>& before, std::vector<int> jpvt) {
    using G = Geqp3<T>;
    const int m = before.rows, n = before.cols;
    const Matrix<T> unset(m < n ? m : n, 1);
    Matrix<T> a = before, tau = unset;
    T size{};
    CHECK_EQ(G::call(G::host(), m, n, nullptr, a.ld, nullptr, nullptr, &size, -1), 0);
    const int lwork = int(Wide(size).re);
    CHECK(lwork >= 1 && lwork <= G::documented_lwork(m, n));
    Pinned<T> work(lwork);
    CHECK_EQ(G::call(G::host(), m, n, a.data(), a.ld, jpvt.data(), tau.data(), work, lwork), 0);
    CHECK(changed_only(Region::entries, before, a));
    CHECK(changed_only(Region::entries, unset, tau));
    return {a, tau, jpvt};
}

template <class T>
Factors factor(Door door, const Matrix<T>& before, std::vector<int> jpvt) {
    using G = Geqp3<T>;
    if (door == Door::host) return on_host(before, jpvt);
    const int m = before.rows, n = before.cols;
    const DeviceMatrix<T> a(before), tau(Matrix<T>(m < n ? m : n, 1));
    const int lwork =
        door == Door::gpu_documented_workspace ? G::documented_lwork(m, n) : G::queried_lwork(m, n);
    // The real MAGMA writes past what it asks for.
    DeviceMemory<T> work(on_peer() ? 2 * lwork + 512 : lwork);
    if (door == Door::expert) {
        Queue queue;
        int host_bytes = 0, device_bytes = lwork * int(sizeof(T)), info = 77;
        G::expert()(m, n, a, a.ld, jpvt.data(), tau, nullptr, &host_bytes, work.handle,
                    &device_bytes, &info, queue);
        magma_queue_sync(queue);
        CHECK_EQ(info, 0);
    } else {
        CHECK_EQ(G::call(G::gpu(), m, n, a, a.ld, jpvt.data(), tau, work, lwork), 0);
    }
    return {a.download(), tau.download(), jpvt};
}

template <class T>
Factors check(Door door, const Matrix<T>& a, std::vector<int> is_fixed = {}, int exponent = 0) {
    NOTE("door %d, m = %d, n = %d", int(door), a.rows, a.cols);
    is_fixed.resize(a.cols);
    const Factors factors = factor(door, a, is_fixed);
    check_pivoted_qr(a, is_fixed, factors.a, factors.tau, factors.jpvt, exponent);
    return factors;
}

// Its singular values fall by 2^step from each to the next.
template <class T>
Matrix<T> graded(int m, int n, int rank, int step) {
    Dense left = Matrix<T>::random(m, rank);
    for (int j = 0; j < rank; ++j) {
        for (int i = 0; i < m; ++i) {
            left(i, j) = {std::ldexp(left(i, j).re, -j * step),
                          std::ldexp(left(i, j).im, -j * step)};
        }
    }
    return rounded<T>(product(left, Matrix<T>::random(rank, n)));
}

}  // namespace

TEST_SDCZ(geqp3_shapes) {
    const int shapes[][2] = {{1, 1},   {1, 7},   {7, 1},   {33, 33},  {31, 31}, {32, 32},
                             {32, 70}, {70, 32}, {65, 64}, {300, 97}, {97, 300}};
    for (Door door : doors) {
        for (const auto& [m, n] : shapes) {
            if (m * n <= sized(30000, door == Door::gpu ? 1100 : 10))
                check(door, Matrix<T>::random(m, n));
        }
    }
}

TEST_SDCZ(geqp3_large) {
    if (quick()) skip("too slow under a tool");
    check(Door::gpu, Matrix<T>::random(5000, 40));
    check(Door::gpu, Matrix<T>::random(40, 3000));
    if (is_single<T> && !is_complex<T>) check(Door::gpu, Matrix<T>::random(1030, 1010));
}

TEST_SDCZ(geqp3_empty_matrices_and_documented_workspace) {
    ours_only("MAGMA refuses the workspace that it documents, and leaves jpvt unset without rows");
    check(Door::gpu_documented_workspace, Matrix<T>::random(12, 9));
    for (Door door : doors) {
        for (int size : {0, 3}) {
            check(door, Matrix<T>(size, 0));
            check(door, Matrix<T>(0, size));
        }
    }
}

TEST_SDCZ(geqp3_fixed_columns) {
    if (!is_complex<T>) ours_only("MAGMA's real geqp3 gives info = -2 for fixed columns");
    for (Door door : doors) {
        // MAGMA's device routines swap device memory on the host.
        if (on_peer() && door != Door::host) continue;
        check(door, Matrix<T>::random(sized(80, 9), sized(75, 8)), {0, 0, 5, 0, -1, 1, 0, 1});
        check(door, Matrix<T>::random(9, 6), {1, 1, 1, 1, 1, 1});
        check(door, Matrix<T>::random(3, 8), {0, 1, 1, 0, 1, 1, 1});
    }
}

// Without the safeguard, downdated norms are noise long before the columns are.
TEST_SDCZ(geqp3_recomputes_norms_that_cancel) {
    ours_only("MAGMA's geqp3 takes wrong pivots once it has to recompute a norm");
    const int m = sized(150, 40), n = sized(110, 36);
    for (int step : {1, 5}) check(Door::gpu, graded<T>(m, n, n / step, step));
}

TEST_SDCZ(geqp3_reveals_rank) {
    ours_only("MAGMA's reflector of a zero column is not the identity in every routine");
    const int m = sized(90, 12), n = sized(70, 9);
    for (int rank : {1, sized(35, 4)}) {
        const Dense r = check(Door::gpu, graded<T>(m, n, rank, 0)).a;
        const double negligible = error_threshold * r.epsilon * std::abs(r(0, 0).re);
        CHECK(std::abs(r(rank - 1, rank - 1).re) > negligible &&
              std::abs(r(rank, rank).re) <= negligible);
    }
    Dense constant(m, n, 0);
    CHECK_EQ(norm1(check(Door::expert, rounded<T>(constant)).tau), 0.0);
    for (Wide& entry : constant.entries) entry = 1;
    CHECK_EQ(check(Door::expert, rounded<T>(constant)).jpvt[0], 1);
}

TEST_SDCZ(geqp3_near_overflow_and_underflow) {
    ours_only("MAGMA's norms overflow and underflow");
    const int size = is_single<T> ? 120 : 1016, n = sized(40, 6);
    for (int exponent : {size, -size}) {
        check(Door::gpu, rounded<T>(scaled(Matrix<T>::random(n + 5, n), exponent)), {}, exponent);
    }
}

TEST_SDCZ(geqp3_confines_nan_to_its_column) {
    ours_only("MAGMA's pivots may leave the matrix");
    const int n = sized(40, 6);
    auto a = Matrix<T>::random(n + 5, n);
    a(3, 2) = scalar<T>(NAN);
    const Factors factors = factor(Door::gpu, a, std::vector<int>(n));
    CHECK(is_permutation(factors.jpvt));
    CHECK_EQ(factors.jpvt.back(), 3);
    CHECK(std::isfinite(factors.a(n - 2, n - 2).re) && std::isnan(factors.a(n - 1, n - 1).re));
    a(0, 4) = scalar<T>(INFINITY);
    CHECK(is_permutation(factor(Door::gpu, a, std::vector<int>(n)).jpvt));
}

TEST(geqp3_on_eight_threads) {
    in_threads(8, [](int thread) {
        check(doors[thread % 3], Matrix<double>::random(sized(70, 9) + thread, sized(66, 8)));
    });
}

TEST(geqp3_offsets_beyond_32_bits) {
    ours_only("MAGMA's offsets overflow");
    if (quick()) skip("too large");
    constexpr int n = 100, ld = 22000003;
    const FarMemory<float> da(size_t(ld) * n);
    const auto a = Matrix<float>::random(n, n);
    auto factors = a;
    const DeviceMatrix<float> tau(Matrix<float>(n, 1));
    std::vector<int> is_fixed(n);
    is_fixed.back() = 1;
    auto jpvt = is_fixed;
    const Queue queue;
    int info = 77;
    magma_ssetmatrix(n, n, a.data(), a.ld, da, ld, queue);
    CHECK_EQ(magma_sgeqp3_gpu(n, n, da, ld, jpvt.data(), tau, da + n, ld - n, &info), 0);
    magma_sgetmatrix(n, n, da, ld, factors.data(), factors.ld, queue);
    check_pivoted_qr(a, is_fixed, factors, tau.download(), jpvt);
}
