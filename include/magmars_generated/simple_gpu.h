#ifndef MAGMARS_GENERATED_SIMPLE_GPU_H
#define MAGMARS_GENERATED_SIMPLE_GPU_H

/* Generated from the declarations in src/abi by `cargo run -p magmars-headers`. Do not edit. */

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * *result = x^T y, on the host when the call returns.
 */
void gpu_sdot(const void *handle, int64_t n, const float *x, int64_t incx, const float *y, int64_t incy, float *result);

/**
 * *result = x^T y, on the host when the call returns.
 */
void gpu_ddot(const void *handle, int64_t n, const double *x, int64_t incx, const double *y, int64_t incy, double *result);

/**
 * y = alpha op(A) x + beta y, where A is m by n.
 */
void gpu_sgemv(const void *handle, const char *transa, int64_t m, int64_t n, const float *alpha, const float *a, int64_t lda, const float *x, int64_t incx, const float *beta, float *y, int64_t incy);

/**
 * y = alpha op(A) x + beta y, where A is m by n.
 */
void gpu_dgemv(const void *handle, const char *transa, int64_t m, int64_t n, const double *alpha, const double *a, int64_t lda, const double *x, int64_t incx, const double *beta, double *y, int64_t incy);

/**
 * C = alpha op(A) op(B) + beta C, where C is m by n and k is the inner dimension.
 */
void gpu_sgemm(const void *handle, const char *transa, const char *transb, int64_t m, int64_t n, int64_t k, const float *alpha, const float *a, int64_t lda, const float *b, int64_t ldb, const float *beta, float *c, int64_t ldc);

/**
 * C = alpha op(A) op(B) + beta C, where C is m by n and k is the inner dimension.
 */
void gpu_dgemm(const void *handle, const char *transa, const char *transb, int64_t m, int64_t n, int64_t k, const double *alpha, const double *a, int64_t lda, const double *b, int64_t ldb, const double *beta, double *c, int64_t ldc);

/**
 * C = alpha op(A) + beta op(B), where C is m by n and may be A or B.
 */
void gpu_sgeam(const void *handle, const char *transa, const char *transb, int64_t m, int64_t n, const float *alpha, const float *a, int64_t lda, const float *beta, const float *b, int64_t ldb, float *c, int64_t ldc);

/**
 * C = alpha op(A) + beta op(B), where C is m by n and may be A or B.
 */
void gpu_dgeam(const void *handle, const char *transa, const char *transb, int64_t m, int64_t n, const double *alpha, const double *a, int64_t lda, const double *beta, const double *b, int64_t ldb, double *c, int64_t ldc);

/**
 * The number of GPUs: 0 on the CPU back end, where everything else still works.
 */
int gpu_ndevices(void);

/**
 * Makes a device the calling thread's own.
 */
void gpu_set_device(int32_t igpu);

/**
 * The current device's free and total bytes.
 */
void gpu_get_memory(size_t *free, size_t *total);

/**
 * Allocates `size` bytes on the current device.
 */
void gpu_allocate(void **ptr, int64_t size);

/**
 * Frees device memory and sets `*ptr` to NULL. Does nothing if it is NULL already.
 */
void gpu_deallocate(void **ptr);

/**
 * Frees device memory and sets `*ptr` to NULL. Does nothing if it is NULL already.
 */
void gpu_free(void **ptr);

/**
 * Copies `n` bytes to the device, as cudaMemcpy does.
 */
void gpu_upload(const void *cpu_ptr, void *gpu_ptr, int64_t n);

/**
 * Copies `n` bytes to the host, as cudaMemcpy does.
 */
void gpu_download(const void *gpu_ptr, void *cpu_ptr, int64_t n);

/**
 * Copies `n` bytes on the device, as cudaMemcpy does.
 */
void gpu_copy(const void *gpu_ptr_src, void *gpu_ptr_dest, int64_t n);

/**
 * Creates a stream on the current device. It is ordered with the default stream.
 */
void gpu_stream_create(void **ptr);

/**
 * Destroys a stream and sets `*ptr` to NULL. Does nothing if it is NULL already.
 */
void gpu_stream_destroy(void **ptr);

/**
 * Creates a BLAS handle on the current device's default stream.
 */
void gpu_blas_create(void **ptr);

/**
 * Waits for the device, destroys a BLAS handle and sets `*ptr` to NULL.
 * Does nothing if it is NULL already.
 */
void gpu_blas_destroy(void **ptr);

/**
 * Sends a BLAS handle's work to a stream; NULL is the default stream.
 */
void gpu_set_stream(void *handle, void *stream);

/**
 * Waits for all work on the current device.
 */
void gpu_synchronize(void);

/**
 * Waits for the work on a stream; NULL is the default stream.
 */
void gpu_stream_synchronize(void *stream);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAGMARS_GENERATED_SIMPLE_GPU_H */
