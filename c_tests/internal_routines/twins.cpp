// Routines that must give the very results of a public one, which has tests of its own.
#include "reference.hpp"

namespace {

constexpr int n = 12;

// Runs `factor(matrix, is_twin)` both ways on copies of one matrix.
template <class T, class Factor>
void check_twin(const Matrix<T>& a, Factor factor) {
    auto expected = a, actual = a;
    CHECK_EQ(factor(expected, false), 0);
    CHECK_EQ(factor(actual, true), 0);
    CHECK(!same_entries(actual, a).ok);
    CHECK(changed_only(Region::nothing, expected, actual));
}

// The same on the device, for `factor(matrix, pivots, is_twin)`. It compares the pivots too.
template <class T, class Factor>
void check_twin_on_device(const Matrix<T>& a, Factor factor) {
    std::vector<int> pivots[2];
    check_twin(a, [&](Matrix<T>& matrix, bool is_twin) {
        DeviceBatch<T> da({matrix});
        const int info = factor(da, pivots[is_twin], is_twin);
        da.download();
        matrix = da.member(0);
        return info;
    });
    CHECK(pivots[0].size() == n && pivots[0] == pivots[1]);
}

}  // namespace

TEST_SDCZ(twins_on_the_host) {
    int info;
    check_twin(dominant<T>(n), [&](Matrix<T>& a, bool is_twin) {
        const auto getrf = is_twin ? SDCZ(magma_sgetf2_nopiv, magma_dgetf2_nopiv,
                                          magma_cgetf2_nopiv, magma_zgetf2_nopiv)
                                   : SDCZ(magma_sgetrf_nopiv, magma_dgetrf_nopiv,
                                          magma_cgetrf_nopiv, magma_zgetrf_nopiv);
        return getrf(n, n - 2, a.data(), a.ld, &info);
    });
    check_twin(dominant<T>(n), [&](Matrix<T>& a, bool is_twin) {
        if (!is_twin)
            return SDCZ(magma_spotrf, magma_dpotrf, magma_cpotrf, magma_zpotrf)(
                MagmaUpper, n, a.data(), a.ld, &info);
        const Queue first, second;
        magma_queue_t queues[] = {first, second};
        return SDCZ(magma_spotrf_expert, magma_dpotrf_expert, magma_cpotrf_expert,
                    magma_zpotrf_expert)(MagmaUpper, n, a.data(), a.ld, nullptr, n, &info, queues);
    });
    Real<T> d[2][n], e[2][n];
    check_twin(dominant<T>(n), [&](Matrix<T>& a, bool is_twin) {
        T tau[n], work[128 * n];
        if (!is_twin)
            return SDCZ(magma_ssytrd, magma_dsytrd, magma_chetrd, magma_zhetrd)(
                MagmaLower, n, a.data(), a.ld, d[0], e[0], tau, work, 128 * n, &info);
        return SDCZ(magma_ssytrd_mgpu, magma_dsytrd_mgpu, magma_chetrd_mgpu, magma_zhetrd_mgpu)(
            1, 1, MagmaLower, n, a.data(), a.ld, d[1], e[1], tau, work, 128 * n, &info);
    });
    CHECK(std::equal(d[0], d[0] + n, d[1]) && std::equal(e[0], e[0] + n - 1, e[1]));
}

TEST_SDCZ(twins_for_bands) {
    constexpr int kl = 2, ku = 3;
    const auto band = Matrix<T>::random(2 * kl + ku + 1, n);
    Queue queue;
    check_twin_on_device(band, [&](DeviceBatch<T>& a, std::vector<int>& pivots, bool is_twin) {
        const auto found = DeviceIntegers::unset(n);
        int info;
        if (is_twin)
            SDCZ(magma_sgbtf2_native_v2, magma_dgbtf2_native_v2, magma_cgbtf2_native_v2,
                 magma_zgbtf2_native_v2)(n, n, kl, ku, a.data(), a.ld, found, &info, queue);
        else
            SDCZ(magma_sgbtrf_native, magma_dgbtrf_native, magma_cgbtrf_native,
                 magma_zgbtrf_native)(n, n, kl, ku, a.data(), a.ld, found, &info);
        pivots = found.values();
        return info;
    });
    check_twin_on_device(band, [&](DeviceBatch<T>& a, std::vector<int>& pivots, bool is_twin) {
        const auto gbtrf = is_twin ? SDCZ(magma_sgbtrf_batched_sliding_window_loopin,
                                          magma_dgbtrf_batched_sliding_window_loopin,
                                          magma_cgbtrf_batched_sliding_window_loopin,
                                          magma_zgbtrf_batched_sliding_window_loopin)
                                   : SDCZ(magma_sgbtrf_batched, magma_dgbtrf_batched,
                                          magma_cgbtrf_batched, magma_zgbtrf_batched);
        DeviceBatch<int> found({Matrix<int>(n, 1)});
        const auto info = DeviceIntegers::unset(1);
        gbtrf(n, n, kl, ku, a, a.ld, found, info, 1, queue);
        found.download();
        const auto member = found.member(0);
        pivots.assign(member.data(), member.data() + n);
        return info.values()[0];
    });
}

TEST(htgetrf_is_sgetrf) {
    check_twin_on_device(Matrix<float>::random(n, n),
                         [](DeviceBatch<float>& a, std::vector<int>& pivots, bool is_twin) {
                             int info;
                             pivots.resize(n);
                             return (is_twin ? magma_htgetrf_gpu : magma_sgetrf_gpu)(
                                 n, n, a.data(), a.ld, pivots.data(), &info);
                         });
}

TEST_SDCZ(variable_lu_has_magmas_block_sizes) {
    for (const auto [rows, expected] : {std::array{192, 32}, {193, 64}, {384, 64}, {385, 128}}) {
        int nb, recnb;
        SDCZ(magma_get_sgetrf_vbatched_nbparam, magma_get_dgetrf_vbatched_nbparam,
             magma_get_cgetrf_vbatched_nbparam,
             magma_get_zgetrf_vbatched_nbparam)(rows, 1, &nb, &recnb);
        CHECK(nb == expected && recnb == 32);
    }
}
