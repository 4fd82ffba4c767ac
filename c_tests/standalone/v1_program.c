/* A C99 program for MAGMA's v1 interface: magma.h turns its calls into the *_v1 routines. */
#include <complex.h>
#include <magma.h>

#include "check.h"

enum { M = 3, N = 2, K = 4, LD = 5, SIZE = LD * K };

/* Small integers make every result exact. */
static double complex entry(int matrix, int index, int is_complex) {
    return (index * (matrix + 2)) % 7 - 3 + (is_complex ? ((index + matrix) % 5 - 2) * I : 0);
}

/* An element of C after C = alpha A^H B + beta C, padding included. */
static double complex expected(int index, int is_complex) {
    const int row = index % LD, col = index / LD;
    double complex sum = 0;
    if (row >= M || col >= N) return entry(2, index, is_complex);
    for (int i = 0; i < K; ++i)
        sum += conj(entry(0, i + row * LD, is_complex)) * entry(1, i + col * LD, is_complex);
    return entry(3, 1, is_complex) * sum + entry(4, 1, is_complex) * entry(2, index, is_complex);
}

#define DEFINE_CHECK(name, T, LETTER, is_complex, gemm)                                           \
    static T name##_value(double complex z) { return MAGMA_##LETTER##_MAKE(creal(z), cimag(z)); } \
    static void name(void) {                                                                      \
        T host[SIZE], *device[3];                                                                 \
        for (int matrix = 0; matrix < 3; ++matrix) {                                              \
            for (int i = 0; i < SIZE; ++i) host[i] = name##_value(entry(matrix, i, is_complex));  \
            CHECK(magma_malloc((void **)&device[matrix], sizeof host) == MAGMA_SUCCESS);          \
            magma_setmatrix(LD, K, sizeof(T), host, LD, device[matrix], LD);                      \
        }                                                                                         \
        gemm(MagmaConjTrans, MagmaNoTrans, M, N, K, name##_value(entry(3, 1, is_complex)),        \
             device[0], LD, device[1], LD, name##_value(entry(4, 1, is_complex)), device[2], LD); \
        magma_copyvector(SIZE, sizeof(T), device[2], 1, device[0], 1);                            \
        magma_getvector(SIZE, sizeof(T), device[0], 1, host, 1);                                  \
        for (int i = 0; i < SIZE; ++i) {                                                          \
            CHECK(MAGMA_##LETTER##_EQUAL(host[i], name##_value(expected(i, is_complex))));        \
        }                                                                                         \
        for (int matrix = 0; matrix < 3; ++matrix)                                                \
            CHECK(magma_free(device[matrix]) == MAGMA_SUCCESS);                                   \
    }

DEFINE_CHECK(check_single, float, S, 0, magma_sgemm)
DEFINE_CHECK(check_double, double, D, 0, magma_dgemm)
DEFINE_CHECK(check_single_complex, magmaFloatComplex, C, 1, magma_cgemm)
DEFINE_CHECK(check_double_complex, magmaDoubleComplex, Z, 1, magma_zgemm)

/* A result by value, an info, a name that only the v1 interface has, and a routine with no queue. */
static void check_other_kinds(void) {
    const magmaDoubleComplex a[] = {{2, 0}, {1, 0}, {0, 4}, {3, 0}};
    magmaDoubleComplex back[4], *da;
    magma_int_t pivots[2], info = -1;
    CHECK(magma_zmalloc(&da, 4) == MAGMA_SUCCESS);
    magma_zsetmatrix(2, 2, a, 2, da, 2);
    CHECK(MAGMA_Z_EQUAL(magma_zdotc(2, da + 2, 1, da, 1), MAGMA_Z_MAKE(3, -8)));
    magmablas_zlascl(MagmaUpperLower, 0, 0, 1, 2, 2, 2, da, 2, &info);
    CHECK(info == 0 && magma_izamax(4, da, 1) == 3);
    CHECK(magma_zgetrf_gpu(2, 2, da, 2, pivots, &info) == MAGMA_SUCCESS);
    magma_zgetmatrix_1D_col_bcyclic(2, 2, (magmaDoubleComplex_const_ptr[]){da}, 2, back, 2, 1, 1);
    CHECK(MAGMA_Z_EQUAL(MAGMA_Z_CNJG(back[3]), MAGMA_Z_MAKE(6, 4)));
    CHECK(magma_free(da) == MAGMA_SUCCESS);
}

int main(void) {
    magma_queue_t queues[2] = {NULL, NULL};
    CHECK(magma_init() == MAGMA_SUCCESS);
    magma_queue_create(&queues[0]);
    CHECK(queues[0] != NULL);
    for (int i = 0; i < 2; ++i) {
        CHECK(magmablasSetKernelStream(queues[i]) == MAGMA_SUCCESS);
        check_single();
        check_double();
        check_single_complex();
        check_double_complex();
        check_other_kinds();
    }
    magma_queue_destroy(queues[0]);
    CHECK(magma_finalize() == MAGMA_SUCCESS);
    return 0;
}
