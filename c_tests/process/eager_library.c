/* A library that copies and multiplies, on several threads, while it is being loaded. */
#include <magma_v2.h>

enum { n = 1500 };

static double ones[n * n];
double corner;

__attribute__((constructor)) static void multiply(void) {
    double *a, *c;
    for (int i = 0; i < n * n; ++i) ones[i] = 1;
    magma_dmalloc(&a, n * n);
    magma_dmalloc(&c, n * n);
    magma_dsetmatrix(n, n, ones, n, a, n, NULL);
    magma_dgemm(MagmaNoTrans, MagmaNoTrans, n, n, n, 1, a, n, a, n, 0, c, n, NULL);
    /* Its tiles are products of their own. */
    magma_dsyrk(MagmaLower, MagmaNoTrans, n, n, 1, a, n, 1, c, n, NULL);
    magma_dgetvector(1, c + n * n - 1, 1, &corner, 1, NULL);
    magma_free(a);
    magma_free(c);
}
