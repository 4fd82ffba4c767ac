#include <magmablas_v1.h>

#include <climits>

#include "harness/harness.hpp"

namespace {

template <class T>
struct Arguments {
    magma_trans_t trans_a, trans_b;
    int m, n, k;
    const T* a;
    int lda;
    const T* b;
    int ldb;
    T* c;
    int ldc;
};

template <class T>
void check_illegal_arguments() {
    auto gemm = SDCZ(magma_sgemm, magma_dgemm, magma_cgemm, magma_zgemm);
    auto gemm_v1 = SDCZ(magma_sgemm_v1, magma_dgemm_v1, magma_cgemm_v1, magma_zgemm_v1);
    Queue queue;
    const DeviceMatrix<T> a(Matrix<T>::random(5, 5)), b(Matrix<T>::random(5, 5)),
        c(Matrix<T>::random(5, 5));
    const T two = scalar<T>(2);
    using Change = void (*)(Arguments<T>&);
    const auto check = [&](int position, Change change) {
        NOTE("%s, argument %d", gemm.name, position);
        Arguments<T> x = {MagmaNoTrans, MagmaNoTrans, 3, 5, 4, a, 3, b, 4, c, 3};
        change(x);
        CHECK_ILLEGAL(gemm.name, position,
                      gemm(x.trans_a, x.trans_b, x.m, x.n, x.k, two, x.a, x.lda, x.b, x.ldb, two,
                           x.c, x.ldc, queue));
        CHECK_ILLEGAL(gemm.name, position,
                      gemm_v1(x.trans_a, x.trans_b, x.m, x.n, x.k, two, x.a, x.lda, x.b, x.ldb, two,
                              x.c, x.ldc));
    };
    check(1, [](auto& x) { x.trans_a = magma_trans_t('N'); });
    check(2, [](auto& x) { x.trans_b = magma_trans_t(114); });
    check(3, [](auto& x) { x.m = -1; });
    check(3, [](auto& x) { x.m = x.n = x.k = INT_MIN; });
    check(4, [](auto& x) { x.n = -1; });
    check(5, [](auto& x) { x.k = -1; });
    check(7, [](auto& x) { x.a = nullptr; });
    check(8, [](auto& x) { x.lda = 2; });
    check(8, [](auto& x) { x.trans_a = MagmaTrans; });
    check(9, [](auto& x) { x.b = nullptr; });
    check(10, [](auto& x) { x.ldb = 3; });
    check(10, [](auto& x) { x.trans_b = MagmaConjTrans; });
    check(12, [](auto& x) { x.c = nullptr; });
    check(13, [](auto& x) { x.ldc = 2; });
    check(13, [](auto& x) { x.ldc = -3; });

    constexpr int most = INT_MAX;
    CHECK(refused("had an illegal value", [&] {
        gemm(MagmaNoTrans, MagmaNoTrans, most, most, most, two, a, most, b, most, two, c, most,
             queue);
    }));
    CHECK(refused("m = -7", [&] {
        gemm(MagmaNoTrans, MagmaNoTrans, -7, 1, 1, two, a, 1, b, 1, two, c, 1, queue);
    }));
}

}  // namespace

TEST_IN_EVERY_ERROR_MODE(gemm_illegal_arguments) {
    check_illegal_arguments<float>();
    check_illegal_arguments<double>();
    check_illegal_arguments<magmaFloatComplex>();
    check_illegal_arguments<magmaDoubleComplex>();
}
