#include "pivoted_qr/geqp3.hpp"

TEST_SDCZ(geqp3_illegal_arguments) {
    using G = Geqp3<T>;
    const int enough = G::queried_lwork(5, 4);
    auto a = Matrix<T>::random(5, 4), tau = Matrix<T>(4, 1);
    auto jpvt = Matrix<int>::random(4, 1);
    const DeviceMatrix<T> da(a), dtau(tau), dwork(Matrix<T>(enough, 1));
    std::vector<T> work(enough);
    Queue queue;
    const auto check = [&](int position, int m, int n, int ld, int lwork) {
        int host_bytes = 0, device_bytes = lwork * int(sizeof(T)), info = 0;
        CHECK_ILLEGAL(
            G::host().name, position,
            G::call(G::host(), m, n, a.data(), ld, jpvt.data(), tau.data(), work.data(), lwork));
        CHECK_ILLEGAL(G::gpu().name, position,
                      G::call(G::gpu(), m, n, da, ld, jpvt.data(), dtau, dwork, lwork));
        CHECK_ILLEGAL(G::expert().name, position == 8 ? 10 : position,
                      G::expert()(m, n, da, ld, jpvt.data(), dtau, nullptr, &host_bytes,
                                  dwork.data(), &device_bytes, &info, queue));
    };
    check(1, -1, -1, 5, enough);
    check(2, 5, -1, 4, enough);
    check(4, 5, 4, 4, 0);
    check(4, 0, 4, 0, enough);
    check(8, 5, 4, 5, G::documented_lwork(5, 4) - 1);
}

TEST_IN_CHILD(geqp3_without_workspace_touches_nothing, "MAGMARS_WORKSPACE_LIMIT=1") {
    ours_only("MAGMA has no such limit");
    using T = magmaDoubleComplex;
    const int m = 32, n = 2100;
    const DeviceMatrix<T> a(Matrix<T>::random(m, n)), tau(Matrix<T>(m, 1));
    auto jpvt = Matrix<int>::random(n, 1);
    int info = 0;
    CHECK(refused("out of device memory", [&] {
        magma_zgeqp3_gpu(m, n, a, a.ld, jpvt.data(), tau, nullptr, Geqp3<T>::documented_lwork(m, n),
                         nullptr, &info);
    }));
    CHECK_EQ(info, MAGMA_ERR_DEVICE_ALLOC);
    CHECK(contains(magmars_describe(), "\"workspace_bytes\":0"));
}
