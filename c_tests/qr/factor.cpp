// The factorization in LAPACK's form.
#include "checks.hpp"

namespace {

template <class T>
Verdict factors_on_device(const Matrix<T>& a) {
    Factored<T> qr(a);
    qr.plainly();
    return is_qr(a, qr.da.download(), qr.tau);
}

template <class T, class Call>
Verdict factors_on_host(const Matrix<T>& a, const Call& routine) {
    Matrix<T> factors = a, tau(std::min(a.rows, a.cols), 1);
    const Matrix<T> blank = tau;
    CHECK_EQ(with_workspace<T>([&](T* work, int lwork) {
                 int info = -1;
                 routine(a.rows, a.cols, factors.data(), a.ld, tau.data(), work, lwork, &info);
                 return info;
             }),
             0);
    CHECK(changed_only(Region::entries, a, factors));
    CHECK(changed_only(Region::entries, blank, tau));
    return is_qr(a, factors, tau);
}

template <class T>
void check_distributed(int ngpu, int m, int n) {
    NOTE("%d x %d on %d devices", m, n, ngpu);
    const int nb = block_size<T>(m, n);
    const auto a = Matrix<T>::random(m, n);
    Matrix<T> factors = a, tau(std::min(m, n), 1);
    std::vector<T*> shares(ngpu);
    for (int device = ngpu - 1; device >= 0; --device) {
        magma_setdevice(device);
        void* memory = nullptr;
        REQUIRE(magma_malloc(&memory, sizeof(T) * a.ld * (n / ngpu + nb)) == MAGMA_SUCCESS);
        shares[device] = static_cast<T*>(memory);
    }
    const auto place = [&](int j) {
        return shares[j / nb % ngpu] + (j / nb / ngpu * nb + j % nb) * a.ld;
    };
    for (int j = 0; j < n; ++j) gpu_upload(&a(0, j), place(j), m * sizeof(T));
    gpu_synchronize();
    int info = -1;
    SDCZ(magma_sgeqrf2_mgpu, magma_dgeqrf2_mgpu, magma_cgeqrf2_mgpu, magma_zgeqrf2_mgpu)(
        ngpu, m, n, shares.data(), a.ld, tau.data(), &info);
    CHECK_EQ(info, 0);
    for (int j = 0; j < n; ++j) gpu_download(place(j), &factors(0, j), m * sizeof(T));
    CHECK(is_qr(a, factors, tau));
    for (T* share : shares) magma_free(share);
}

}  // namespace

TEST_SDCZ(geqrf2_gpu_shapes) {
    for (const auto [m, n] : shapes()) {
        NOTE("%d x %d", m, n);
        CHECK(factors_on_device(Matrix<T>::random(m, n)));
    }
}

TEST_SDCZ(geqrf2_gpu_large) {
    if (quick()) skip("only large matrices matter here");
    CHECK(factors_on_device(Matrix<T>::random(1100, 1030, 0)));
    CHECK(factors_on_device(Matrix<T>::random(20000, 9)));
    CHECK(factors_on_device(Matrix<T>::random(130, 8400)));
}

TEST_SDCZ(geqr2_gpu_shapes) {
    Queue queue;
    for (const auto [m, n] : shapes()) {
        NOTE("%d x %d", m, n);
        const auto a = Matrix<T>::random(m, n);
        DeviceMatrix<T> da(a), dtau(Matrix<T>(std::min(m, n), 1));
        DeviceMemory<Real<T>> dwork(n + 1);
        int info = -1;
        SDCZ(magma_sgeqr2_gpu, magma_dgeqr2_gpu, magma_cgeqr2_gpu, magma_zgeqr2_gpu)(
            m, n, da, da.ld, dtau, dwork, queue, &info);
        CHECK_EQ(info, 0);
        CHECK(is_qr(a, da.download(), dtau.download()));
    }
}

TEST_SDCZ(geqrf_on_the_host) {
    for (const auto [m, n] : shapes()) {
        NOTE("%d x %d", m, n);
        const auto a = Matrix<T>::random(m, n);
        CHECK(factors_on_host(a, SDCZ(magma_sgeqrf, magma_dgeqrf, magma_cgeqrf, magma_zgeqrf)));
        // With few rows MAGMA's geqrf_ooc overflows its slab width, and never returns.
        if (m > 150 || (m < 32 && on_peer())) continue;
        CHECK(factors_on_host(
            a, SDCZ(magma_sgeqrf_ooc, magma_dgeqrf_ooc, magma_cgeqrf_ooc, magma_zgeqrf_ooc)));
        CHECK(factors_on_host(a, [](auto... arguments) {
            SDCZ(magma_sgeqrf_m, magma_dgeqrf_m, magma_cgeqrf_m, magma_zgeqrf_m)(1, arguments...);
        }));
    }
}

TEST_SDCZ(geqrf2_mgpu_on_one_device) { check_distributed<T>(1, sized(150, 40), sized(100, 35)); }

