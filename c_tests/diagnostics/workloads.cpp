#include "workloads.hpp"

extern "C" void magma_dgemm_v1(magma_trans_t, magma_trans_t, int m, int n, int k, double alpha,
                               const double* a, int lda, const double* b, int ldb, double beta,
                               double* c, int ldc);

// Three products through magma_dgemm, the last by its v1 wrapper, and one through gpu_dgemm.
CHILD(products) {
    Queue queue;
    Blas blas;
    CHECK(multiplies(queue, 4));
    CHECK(multiplies(queue, 5));
    magma_dgemm_v1(MagmaTrans, MagmaNoTrans, 0, 0, 0, 2.5, nullptr, 1, nullptr, 1, 0, nullptr, 1);
    CHECK(multiplies_with_handle(blas, 6));
}

CHILD(calls_from_threads) {
    in_threads(caller_threads, [](int) {
        for (int call = 0; call < calls_per_thread; ++call) magma_wtime();
    });
}

CHILD(a_refused_call_then_a_good_one) {
    magma_dgemm(MagmaNoTrans, MagmaNoTrans, -1, 0, 0, 1, nullptr, 1, nullptr, 1, 0, nullptr, 1,
                nullptr);
    magma_wtime();
}

CHILD(a_fatal_call) { gpu_set_device(-7); }
