#ifndef MAGMARS_GENERATED_MAGMA_CUDA_H
#define MAGMARS_GENERATED_MAGMA_CUDA_H

/* Generated from the declarations in src/abi by `cargo run -p magmars-headers`. Do not edit. */

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

cublasOperation_t cublas_trans_const(magma_trans_t magma_const);

cublasFillMode_t cublas_uplo_const(magma_uplo_t magma_const);

cublasDiagType_t cublas_diag_const(magma_diag_t magma_const);

cublasSideMode_t cublas_side_const(magma_side_t magma_const);

/**
 * Creates a queue on the caller's stream and handles, and makes its device current. They stay the
 * caller's. A NULL stream is the default stream; for a NULL handle the queue gets its own.
 */
void magma_queue_create_from_cuda_internal(magma_device_t device, cudaStream_t stream, cublasHandle_t cublas, cusparseHandle_t cusparse, magma_queue_t *queue_ptr, const char *func, const char *file, int line);

cudaStream_t magma_queue_get_cuda_stream(magma_queue_t queue);

cublasHandle_t magma_queue_get_cublas_handle(magma_queue_t queue);

/**
 * The queue's cuSPARSE handle. The first call loads cuSPARSE. NULL on the CPU back end.
 */
cusparseHandle_t magma_queue_get_cusparse_handle(magma_queue_t queue);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAGMARS_GENERATED_MAGMA_CUDA_H */