TEST_IN_CHILD(geqrf2_mgpu_on_three_devices, cpu_backend, "MAGMARS_CPU_DEVICES=3") {
    ours_only("it needs the CPU back end's devices");
    check_distributed<float>(2, 70, 40);
    check_distributed<double>(3, sized(140, 20), 135);
    check_distributed<magmaFloatComplex>(3, 50, 20);
    check_distributed<magmaDoubleComplex>(2, sized(60, 9), 130);
}

TEST_IN_CHILD(geqrf_out_of_core, "MAGMARS_WORKSPACE_LIMIT=1") {
    ours_only("MAGMA has no limit on its workspace");
    if (quick()) skip("the matrices must exceed a MiB");
    CHECK(factors_on_host(Matrix<float>::random(700, 600), magma_sgeqrf));
    CHECK(factors_on_host(Matrix<double>::random(3000, 70), magma_dgeqrf_ooc));
    CHECK(factors_on_host(Matrix<magmaFloatComplex>::random(150, 1100), magma_cgeqrf));
    CHECK(factors_on_host(Matrix<magmaDoubleComplex>::random(301, 301), magma_zgeqrf_ooc));
    CHECK(contains(magmars_describe(), "\"workspace_bytes\":0"));
}

TEST_SDCZ(geqrf_near_the_ends_of_the_range) {
    ours_only("MAGMA's result depends on its host LAPACK");
    constexpr int most = extreme_exponent<T>;
    const auto a = Matrix<T>::random(sized(200, 12), sized(140, 10));
    CHECK(factors_on_device(scaled(a, [](int) { return most; })));
    CHECK(factors_on_device(scaled(a, [](int) { return -most; })));
    CHECK(factors_on_device(scaled(a, [](int j) { return (j % 3 - 1) * most; })));
}

TEST_SDCZ(geqrf_of_deficient_rank) {
    for (const int n : {sized(40, 5), sized(300, 12)}) {
        NOTE("%d columns", n);
        auto a = Matrix<T>::random(n + 7, n);
        for (int i = 0; i < a.rows; ++i) a(i, 0) = a(i, 3) = a(i, n - 1) = scalar<T>(0);
        CHECK(factors_on_device(a));
        // Each step leaves a multiple of the same matrix, smaller by a rounding error.
        for (const double entry : {0.0, 1.0, 0.3}) {
            NOTE("all entries %g", entry);
            for (int j = 0; j < n; ++j) std::fill_n(&a(0, j), a.rows, scalar<T>(entry));
            CHECK(factors_on_device(a));
        }
    }
}

// What is left of the second column has squares that underflow, gradually or at once.
TEST_SDCZ(geqrf_of_nearly_dependent_columns) {
    ours_only("MAGMA's result depends on its host LAPACK");
    for (int exponent = 0; exponent <= extreme_exponent<T>;
         exponent += sized(is_single<T> ? 4 : 12, extreme_exponent<T>)) {
        NOTE("2^-%d", exponent);
        auto a = scaled(Matrix<T>::random(40, 6), [&](int j) { return j == 1 ? -exponent : 0; });
        std::fill_n(&a(0, 0), a.rows, scalar<T>(0));
        a(0, 0) = a(0, 1) = scalar<T>(1);
        if (!CHECK(factors_on_device(a))) break;
    }
}

// cuSOLVER has other kernels, and so other norms, for large panels.
TEST_SDCZ(geqrf_of_large_nearly_dependent_columns) {
    ours_only("MAGMA's result depends on its host LAPACK");
    if (quick()) skip("only large matrices matter here");
    for (const auto [m, n] : {Shape{40000, 6}, Shape{2100, on_cpu() ? 6 : 600}}) {
        NOTE("%d x %d", m, n);
        auto a = scaled(Matrix<T>::random(m, n),
                        [](int j) { return j == 1 ? -extreme_exponent<T> : 0; });
        std::fill_n(&a(0, 0), m, scalar<T>(0));
        a(0, 0) = a(0, 1) = scalar<T>(1);
        CHECK(factors_on_device(a));
    }
}

TEST_SDCZ(geqrf_passes_nan_on) {
    ours_only("MAGMA's result depends on its host LAPACK");
    const int m = sized(150, 12), n = sized(140, 10);
    for (const double bad : {double(NAN), double(INFINITY)}) {
        auto a = Matrix<T>::random(m, n);
        a(m - 2, 5) = scalar<T>(bad);
        Factored<T> qr(a);
        const Dense factors = qr.plainly().da.download();
        CHECK(is_qr(block(a, 0, 0, m, 5), block(factors, 0, 0, m, 5), block(qr.tau, 0, 0, 5, 1)));
        CHECK(!std::isfinite(factors(5, 5).re) && !std::isfinite(Wide(qr.tau(5, 0)).re));
    }
}

TEST_SDCZ(geqrf_in_eight_threads) {
    in_threads(8, [](int index) {
        CHECK(factors_on_device(Matrix<T>::random(sized(140, 10) + index, sized(131, 9))));
    });
}
