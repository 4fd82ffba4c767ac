/* A dot product through simple_gpu's calls. */
#include <stdio.h>

#include <simple_gpu.h>

int main(void) {
    const double x[] = {3, 4, 12};
    double square = 0;
    void *device, *blas;

    gpu_blas_create(&blas);
    gpu_allocate(&device, sizeof x);
    gpu_upload(x, device, sizeof x);
    gpu_ddot(blas, 3, device, 1, device, 1, &square);
    gpu_deallocate(&device);
    gpu_blas_destroy(&blas);

    printf("(3, 4, 12) . (3, 4, 12) = %g\n", square);
    return square == 13 * 13 ? 0 : 1;
}
