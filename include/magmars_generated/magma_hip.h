#ifndef MAGMARS_GENERATED_MAGMA_HIP_H
#define MAGMARS_GENERATED_MAGMA_HIP_H

/* Generated from the declarations in src/abi by `cargo run -p magmars-headers`. Do not edit. */

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

hipblasOperation_t hipblas_trans_const(magma_trans_t magma_const);

hipblasFillMode_t hipblas_uplo_const(magma_uplo_t magma_const);

hipblasDiagType_t hipblas_diag_const(magma_diag_t magma_const);

hipblasSideMode_t hipblas_side_const(magma_side_t magma_const);

/**
 * Creates a queue on the caller's stream and handles, and makes its device current. They stay the
 * caller's. A NULL stream is the default stream; for a NULL handle the queue gets its own.
 */
void magma_queue_create_from_hip_internal(magma_device_t device, hipStream_t stream, hipblasHandle_t hipblas, hipsparseHandle_t hipsparse, magma_queue_t *queue_ptr, const char *func, const char *file, int line);

hipStream_t magma_queue_get_hip_stream(magma_queue_t queue);

hipblasHandle_t magma_queue_get_hipblas_handle(magma_queue_t queue);

/**
 * The queue's hipSPARSE handle. The first call loads hipSPARSE. NULL on the CPU back end.
 */
hipsparseHandle_t magma_queue_get_hipsparse_handle(magma_queue_t queue);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAGMARS_GENERATED_MAGMA_HIP_H */
