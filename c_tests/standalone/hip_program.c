/* A program written for a HIP build of MAGMA. It needs none of HIP's headers. */
#define MAGMA_HAVE_HIP
#include <magma_v2.h>
#include <magmars.h>
#include <simple_gpu.h>
#include <string.h>

#include "check.h"

static void converts_enums(void) {
    CHECK(hipblas_trans_const(MagmaNoTrans) == HIPBLAS_OP_N);
    CHECK(hipblas_trans_const(MagmaTrans) == HIPBLAS_OP_T);
    CHECK(magma_backend_trans_const(MagmaConjTrans) == HIPBLAS_OP_C);
    CHECK(hipblas_uplo_const(MagmaUpper) == HIPBLAS_FILL_MODE_UPPER);
    CHECK(magma_backend_uplo_const(MagmaLower) == HIPBLAS_FILL_MODE_LOWER);
    CHECK(hipblas_diag_const(MagmaNonUnit) == HIPBLAS_DIAG_NON_UNIT);
    CHECK(magma_backend_diag_const(MagmaUnit) == HIPBLAS_DIAG_UNIT);
    CHECK(hipblas_side_const(MagmaLeft) == HIPBLAS_SIDE_LEFT);
    CHECK(magma_backend_side_const(MagmaRight) == HIPBLAS_SIDE_RIGHT);
    CHECK(hipblas_side_const((magma_side_t)MagmaUpper) == 0);
    CHECK(strstr(magmars_last_error(), "On entry to hipblas_side_const, parameter 1"));
    magmars_clear_error();
}

/* With HIP, a complex number needs only its parts' alignment. */
static struct __attribute__((aligned(16))) {
    double before;
    magmaDoubleComplex a[4], b[2];
} host;

static void multiplies(magma_queue_t queue) {
    magmaDoubleComplex_ptr x;
    CHECK((uintptr_t)host.b % 16 == 8 && magma_zmalloc(&x, 2) == MAGMA_SUCCESS);
    host.b[0] = MAGMA_Z_MAKE(1, 2), host.b[1] = MAGMA_Z_MAKE(3, 4);
    magma_zsetvector(2, host.b, 1, x, 1, queue);
    magma_zscal(2, MAGMA_Z_MAKE(0, 1), x, 1, queue);
    magma_zgetvector(2, x, 1, host.b, 1, queue);
    CHECK(MAGMA_Z_EQUAL(host.b[0], MAGMA_Z_MAKE(-2, 1)));
    CHECK(MAGMA_Z_EQUAL(host.b[1], MAGMA_Z_MAKE(-4, 3)));
    magma_free(x);
}

static void solves_on_the_host(void) {
    const magmaDoubleComplex x[2] = {{1, -1}, {2, 3}}, a[4] = {{1, 0}, {0, 2}, {3, 1}, {4, 0}};
    magma_int_t pivots[2], info;
    memcpy(host.a, a, sizeof a);
    for (int i = 0; i < 2; ++i) host.b[i] = magmaCfma(a[i], x[0], magmaCmul(a[i + 2], x[1]));
    CHECK(magma_zgesv(2, 1, host.a, 2, pivots, host.b, 2, &info) == 0);
    for (int i = 0; i < 2; ++i) CHECK(MAGMA_Z_ABS(magmaCsub(host.b[i], x[i])) < 1e-14);
}

static void borrows_handles(void) {
    void *stream, *blas;
    magma_queue_t queue;
    gpu_stream_create(&stream);
    gpu_blas_create(&blas);
    /* The second round finds them still alive. */
    for (int round = 0; round < 2; ++round) {
        magma_queue_create_from_hip(0, stream, blas, NULL, &queue);
        CHECK(magma_queue_get_hip_stream(queue) == stream);
        CHECK(magma_queue_get_hipblas_handle(queue) == blas);
        multiplies(queue);
        magma_queue_destroy(queue);
    }
    gpu_blas_destroy(&blas);
    gpu_stream_destroy(&stream);
}

static void makes_the_handles_that_it_is_not_given(int is_cpu) {
    magma_queue_t queue;
    magma_queue_create_from_hip(0, NULL, NULL, NULL, &queue);
    CHECK(!magma_queue_get_hip_stream(queue) && magma_queue_get_hipblas_handle(queue));
    CHECK((magma_queue_get_hipsparse_handle(queue) == NULL) == is_cpu);
    multiplies(queue);
    magma_queue_destroy(queue);
}

int main(void) {
    CHECK(magma_init() == MAGMA_SUCCESS);
    converts_enums();
    solves_on_the_host();
    /* errors/other_vendor.cpp has the refusals on that back end. */
    if (strcmp(magmars_backend(), "cuda") != 0) {
        borrows_handles();
        makes_the_handles_that_it_is_not_given(strcmp(magmars_backend(), "cpu") == 0);
    }
    CHECK(*magmars_last_error() == 0);
    return magma_finalize();
}
