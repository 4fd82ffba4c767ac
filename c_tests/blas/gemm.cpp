#include <cmath>
#include <limits>

#include "harness/gemm_cases.hpp"
#include "harness/harness.hpp"

template <class T>
static auto gemm_on(magma_queue_t queue) {
    return [queue](char trans_a, char trans_b, Shape shape, T alpha, auto& a, auto& b, T beta,
                   auto& c) {
        SDCZ(magma_sgemm, magma_dgemm, magma_cgemm, magma_zgemm)(
            magma_trans_const(trans_a), magma_trans_const(trans_b), shape.m, shape.n, shape.k,
            alpha, a, a.ld, b, b.ld, beta, c, c.ld, queue);
    };
}

TEST_SDCZ(gemm_shapes) {
    Queue queue;
    check_gemm_cases<T>(gemm_on<T>(queue), "NTC");
}

TEST_SDCZ(gemm_on_the_null_queue) {
    ours_only("MAGMA crashes on a NULL queue");
    check_gemm<T>(gemm_on<T>(nullptr), 'C', 'N', {7, 5, 3}, scalar<T>(2, 1), scalar<T>(1, -1), 1);
}

TEST_SDCZ(gemm_takes_null_for_empty_arrays) {
    auto gemm = SDCZ(magma_sgemm, magma_dgemm, magma_cgemm, magma_zgemm);
    Queue queue;
    const T two = scalar<T>(2);
    const auto c = Matrix<T>::random(3, 2);
    const DeviceMatrix<T> dc(c);
    gemm(MagmaNoTrans, MagmaNoTrans, 0, 0, 4, two, nullptr, 1, nullptr, 4, two, nullptr, 1, queue);
    gemm(MagmaNoTrans, MagmaNoTrans, 3, 2, 0, two, nullptr, 3, nullptr, 1, two, dc, dc.ld, queue);
    CHECK(is_geam(dc.download(), 'N', 'N', 2, c, 0, c));
}

TEST_SDCZ(gemm_spreads_nan_to_one_row_only) {
    Queue queue;
    const Shape shape = {19, 11, 7};
    auto a = Matrix<T>::random(shape.m, shape.k);
    a(4, 2) = scalar<T>(std::numeric_limits<double>::quiet_NaN());
    const DeviceMatrix<T> da(a), db(Matrix<T>::random(shape.k, shape.n)),
        dc(Matrix<T>(shape.m, shape.n));
    gemm_on<T>(queue)('N', 'N', shape, scalar<T>(1), da, db, scalar<T>(0), dc);
    const Dense c = dc.download();
    for (int col = 0; col < shape.n; ++col) {
        for (int row = 0; row < shape.m; ++row) CHECK_EQ(std::isnan(c(row, col).re), row == 4);
    }
}
