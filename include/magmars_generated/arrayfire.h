#ifndef MAGMARS_GENERATED_ARRAYFIRE_H
#define MAGMARS_GENERATED_ARRAYFIRE_H

/* Generated from the declarations in src/abi by `cargo run -p magmars-headers`. Do not edit. */

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The stream of the device with ArrayFire's id `id`.
 */
af_err afcu_get_stream(cudaStream_t *stream, int id);

/**
 * The native number of the device with ArrayFire's id `id`. ArrayFire counts from the fastest.
 */
af_err afcu_get_native_id(int *nativeid, int id);

/**
 * Makes the device with this native number the calling thread's own.
 */
af_err afcu_set_native_id(int nativeid);

/**
 * Sets the math mode of the current device's internal handle, which magmars_arrayfire_queue uses.
 */
af_err afcu_cublasSetMathMode(cublasMath_t mode);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAGMARS_GENERATED_ARRAYFIRE_H */
