/* What the programs that run over another MAGMA share. */
#ifndef PRELOAD_STEPS_H
#define PRELOAD_STEPS_H

#include <math.h>

#include <magma_v2.h>

#include "../standalone/check.h"
#include "queue_layout.h"

/* Until the next such line, the trace must show each +routine and no -routine. */
static void expect(const char *routines) { fprintf(stderr, "expect: %s\n", routines); }

static void *upload(const void *host, int count, int size, magma_queue_t queue) {
    void *device;
    CHECK(magma_malloc(&device, (size_t)count * size) == MAGMA_SUCCESS);
    magma_setvector(count, size, host, 1, device, 1, queue);
    return device;
}

static magma_queue_t fresh_queue(void) {
    magma_queue_t queue;
    expect("+magma_queue_create");
    magma_queue_create(0, &queue);
    const queue_layout *fields = (const queue_layout *)queue;
    CHECK(fields->device == 0 && fields->batch_chunk == 65534);
    CHECK(!fields->allocation && !fields->operands[0]);
    CHECK(fields->stream && fields->stream == magma_queue_get_cuda_stream(queue));
    CHECK(fields->blas && fields->blas == magma_queue_get_cublas_handle(queue));
    return queue;
}

/* The other MAGMA allocated the pointer arrays, and it is we who must free them. */
static void destroy_used_queue(magma_queue_t queue) {
    expect("+magma_queue_destroy");
    const void *arrays = ((const queue_layout *)queue)->allocation;
    CHECK(arrays && magma_is_devptr(arrays) == 1);
    magma_queue_destroy(queue);
    CHECK(magma_is_devptr(arrays) != 1);
}

/* c = a b for each of `count` packed matrices. */
typedef void products_t(int m, int n, int k, double *a, double *b, double *c, int count,
                        magma_queue_t queue);

static void one_product(int m, int n, int k, double *a, double *b, double *c, int count,
                        magma_queue_t queue) {
    CHECK(count == 1);
    magma_dgemm(MagmaNoTrans, MagmaNoTrans, m, n, k, 1, a, m, b, k, 0, c, m, queue);
}

/* The entries are small integers, so the products are exact. */
static void check_products(products_t *multiply, int m, int n, int k, int count,
                           magma_queue_t queue, const char *routines) {
    const int inputs = (m * k + k * n) * count, outputs = m * n * count;
    double *a = malloc(sizeof(double) * (inputs + outputs));
    CHECK(a);
    double *b = a + m * k * count, *c = a + inputs;
    for (int i = 0; i < inputs + outputs; i++) a[i] = i < inputs ? rand() % 19 - 9 : NAN;
    double *device = upload(a, inputs + outputs, sizeof *a, queue);

    expect(routines);
    multiply(m, n, k, device, device + (b - a), device + inputs, count, queue);
    expect("+magma_getvector");
    magma_getvector(outputs, sizeof *c, device + inputs, 1, c, 1, queue);

    for (int at = 0; at < outputs; at++) {
        const int i = at % m, j = at / m % n, item = at / (m * n);
        double sum = 0;
        for (int l = 0; l < k; l++) sum += a[(item * k + l) * m + i] * b[(item * n + j) * k + l];
        if (c[at] != sum) fprintf(stderr, "c%d (%d, %d): %g for %g\n", item, i, j, c[at], sum);
        CHECK(c[at] == sum);
    }
    CHECK(magma_free(device) == MAGMA_SUCCESS);
    free(a);
}

#endif
