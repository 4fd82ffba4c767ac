/* Compiled against a real MAGMA's headers, and linked to its library alone. */
#include <dlfcn.h>
#include <float.h>
#include <stdbool.h> /* MAGMA's headers use bool without including it. */
#include <string.h>

#include "steps.h"

/* Declares found_ROUTINE. ISO C has no cast from void * to a function pointer. */
#define LOOK_UP(library, routine)                       \
    __typeof__(routine) *found_##routine;                \
    void *address = dlsym(library, #routine);           \
    CHECK(address);                                     \
    memcpy(&found_##routine, &address, sizeof address)

/* Routines taken from this handle are the real ones, whether or not we export their names. */
static void *real_magma;

static void real_strided_products(int m, int n, int k, double *a, double *b, double *c, int count,
                                  magma_queue_t queue) {
    LOOK_UP(real_magma, magmablas_dgemm_batched_strided);
    found_magmablas_dgemm_batched_strided(MagmaNoTrans, MagmaNoTrans, m, n, k, 1, a, m, m * k, b, k,
                                         k * n, 0, c, m, m * n, count, queue);
}

/* Large enough for MAGMA's blocked method, with its allocations, solves and products. */
enum { N = 200, LD = N + 3, SIZE = LD * N, COUNT = 8 };

/* |P A - L U| <= n eps |L| |U| in every entry. Swaps the rows of `a`. */
static void check_factors(double *a, const double *lu, const magma_int_t *pivots) {
    for (int j = 0; j < N; j++) {
        double *column = a + j * LD;
        for (int i = 0; i < N; i++) {
            CHECK(i < pivots[i] && pivots[i] <= N);
            const double displaced = column[i];
            column[i] = column[pivots[i] - 1];
            column[pivots[i] - 1] = displaced;
        }
        for (int i = 0; i < N; i++) {
            double sum = 0, magnitude = 0;
            for (int l = 0; l <= i && l <= j; l++) {
                const double term = (l == i ? 1 : lu[i + l * LD]) * lu[l + j * LD];
                sum += term;
                magnitude += fabs(term);
            }
            const int close = fabs(column[i] - sum) <= N * DBL_EPSILON * magnitude;
            if (!close) fprintf(stderr, "L U (%d, %d): %.17g for %.17g\n", i, j, sum, column[i]);
            CHECK(close);
        }
    }
}

static void check_real_batched_lu(magma_queue_t queue) {
    static double a[COUNT * SIZE], lu[COUNT * SIZE];
    static magma_int_t pivots[COUNT * N], info[COUNT];
    for (int i = 0; i < COUNT * SIZE; i++) a[i] = rand() / (double)RAND_MAX - 0.5;
    memset(info, -1, sizeof info);
    double *da = upload(a, COUNT * SIZE, sizeof *a, queue), *matrices[COUNT];
    magma_int_t *dpivots = upload(pivots, COUNT * N, sizeof *pivots, queue), *rows[COUNT];
    magma_int_t *dinfo = upload(info, COUNT, sizeof *info, queue);
    for (int i = 0; i < COUNT; i++) {
        matrices[i] = da + i * SIZE;
        rows[i] = dpivots + i * N;
    }
    double **dmatrices = upload(matrices, COUNT, sizeof *matrices, queue);
    magma_int_t **drows = upload(rows, COUNT, sizeof *rows, queue);

    LOOK_UP(real_magma, magma_dgetrf_batched);
    expect("-magma_dgetrf_batched +magma_malloc +magma_queue_sync");
    CHECK(found_magma_dgetrf_batched(N, N, dmatrices, LD, drows, dinfo, COUNT, queue) == 0);
    expect("+magma_getvector");
    magma_getvector(COUNT * SIZE, sizeof *lu, da, 1, lu, 1, queue);
    magma_getvector(COUNT * N, sizeof *pivots, dpivots, 1, pivots, 1, queue);
    magma_getvector(COUNT, sizeof *info, dinfo, 1, info, 1, queue);
    for (int i = 0; i < COUNT; i++) {
        CHECK(info[i] == 0);
        check_factors(a + i * SIZE, lu + i * SIZE, pivots + i * N);
    }
    void *arrays[] = {da, dpivots, dinfo, dmatrices, drows};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) CHECK(magma_free(arrays[i]) == 0);
}

const char *magmars_backend(void);

static int on_cuda(void) {
    LOOK_UP(dlopen(NULL, RTLD_LAZY), magmars_backend);
    const char *name = found_magmars_backend();
    CHECK(name);
    return strcmp(name, "cuda") == 0;
}

int main(void) {
    if (!on_cuda()) {
        puts("skipped: the real MAGMA needs a GPU");
        return 77;
    }
    real_magma = dlopen(REAL_MAGMA, RTLD_LAZY | RTLD_NOLOAD);
    CHECK(real_magma);
    expect("+magma_init");
    CHECK(magma_init() == MAGMA_SUCCESS);
    magma_queue_t queue = fresh_queue();
    check_products(one_product, 133, 67, 90, 1, queue, "+magma_dgemm");
    /* More than one chunk, so that MAGMA fills the queue's pointer arrays to their ends. */
    check_products(real_strided_products, 3, 2, 4, 70000, queue,
                   "-magmablas_dgemm_batched_strided +magma_malloc");
    check_real_batched_lu(queue);
    destroy_used_queue(queue);
    return magma_finalize();
}
