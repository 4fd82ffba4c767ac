#include "blas/operands.hpp"
#include "harness/gemm_cases.hpp"

namespace {

struct Variant {
    int m, n;
    Factors factors;
    Increments inc;
};

// MAGMA's own kernels get the plainest cases only: they read what BLAS says is not read.
void for_each_variant(bool is_twin, Callback<const Variant&> check) {
    const std::pair<int, int> shapes[] = {
        {1, 1}, {1, 9}, {17, 1}, {33, 15}, {sized(1031, 70), 13}, {9, sized(1031, 70)}};
    int turn = 0;
    for (auto [m, n] : shapes) {
        for (Increments inc : increments) {
            for (const Factors& pair : factors) {
                if (!is_sampled(turn++)) continue;
                NOTE("%d by %d, increments %d and %d, alpha = %g, beta = %g", m, n, inc.x, inc.y,
                     pair.alpha.re, pair.beta.re);
                if (!(is_twin && on_peer()) || (inc.x == 1 && !is_zero(pair.beta)))
                    check({m, n, pair, inc});
            }
        }
    }
}

}  // namespace

#define GEMV SDCZ(magma_sgemv, magma_dgemv, magma_cgemv, magma_zgemv)
#define GERU SDCZ(magma_sger, magma_dger, magma_cgeru, magma_zgeru)

TEST_SDCZ(gemv_variants) {
    const auto twin = SDCZ(magmablas_sgemv, magmablas_dgemv, magmablas_cgemv, magmablas_zgemv);
    Queue queue;
    for (auto gemv : {GEMV, twin}) {
        for (char trans : {'N', 'T', 'C'}) {
            for_each_variant(gemv.function == twin.function, [&](const Variant& v) {
                const T alpha = narrow<T>(v.factors.alpha), beta = narrow<T>(v.factors.beta);
                const DeviceMatrix<T> a(random_operand<T>(trans, v.m, v.n));
                const Strided<T> x(v.n, v.inc.x), y(v.m, v.inc.y, !is_zero(beta));
                gemv(magma_trans_const(trans), a.uploaded.rows, a.uploaded.cols, alpha, a, a.ld, x,
                     x.inc, beta, y, y.inc, queue);
                CHECK(is_gemm(y.after(), trans, 'N', alpha, a.uploaded, x.before(), beta,
                              y.before()));
            });
        }
    }
    const Strided<T> y(3, 1);
    GEMV(MagmaNoTrans, 3, 0, scalar<T>(1), nullptr, 3, nullptr, 1, scalar<T>(0), y, 1, queue);
    CHECK(y.unchanged());
}

TEST_SDCZ(gemv_with_a_conjugated_vector) {
    Queue queue;
    for_each_variant(true, [&](const Variant& v) {
        const T alpha = narrow<T>(v.factors.alpha), beta = narrow<T>(v.factors.beta);
        const DeviceMatrix<T> a(Matrix<T>::random(v.m, v.n));
        const Strided<T> x(v.n, v.inc.x), y(v.m, v.inc.y, !is_zero(beta));
        SDCZ(magmablas_sgemv_conj, magmablas_dgemv_conj, magmablas_cgemv_conj,
             magmablas_zgemv_conj)(v.m, v.n, alpha, a, a.ld, x, x.inc, beta, y, y.inc, queue);
        CHECK(
            is_gemm(y.after(), 'N', 'C', alpha, a.uploaded, op('T', x.before()), beta, y.before()));
        CHECK(x.unchanged());
    });
}

TEST_SDCZ(ger_variants) {
    Queue queue;
    const auto check = [&](decltype(GERU) ger, char trans) {
        for_each_variant(false, [&](const Variant& v) {
            const T alpha = narrow<T>(v.factors.alpha);
            const DeviceMatrix<T> a(Matrix<T>::random(v.m, v.n));
            const Strided<T> x(v.m, v.inc.x), y(v.n, v.inc.y);
            ger(v.m, v.n, alpha, x, x.inc, y, y.inc, a, a.ld, queue);
            CHECK(is_gemm(a.download(), 'N', trans, alpha, x.before(), y.before(), 1, a.uploaded));
        });
    };
    check(GERU, 'T');
    if constexpr (is_complex<T>) check(SD(magma_cgerc, magma_zgerc), 'C');
}

TEST_SDCZ(gemm_twins) {
    Queue queue;
    const auto twin = [&](char trans_a, char trans_b, Shape s, T alpha, auto& a, auto& b, T beta,
                          auto& c) {
        if (trans_a == 'C' && trans_b == 'N') {
            SDCZ(magmablas_sgemm_reduce, magmablas_dgemm_reduce, magmablas_cgemm_reduce,
                 magmablas_zgemm_reduce)(s.m, s.n, s.k, alpha, a, a.ld, b, b.ld, beta, c, c.ld,
                                         queue);
        } else {
            SDCZ(magmablas_sgemm, magmablas_dgemm, magmablas_cgemm, magmablas_zgemm)(
                magma_trans_const(trans_a), magma_trans_const(trans_b), s.m, s.n, s.k, alpha, a,
                a.ld, b, b.ld, beta, c, c.ld, queue);
        }
    };
    for (const char* trans : {"NN", "CN", "TC", "NT"})
        check_gemm<T>(twin, trans[0], trans[1], {17, 9, sized(1031, 40)}, scalar<T>(0.5, 2),
                      scalar<T>(-2, 1), 1);
}

TEST(general_illegal_arguments) {
    ours_only("MAGMA has no info here");
    using T = float;
    Queue queue;
    const DeviceMatrix<T> da(Matrix<T>::random(5, 5)), dy(Matrix<T>::random(5, 5));
    T *a = da, *y = dy;
    const magma_queue_t q = queue;
    check_refused(GEMV,
                  {{1, 0}, {2, -1}, {3, -1}, {5, 0}, {6, 2}, {7, 0}, {8, 0}, {10, 0}, {11, 0}},
                  MagmaTrans, 3, 4, 2.f, a, 3, a, 1, 2.f, y, 1, q);
    check_refused(ROUTINE(magmablas_sgemv_conj), {{1, -1}, {2, -1}, {5, 2}, {7, 0}, {10, 0}}, 3, 4,
                  2.f, a, 3, a, 1, 2.f, y, 1, q);
    check_refused(GERU, {{1, -1}, {2, -1}, {4, 0}, {5, 0}, {6, 0}, {7, 0}, {8, 0}, {9, 2}}, 3, 4,
                  2.f, a, 1, a, 1, y, 3, q);
    check_refused(ROUTINE(magmablas_sgemm_reduce),
                  {{1, -1}, {2, -1}, {3, -1}, {6, 3}, {8, 3}, {11, 2}}, 3, 2, 4, 2.f, a, 4, a, 4,
                  2.f, y, 3, q);
    check_refused(ROUTINE(magma_saxpy), {{3, 0}, {5, 0}}, 3, 2.f, a, 1, y, 1, q);
}
