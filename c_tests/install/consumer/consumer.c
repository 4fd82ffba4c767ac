/* A user's program: MAGMA squares a matrix that simple_gpu's functions hold and move. */
#include <stdio.h>

#include <magma_v2.h>
#include <simple_gpu.h>

int main(void) {
    const double a[4] = {1, 2, 3, 4};
    double c[4] = {0};
    void *da, *dc;
    magma_queue_t queue;
    if (magma_init() != MAGMA_SUCCESS) return 1;
    magma_queue_create(0, &queue);
    gpu_allocate(&da, sizeof a);
    gpu_allocate(&dc, sizeof c);
    gpu_upload(a, da, sizeof a);
    magma_dgemm(MagmaNoTrans, MagmaNoTrans, 2, 2, 2, 1, da, 2, da, 2, 0, dc, 2, queue);
    magma_queue_sync(queue);
    gpu_download(dc, c, sizeof c);
    printf("%g %g %g %g\n", c[0], c[1], c[2], c[3]);
    gpu_deallocate(&da);
    gpu_deallocate(&dc);
    magma_queue_destroy(queue);
    return magma_finalize();
}
