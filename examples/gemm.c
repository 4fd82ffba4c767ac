/* Multiplies two matrices on a queue and checks the product against a plain loop. */
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <magma_v2.h>
#include <magmars.h>

enum { M = 200, N = 150, K = 100 };

static double a[M * K], b[K * N], c[M * N];

static void require(magma_int_t code) {
    if (code != MAGMA_SUCCESS) {
        fprintf(stderr, "example: %s\n", magma_strerror(code));
        exit(EXIT_FAILURE);
    }
}

/* Counts the entries of c that are further from a * b than rounding allows. */
static int wrong_entries(void) {
    int wrong = 0;
    for (int j = 0; j < N; j++) {
        for (int i = 0; i < M; i++) {
            double sum = 0, magnitude = 0;
            for (int l = 0; l < K; l++) {
                const double term = a[i + l * M] * b[l + j * K];
                sum += term;
                magnitude += fabs(term);
            }
            wrong += !(fabs(c[i + j * M] - sum) <= K * DBL_EPSILON * magnitude);
        }
    }
    return wrong;
}

int main(void) {
    for (int i = 0; i < M * K; i++) a[i] = sin(i);
    for (int i = 0; i < K * N; i++) b[i] = cos(i);

    require(magma_init());
    magma_queue_t queue;
    magma_queue_create(0, &queue);

    magmaDouble_ptr device_a, device_b, device_c;
    require(magma_dmalloc(&device_a, M * K));
    require(magma_dmalloc(&device_b, K * N));
    require(magma_dmalloc(&device_c, M * N));

    magma_dsetmatrix(M, K, a, M, device_a, M, queue);
    magma_dsetmatrix(K, N, b, K, device_b, K, queue);
    magma_dgemm(MagmaNoTrans, MagmaNoTrans, M, N, K, 1.0, device_a, M, device_b, K, 0.0, device_c,
                M, queue);
    magma_dgetmatrix(M, N, device_c, M, c, M, queue);

    const int wrong = wrong_entries();
    printf("magmars %s, %s back end: %d of the product's %d entries are right\n",
           magmars_version(), magmars_backend(), M * N - wrong, M * N);

    require(magma_free(device_a));
    require(magma_free(device_b));
    require(magma_free(device_c));
    magma_queue_destroy(queue);
    require(magma_finalize());
    return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
