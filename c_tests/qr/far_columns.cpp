// Column offsets past 2^31.
#include "checks.hpp"

TEST(qr_with_far_columns) {
    ours_only("MAGMA's offsets have 32 bits");
    if (quick()) skip("the address space is large");
    // The last block of reflectors begins beyond 2^31 on every back end.
    const int m = 150, n = 140, ld = 17 << 20;
    const FarMemory<float> da(size_t(ld) * n);
    const auto a = Matrix<float>::random(m, n);
    Matrix<float> result = a, tau(n, 1);
    for (int j = 0; j < n; ++j) gpu_upload(&a(0, j), da + int64_t(j) * ld, m * sizeof(float));
    const auto fetch = [&] {
        for (int j = 0; j < n; ++j)
            gpu_download(da + int64_t(j) * ld, &result(0, j), m * sizeof(float));
        return Dense(result);
    };
    int info = -1;
    CHECK_EQ(magma_sgeqrf2_gpu(m, n, da, ld, tau.data(), &info), 0);
    const Dense factors = fetch();
    CHECK(is_qr(a, factors, tau));
    CHECK_EQ(magma_sorgqr_gpu(m, n, n, da, ld, tau.data(), nullptr, 32, &info), 0);
    CHECK(is_near(fetch(), times_q('L', 'N', factors, tau, n, identity(m, n, factors.epsilon))));
}
