#ifndef MAGMARS_GENERATED_MAGMA_FORTRAN_H
#define MAGMARS_GENERATED_MAGMA_FORTRAN_H

/* Generated from the declarations in src/abi by `cargo run -p magmars-headers`. Do not edit. */

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void magmaf_sgemm_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const float *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_dgemm_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const double *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_cgemm_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaFloatComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_zgemm_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaDoubleComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAGMARS_GENERATED_MAGMA_FORTRAN_H */
