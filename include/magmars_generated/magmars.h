#ifndef MAGMARS_GENERATED_MAGMARS_H
#define MAGMARS_GENERATED_MAGMARS_H

/* Generated from the declarations in src/abi by `cargo run -p magmars-headers`. Do not edit. */

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * A queue on the stream and the internal handle of the device with ArrayFire's id `id`.
 * It belongs to the library: do not destroy it.
 */
magma_int_t magmars_arrayfire_queue(int id, magma_queue_t *queue);

/**
 * The ascending eigenvalues of each Hermitian member, of which the triangle `uplo` is read. With
 * MagmaVec its eigenvectors replace it; with MagmaNoVec it is unchanged. A member that holds NaN or
 * Inf, or does not converge, gets an info of 1 and results of NaN. Every array is on the device.
 */
magma_int_t magmars_ssyev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float **da_array, magma_int_t ldda, float **dw_array, magma_int_t *info_array, magma_int_t batch_count, magma_queue_t queue);

/**
 * The ascending eigenvalues of each Hermitian member, of which the triangle `uplo` is read. With
 * MagmaVec its eigenvectors replace it; with MagmaNoVec it is unchanged. A member that holds NaN or
 * Inf, or does not converge, gets an info of 1 and results of NaN. Every array is on the device.
 */
magma_int_t magmars_dsyev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double **da_array, magma_int_t ldda, double **dw_array, magma_int_t *info_array, magma_int_t batch_count, magma_queue_t queue);

/**
 * The ascending eigenvalues of each Hermitian member, of which the triangle `uplo` is read. With
 * MagmaVec its eigenvectors replace it; with MagmaNoVec it is unchanged. A member that holds NaN or
 * Inf, or does not converge, gets an info of 1 and results of NaN. Every array is on the device.
 */
magma_int_t magmars_cheev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex **da_array, magma_int_t ldda, float **dw_array, magma_int_t *info_array, magma_int_t batch_count, magma_queue_t queue);

/**
 * The ascending eigenvalues of each Hermitian member, of which the triangle `uplo` is read. With
 * MagmaVec its eigenvectors replace it; with MagmaNoVec it is unchanged. A member that holds NaN or
 * Inf, or does not converge, gets an info of 1 and results of NaN. Every array is on the device.
 */
magma_int_t magmars_zheev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex **da_array, magma_int_t ldda, double **dw_array, magma_int_t *info_array, magma_int_t batch_count, magma_queue_t queue);

/**
 * The version of magmars, such as "1.2.3". magma_version gives that of the MAGMA it replaces.
 */
const char *magmars_version(void);

/**
 * Starts the runtime and names its back end, "cuda", "hip" or "cpu".
 * If none can start, it prints why and returns NULL.
 */
const char *magmars_backend(void);

/**
 * The calling thread's last error message, or "". The thread's next error overwrites it.
 */
const char *magmars_last_error(void);

/**
 * Empties the calling thread's last error message.
 */
void magmars_clear_error(void);

/**
 * Has `handler` called, on the failing thread, where the library would abort; the failed call then
 * returns with its output handles set to NULL. It must not throw. NULL removes the handler.
 */
void magmars_set_error_handler(magmars_error_handler_t handler, void *context);

/**
 * Starts the runtime and describes it in JSON: the back end and why it was chosen, its libraries
 * and devices, and the handles that exist. The text lasts until the thread's next call of this.
 */
const char *magmars_describe(void);

/**
 * Creates a stream on the current device. It is ordered with the default stream.
 */
magma_int_t magmars_stream_create(magmars_stream_t *stream);

/**
 * Destroys a stream; its work still finishes. Does nothing for NULL.
 */
magma_int_t magmars_stream_destroy(magmars_stream_t stream);

/**
 * Waits for the work on a stream; NULL is the default stream.
 */
magma_int_t magmars_stream_sync(magmars_stream_t stream);

/**
 * Enqueues a copy between any two kinds of memory.
 */
magma_int_t magmars_memcpy_async(void *target, const void *source, size_t bytes, magmars_stream_t stream);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAGMARS_GENERATED_MAGMARS_H */
