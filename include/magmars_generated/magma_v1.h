#ifndef MAGMARS_GENERATED_MAGMA_V1_H
#define MAGMARS_GENERATED_MAGMA_V1_H

/* Generated from the declarations in src/abi by `cargo run -p magmars-headers`. Do not edit. */

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void magma_sgemm_v1(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, float alpha, const float *da, magma_int_t ldda, const float *db, magma_int_t lddb, float beta, float *dc, magma_int_t lddc);

void magma_dgemm_v1(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, double alpha, const double *da, magma_int_t ldda, const double *db, magma_int_t lddb, double beta, double *dc, magma_int_t lddc);

void magma_cgemm_v1(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, const magmaFloatComplex *db, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex *dc, magma_int_t lddc);

void magma_zgemm_v1(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, const magmaDoubleComplex *db, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex *dc, magma_int_t lddc);

void magma_setvector_v1_internal(magma_int_t n, magma_int_t elem_size, const void *hx, magma_int_t incx, void *dy, magma_int_t incy, const char *func, const char *file, int line);

void magma_getvector_v1_internal(magma_int_t n, magma_int_t elem_size, const void *dx, magma_int_t incx, void *hy, magma_int_t incy, const char *func, const char *file, int line);

void magma_copyvector_v1_internal(magma_int_t n, magma_int_t elem_size, const void *dx, magma_int_t incx, void *dy, magma_int_t incy, const char *func, const char *file, int line);

/**
 * As in MAGMA, the v1 matrix copies use the default stream and not the current queue.
 */
void magma_setmatrix_v1_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, const void *ha, magma_int_t lda, void *db, magma_int_t lddb, const char *func, const char *file, int line);

void magma_getmatrix_v1_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, const void *da, magma_int_t ldda, void *hb, magma_int_t ldb, const char *func, const char *file, int line);

void magma_copymatrix_v1_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, const void *da, magma_int_t ldda, void *db, magma_int_t lddb, const char *func, const char *file, int line);

/**
 * Waits for all work on the current device.
 */
void magma_device_sync(void);

/**
 * Creates a queue on the current device.
 */
void magma_queue_create_v1_internal(magma_queue_t *queue_ptr, const char *func, const char *file, int line);

/**
 * Sets the queue of the calling thread's v1 calls; NULL is the default stream.
 */
magma_int_t magmablasSetKernelStream(magma_queue_t queue);

/**
 * What the calling thread last set, or NULL.
 */
magma_int_t magmablasGetKernelStream(magma_queue_t *queue_ptr);

/**
 * What the calling thread last set, or else the current device's queue on the default stream.
 */
magma_queue_t magmablasGetQueue(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAGMARS_GENERATED_MAGMA_V1_H */
