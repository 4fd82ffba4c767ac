// Arguments at the edge of what is legal, and refusals that must come before the first write.
#include <climits>

#include "harness/batch.hpp"
#include "harness/harness.hpp"

TEST(band_pivots_outside_the_band_count_as_the_nearest_inside) {
    Queue queue;
    // The factors of the identity, with one subdiagonal.
    Matrix<double> factors(3, 3), b(3, 1);
    for (int j = 0; j < 3; ++j) {
        for (int i = 0; i < 3; ++i) factors(i, j) = i == 1;
        b(j, 0) = j;
    }
    const DeviceIntegers pivots(std::vector{INT_MAX, INT_MIN, 1}), info(std::vector{0});
    for (magma_trans_t trans : {MagmaNoTrans, MagmaTrans}) {
        const DeviceMatrix<double> da(factors), db(b);
        CHECK_EQ(magma_dgbtrs_batched_strided(trans, 3, 1, 0, 1, da, da.ld, 3 * da.ld, pivots, 3,
                                              db, db.ld, db.ld, info, 1, queue),
                 0);
        const auto x = db.download();
        CHECK(x(0, 0) == 1 && x(1, 0) == 0 && x(2, 0) == 2);
    }
}

TEST(a_reflector_of_one_entry_takes_any_increment) {
    Queue queue;
    const DeviceMatrix<double> alpha(Matrix<double>::random(1, 1)), tau(Matrix<double>(1, 1));
    magmablas_dlarfg(1, alpha, nullptr, -1, tau, queue);
    CHECK_EQ(tau.download()(0, 0), 0);
    CHECK(alpha.unchanged());
}

TEST_IN_CHILD(cyclic_copies_check_every_queue_first, cpu_backend) {
    Queue queue;
    RecordingHandler handler;
    auto a = Matrix<double>::random(2, 2);
    const DeviceMatrix<double> first(Matrix<double>(2, 1)), second(Matrix<double>(2, 1));
    double* shares[] = {first, second};
    magma_queue_t queues[] = {queue, Queue()};
    CHECK(refused("destroyed", [&] {
        magma_dsetmatrix_1D_col_bcyclic(2, 2, 2, 1, a.data(), a.ld, shares, first.ld, queues);
    }));
    CHECK(refused("destroyed", [&] {
        magma_dgetmatrix_1D_col_bcyclic(2, 2, 2, 1, shares, first.ld, a.data(), a.ld, queues);
    }));
}

TEST_IN_CHILD(eigenvalue_drivers_check_their_last_outputs_first, cpu_backend, "MAGMARS_CHECK=1") {
    using Z = magmaDoubleComplex;
    constexpr int n = 6, room = 1000;
    Matrix<Z> a = Matrix<Z>::random(n, n), z(n, n);
    Matrix<double> w(n, 1);
    std::vector<Z> work(room);
    std::vector<double> rwork(room);
    std::vector<int> iwork(room);
    const Pinned<int> one_short(n - 1), supports(2 * n - 1);
    int found = 0, info = 0;
    CHECK_ILLEGAL("magma_zheevx", 20,
                  magma_zheevx(MagmaVec, MagmaRangeAll, MagmaLower, n, a.data(), a.ld, 0, 0, 0, 0,
                               0, &found, w.data(), z.data(), z.ld, work.data(), room, rwork.data(),
                               iwork.data(), one_short, &info));
    CHECK_ILLEGAL("magma_zheevr", 16,
                  magma_zheevr(MagmaVec, MagmaRangeAll, MagmaLower, n, a.data(), a.ld, 0, 0, 0, 0,
                               0, &found, w.data(), z.data(), z.ld, supports, work.data(), room,
                               rwork.data(), room, iwork.data(), room, &info));
}

TEST_IN_CHILD(check_follows_a_negative_stride, cpu_backend, "MAGMARS_CHECK=1") {
    Queue queue;
    const DeviceMatrix<double> a(Matrix<double>::random(1, 1));
    const Pinned<double> block(3);
    double* y = block;
    const auto square_into = [&](double* first) {
        magmablas_dgemv_batched_strided(MagmaNoTrans, 1, 1, 1, a, 1, 0, a, 1, 0, 0, first, 1, -1, 3,
                                        queue);
    };
    y[0] = y[1] = y[2] = -1;
    CHECK_ILLEGAL("magmablas_dgemv_batched_strided", 12, square_into(y + 1));
    CHECK_EQ(y[1], -1);
    square_into(y + 2);
    const double entry = a.download()(0, 0);
    for (int i = 0; i < 3; ++i) CHECK_EQ(y[i], entry * entry);
}

TEST(any_number_of_empty_members_on_the_host_needs_no_memory) {
    CHECK_EQ(stderr_of([] {
                 blas_dgemm_batched(MagmaNoTrans, MagmaNoTrans, 0, 0, 5, 1, nullptr, 1, nullptr, 5,
                                    0, nullptr, 1, INT_MAX);
             }),
             "");
}

TEST_IN_CHILD(products_on_several_devices_check_every_queue_first, cpu_backend) {
    Queue queue;
    RecordingHandler handler;
    constexpr int n = 2;
    const auto a = Matrix<double>::random(n, 2);
    Matrix<double> y(n, 1), terms(2 * n, 1);
    const DeviceMatrix<double> da(a), first(a), second(a), work(a);
    double *inputs[] = {da, da}, *outputs[] = {first, second}, *works[] = {work, work};
    magma_queue_t stale = Queue(), list[] = {queue, stale};
    magma_queue_t rows[2][20] = {{queue, queue}, {stale, queue}};
    const int ld = da.ld;
    CHECK(refused("destroyed", [&] {
        magmablas_dsymv_mgpu(MagmaLower, n, 1, inputs, ld, 0, a.data(), 1, 0, y.data(), 1,
                             terms.data(), 2 * n, outputs, 2 * ld, 2, 64, list);
    }));
    CHECK(refused("destroyed", [&] {
        magmablas_dsymm_mgpu(MagmaLeft, MagmaLower, n, 1, 1, inputs, ld, 0, inputs, ld, 0, outputs,
                             ld, works, 100, 2, 1, rows, 2, nullptr, 0, nullptr, 0);
    }));
    CHECK(refused("destroyed", [&] {
        magmablas_dsyr2k_mgpu2(MagmaLower, MagmaNoTrans, n, 1, 1, inputs, ld, 0, inputs, ld, 0, 0,
                               outputs, ld, 0, 2, 1, rows, 1);
    }));
}

TEST(any_number_of_empty_columns_holds_no_nan) {
    int nans = -1, infinities = -1;
    CHECK_EQ(magma_dnan_inf(MagmaFull, 0, INT_MAX, nullptr, 1, &nans, &infinities), 0);
    CHECK(nans == 0 && infinities == 0);
}
