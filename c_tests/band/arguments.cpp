#include "band/band.hpp"

TEST_SDCZ(gbtrf_illegal_arguments) {
    const DeviceMatrix<T> ab(Matrix<T>::random(6, 5));
    const DeviceMatrix<int> pivots(Matrix<int>(5, 1));
    Queue queue;
    const auto check = [&](int position, Band band, int ld) {
        const auto plain = Routines<T>::gbtrf();
        const auto work = Routines<T>::gbtrf_work();
        int info = 0, bytes = 0;
        CHECK_ILLEGAL(plain.name, position,
                      plain(band.m, band.n, band.kl, band.ku, ab, ld, pivots, &info));
        info = 0;
        CHECK_ILLEGAL(
            work.name, position,
            work(band.m, band.n, band.kl, band.ku, ab, ld, pivots, &info, nullptr, &bytes, queue),
            info);
    };
    check(1, {-1, -1, 2, 1}, 6);
    check(2, {5, -1, -1, 1}, 6);
    check(3, {5, 5, -1, -1}, 6);
    check(4, {5, 5, 2, -1}, 0);
    check(6, {5, 5, 2, 1}, 5);
    check(6, {0, 0, 2, 1}, 5);
    if (!on_peer()) check(6, {5, 5, 1 << 30, 1 << 30}, 6);
}

TEST_SDCZ(gbsv_illegal_arguments) {
    const DeviceMatrix<T> ab(Matrix<T>::random(6, 5)), b(Matrix<T>::random(5, 2));
    const DeviceMatrix<int> pivots(Matrix<int>(5, 1));
    Queue queue;
    const auto check = [&](int position, int n, int kl, int ku, int nrhs, int lda, int ldb) {
        const auto plain = Routines<T>::gbsv();
        const auto work = Routines<T>::gbsv_work();
        int info = 0, bytes = 0;
        CHECK_ILLEGAL(plain.name, position, plain(n, kl, ku, nrhs, ab, lda, pivots, b, ldb, &info));
        info = 0;
        CHECK_ILLEGAL(work.name, position,
                      work(n, kl, ku, nrhs, ab, lda, pivots, b, ldb, &info, nullptr, &bytes, queue),
                      info);
    };
    check(1, -1, -1, 1, 2, 6, 5);
    check(2, 5, -1, -1, 2, 6, 5);
    check(3, 5, 2, -1, -1, 6, 5);
    check(4, 5, 2, 1, -1, 5, 5);
    check(6, 5, 2, 1, 2, 5, 4);
    check(9, 5, 2, 1, 2, 6, 4);
}

TEST_IN_CHILD(gbtrf_without_workspace_touches_nothing, "MAGMARS_WORKSPACE_LIMIT=1") {
    ours_only("MAGMA has no such limit");
    const Band band{2100, 4, 2100, 0};
    const DeviceMatrix<magmaDoubleComplex> ab(random_band<magmaDoubleComplex>(band));
    const DeviceMatrix<int> pivots(Matrix<int>(band.n, 1));
    int info = 0;
    CHECK(refused("out of device memory", [&] {
        magma_zgbtrf_native(band.m, band.n, band.kl, band.ku, ab, ab.ld, pivots, &info);
    }));
    CHECK_EQ(info, MAGMA_ERR_DEVICE_ALLOC);
    CHECK(contains(magmars_describe(), "\"workspace_bytes\":0"));
}
