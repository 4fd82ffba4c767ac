// Column offsets that do not fit in 32 bits.
#include "expect.hpp"

TEST(auxiliary_routines_reach_far_columns) {
    ours_only("MAGMA's offsets overflow");
    if (quick()) skip("too large");
    constexpr int n = 9, ld = 270'000'001;
    const FarMemory<float> far(size_t(n - 1) * ld + n);
    Queue queue;
    const auto a = Matrix<float>::random(n, n);
    const DeviceMatrix<float> da(a);
    const DeviceMatrix<double> wide(Matrix<double>(n, n));
    int info = 0;
    const auto contents = [&] {
        magmablas_slag2d(n, n, far, ld, wide, wide.ld, queue, &info);
        return wide.download();
    };

    magmablas_slacpy(MagmaFull, n, n, da, da.ld, far, ld, queue);
    float last = 0;
    magma_sgetvector(1, far + size_t(n - 1) * ld, 1, &last, 1, queue);
    CHECK_EQ(last, a(0, n - 1));
    for (magma_norm_t norm : {MagmaOneNorm, MagmaInfNorm}) {
        CHECK_EQ(magmablas_slange(norm, n, n, far, ld, nullptr, n, queue),
                 magmablas_slange(norm, n, n, da, da.ld, nullptr, n, queue));
    }

    const int pivots[] = {n};
    magmablas_stranspose_inplace(n, far, ld, queue);
    magmablas_slaswp(n, far, ld, 1, 1, pivots, 1, queue);
    magmablas_slascl(MagmaFull, 0, 0, 1, 2, n, n, far, ld, queue, &info);
    CHECK(is_exactly(contents(),
                     [&](int i, int j) { return 2 * a(j % (n - 1) ? j : n - 1 - j, i); }));

    magmablas_stranspose(n, n, da, da.ld, far, ld, queue);
    magmablas_sgeadd(n, n, 1, da, da.ld, far, ld, queue);
    magmablas_slaset_band(MagmaUpper, n, n, 1, 0, 5, far, ld, queue);
    magmablas_ssymmetrize(MagmaUpper, n, far, ld, queue);
    CHECK(is_exactly(contents(), [&](int i, int j) { return i == j ? 5 : a(i, j) + a(j, i); }));
}
