#ifndef MAGMARS_GENERATED_MAGMA_H
#define MAGMARS_GENERATED_MAGMA_H

/* Generated from the declarations in src/abi by `cargo run -p magmars-headers`. Do not edit. */

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * C = alpha op(A) op(B) + beta C, where C is m by n and k is the inner dimension.
 */
void magma_sgemm(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, float alpha, const float *da, magma_int_t ldda, const float *db, magma_int_t lddb, float beta, float *dc, magma_int_t lddc, magma_queue_t queue);

/**
 * C = alpha op(A) op(B) + beta C, where C is m by n and k is the inner dimension.
 */
void magma_dgemm(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, double alpha, const double *da, magma_int_t ldda, const double *db, magma_int_t lddb, double beta, double *dc, magma_int_t lddc, magma_queue_t queue);

/**
 * C = alpha op(A) op(B) + beta C, where C is m by n and k is the inner dimension.
 */
void magma_cgemm(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, const magmaFloatComplex *db, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex *dc, magma_int_t lddc, magma_queue_t queue);

/**
 * C = alpha op(A) op(B) + beta C, where C is m by n and k is the inner dimension.
 */
void magma_zgemm(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, const magmaDoubleComplex *db, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex *dc, magma_int_t lddc, magma_queue_t queue);

/**
 * The block size of potrf_mgpu's layout.
 */
magma_int_t magma_get_spotrf_nb(magma_int_t n);

/**
 * The block size of potrf_mgpu's layout.
 */
magma_int_t magma_get_dpotrf_nb(magma_int_t n);

/**
 * The block size of potrf_mgpu's layout.
 */
magma_int_t magma_get_cpotrf_nb(magma_int_t n);

/**
 * The block size of potrf_mgpu's layout.
 */
magma_int_t magma_get_zpotrf_nb(magma_int_t n);

/**
 * The block size of getrf_mgpu's layout.
 */
magma_int_t magma_get_sgetrf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size of getrf_mgpu's layout.
 */
magma_int_t magma_get_dgetrf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size of getrf_mgpu's layout.
 */
magma_int_t magma_get_cgetrf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size of getrf_mgpu's layout.
 */
magma_int_t magma_get_zgetrf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size that MAGMA's getrf_native uses.
 */
magma_int_t magma_get_sgetrf_native_nb(magma_int_t m, magma_int_t n);

/**
 * The block size that MAGMA's getrf_native uses.
 */
magma_int_t magma_get_dgetrf_native_nb(magma_int_t m, magma_int_t n);

/**
 * The block size that MAGMA's getrf_native uses.
 */
magma_int_t magma_get_cgetrf_native_nb(magma_int_t m, magma_int_t n);

/**
 * The block size that MAGMA's getrf_native uses.
 */
magma_int_t magma_get_zgetrf_native_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in getri's workspace.
 */
magma_int_t magma_get_sgetri_nb(magma_int_t n);

/**
 * The block size in getri's workspace.
 */
magma_int_t magma_get_dgetri_nb(magma_int_t n);

/**
 * The block size in getri's workspace.
 */
magma_int_t magma_get_cgetri_nb(magma_int_t n);

/**
 * The block size in getri's workspace.
 */
magma_int_t magma_get_zgetri_nb(magma_int_t n);

/**
 * The block size in geqrf's workspace and in dT.
 */
magma_int_t magma_get_sgeqrf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in geqrf's workspace and in dT.
 */
magma_int_t magma_get_dgeqrf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in geqrf's workspace and in dT.
 */
magma_int_t magma_get_cgeqrf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in geqrf's workspace and in dT.
 */
magma_int_t magma_get_zgeqrf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in geqp3's workspace.
 */
magma_int_t magma_get_sgeqp3_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in geqp3's workspace.
 */
magma_int_t magma_get_dgeqp3_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in geqp3's workspace.
 */
magma_int_t magma_get_cgeqp3_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in geqp3's workspace.
 */
magma_int_t magma_get_zgeqp3_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in the workspace of gelqf and geqlf.
 */
magma_int_t magma_get_sgelqf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in the workspace of gelqf and geqlf.
 */
magma_int_t magma_get_dgelqf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in the workspace of gelqf and geqlf.
 */
magma_int_t magma_get_cgelqf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in the workspace of gelqf and geqlf.
 */
magma_int_t magma_get_zgelqf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in the workspace of gelqf and geqlf.
 */
magma_int_t magma_get_sgeqlf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in the workspace of gelqf and geqlf.
 */
magma_int_t magma_get_dgeqlf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in the workspace of gelqf and geqlf.
 */
magma_int_t magma_get_cgeqlf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size in the workspace of gelqf and geqlf.
 */
magma_int_t magma_get_zgeqlf_nb(magma_int_t m, magma_int_t n);

/**
 * The block size that MAGMA's pivoted LDL factorization uses.
 */
magma_int_t magma_get_ssytrf_nb(magma_int_t n);

/**
 * The block size that MAGMA's pivoted LDL factorization uses.
 */
magma_int_t magma_get_dsytrf_nb(magma_int_t n);

/**
 * The block size that MAGMA's pivoted LDL factorization uses.
 */
magma_int_t magma_get_chetrf_nb(magma_int_t n);

/**
 * The block size that MAGMA's pivoted LDL factorization uses.
 */
magma_int_t magma_get_zhetrf_nb(magma_int_t n);

/**
 * The block size that MAGMA's Aasen factorization uses.
 */
magma_int_t magma_get_ssytrf_aasen_nb(magma_int_t n);

/**
 * The block size that MAGMA's Aasen factorization uses.
 */
magma_int_t magma_get_dsytrf_aasen_nb(magma_int_t n);

/**
 * The block size that MAGMA's Aasen factorization uses.
 */
magma_int_t magma_get_chetrf_aasen_nb(magma_int_t n);

/**
 * The block size that MAGMA's Aasen factorization uses.
 */
magma_int_t magma_get_zhetrf_aasen_nb(magma_int_t n);

/**
 * The block size that MAGMA's LDL factorization without pivoting uses.
 */
magma_int_t magma_get_ssytrf_nopiv_nb(magma_int_t n);

/**
 * The block size that MAGMA's LDL factorization without pivoting uses.
 */
magma_int_t magma_get_dsytrf_nopiv_nb(magma_int_t n);

/**
 * The block size that MAGMA's LDL factorization without pivoting uses.
 */
magma_int_t magma_get_chetrf_nopiv_nb(magma_int_t n);

/**
 * The block size that MAGMA's LDL factorization without pivoting uses.
 */
magma_int_t magma_get_zhetrf_nopiv_nb(magma_int_t n);

/**
 * LAPACK's string for a value of any of MAGMA's enums.
 */
const char *lapack_const_str(int magma_const);

magma_bool_t magma_bool_const(char lapack_char);

const char *lapack_bool_const(magma_bool_t magma_const);

magma_order_t magma_order_const(char lapack_char);

const char *lapack_order_const(magma_order_t magma_const);

magma_trans_t magma_trans_const(char lapack_char);

const char *lapack_trans_const(magma_trans_t magma_const);

/**
 * As in LAPACK, any letter but U and L means the whole matrix.
 */
magma_uplo_t magma_uplo_const(char lapack_char);

const char *lapack_uplo_const(magma_uplo_t magma_const);

magma_diag_t magma_diag_const(char lapack_char);

const char *lapack_diag_const(magma_diag_t magma_const);

magma_side_t magma_side_const(char lapack_char);

const char *lapack_side_const(magma_side_t magma_const);

magma_norm_t magma_norm_const(char lapack_char);

const char *lapack_norm_const(magma_norm_t magma_const);

magma_dist_t magma_dist_const(char lapack_char);

const char *lapack_dist_const(magma_dist_t magma_const);

magma_sym_t magma_sym_const(char lapack_char);

const char *lapack_sym_const(magma_sym_t magma_const);

magma_pack_t magma_pack_const(char lapack_char);

const char *lapack_pack_const(magma_pack_t magma_const);

magma_vec_t magma_vec_const(char lapack_char);

const char *lapack_vec_const(magma_vec_t magma_const);

magma_range_t magma_range_const(char lapack_char);

const char *lapack_range_const(magma_range_t magma_const);

magma_vect_t magma_vect_const(char lapack_char);

const char *lapack_vect_const(magma_vect_t magma_const);

magma_direct_t magma_direct_const(char lapack_char);

const char *lapack_direct_const(magma_direct_t magma_const);

magma_storev_t magma_storev_const(char lapack_char);

const char *lapack_storev_const(magma_storev_t magma_const);

cublasOperation_t cublas_trans_const(magma_trans_t magma_const);

cublasFillMode_t cublas_uplo_const(magma_uplo_t magma_const);

cublasDiagType_t cublas_diag_const(magma_diag_t magma_const);

cublasSideMode_t cublas_side_const(magma_side_t magma_const);

void magma_setvector_internal(magma_int_t n, magma_int_t elem_size, const void *hx, magma_int_t incx, void *dy, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);

void magma_setvector_async_internal(magma_int_t n, magma_int_t elem_size, const void *hx, magma_int_t incx, void *dy, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);

void magma_getvector_internal(magma_int_t n, magma_int_t elem_size, const void *dx, magma_int_t incx, void *hy, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);

void magma_getvector_async_internal(magma_int_t n, magma_int_t elem_size, const void *dx, magma_int_t incx, void *hy, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);

void magma_copyvector_internal(magma_int_t n, magma_int_t elem_size, const void *dx, magma_int_t incx, void *dy, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);

void magma_copyvector_async_internal(magma_int_t n, magma_int_t elem_size, const void *dx, magma_int_t incx, void *dy, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);

void magma_setmatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, const void *ha, magma_int_t lda, void *db, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);

void magma_setmatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, const void *ha, magma_int_t lda, void *db, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);

void magma_getmatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, const void *da, magma_int_t ldda, void *hb, magma_int_t ldb, magma_queue_t queue, const char *func, const char *file, int line);

void magma_getmatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, const void *da, magma_int_t ldda, void *hb, magma_int_t ldb, magma_queue_t queue, const char *func, const char *file, int line);

void magma_copymatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, const void *da, magma_int_t ldda, void *db, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);

void magma_copymatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, const void *da, magma_int_t ldda, void *db, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);

/**
 * Lists the first `size` devices and sets `*num_dev` to how many it listed.
 */
void magma_getdevices(magma_device_t *devices, magma_int_t size, magma_int_t *num_dev);

/**
 * The calling thread's device, however it was chosen.
 */
void magma_getdevice(magma_device_t *dev);

/**
 * Makes a device the calling thread's own.
 */
void magma_setdevice(magma_device_t dev);

/**
 * How many devices MAGMA_NUM_GPUS asks for, as far as they exist; 1 if it is unset.
 */
magma_int_t magma_num_gpus(void);

/**
 * The compute capability, as 900 for 9.0; 0 on the CPU back end.
 */
magma_int_t magma_getdevice_arch(void);

magma_int_t magma_getdevice_multiprocessor_count(void);

magma_int_t magma_getdevice_num_threads_block(void);

magma_int_t magma_getdevice_num_threads_multiprocessor(void);

size_t magma_getdevice_shmem_block(void);

size_t magma_getdevice_shmem_block_optin(void);

size_t magma_getdevice_shmem_multiprocessor(void);

/**
 * Connects the first `ngpu` devices wherever they can reach each other's memory, and returns the
 * number of groups. Row g of `gnode` lists group g's devices, with their count at MagmaMaxGPUs.
 */
magma_int_t magma_buildconnection_mgpu(magma_int_t (*gnode)[10], magma_int_t *ncmplx, magma_int_t ngpu);

/**
 * Starts the runtime. Calls nest, and are optional: any other call starts it too.
 */
magma_int_t magma_init(void);

/**
 * Undoes one magma_init. The last gives back idle memory; the library still works afterwards.
 */
magma_int_t magma_finalize(void);

/**
 * The version of MAGMA that this library replaces. Skips any pointer that is NULL.
 */
void magma_version(magma_int_t *major, magma_int_t *minor, magma_int_t *micro);

/**
 * Prints the versions, the back end and its devices to stdout.
 */
void magma_print_environment(void);

/**
 * Wall-clock seconds since 1970.
 */
double magma_wtime(void);

/**
 * Waits for a queue, then reads the wall clock.
 */
double magma_sync_wtime(magma_queue_t queue);

/**
 * The host threads that a program may use: MAGMA_NUM_THREADS if it is set, else ours.
 */
magma_int_t magma_get_parallel_numthreads(void);

/**
 * The size of the smallest subproblems in MAGMA's divide and conquer, for workspace formulas.
 */
magma_int_t magma_get_smlsize_divideconquer(void);

/**
 * What a return code or an `info` value means.
 */
const char *magma_strerror(magma_int_t error);

/**
 * Prints the message for a routine's failure; `neg_info` is its `info` with the sign changed.
 */
void magma_xerbla(const char *name, magma_int_t neg_info);

/**
 * Creates an event on the current device that also records the time.
 */
void magma_event_create(magma_event_t *event_ptr);

/**
 * Creates an event on the current device.
 */
void magma_event_create_untimed(magma_event_t *event_ptr);

/**
 * Destroys an event; does nothing for NULL.
 */
void magma_event_destroy(magma_event_t event);

/**
 * Makes the event stand for the work that is now in the queue.
 */
void magma_event_record(magma_event_t event, magma_queue_t queue);

/**
 * Waits for the event's work.
 */
void magma_event_sync(magma_event_t event);

/**
 * Makes the queue's later work wait for the event's work.
 */
void magma_queue_wait_event(magma_queue_t queue, magma_event_t event);

/**
 * |x|, without overflow on the way.
 */
float magma_cabsf(magmaFloatComplex x);

/**
 * |x|, without overflow on the way.
 */
double magma_cabs(magmaDoubleComplex x);

/**
 * The square root whose real part is not negative.
 */
magmaFloatComplex magma_csqrt(magmaFloatComplex x);

/**
 * The square root whose real part is not negative.
 */
magmaDoubleComplex magma_zsqrt(magmaDoubleComplex x);

/**
 * Copies as much of `src` as fits in `size` bytes with its terminator, and returns its length.
 */
size_t magma_strlcpy(char *dst, const char *src, size_t size);

/**
 * Device `dev`'s local range [*dj0, *dj1) of the global columns [j0, j1), when blocks of `nb`
 * columns are dealt to `ngpu` devices in turn.
 */
void magma_indices_1D_bcyclic(magma_int_t nb, magma_int_t ngpu, magma_int_t dev, magma_int_t j0, magma_int_t j1, magma_int_t *dj0, magma_int_t *dj1);

/**
 * Turns LAPACK's row swaps, counted from 1, into a permutation counted from 0: row i of the result
 * is row newipiv[i] of the input. With a transpose the swaps are taken in reverse.
 */
void magma_swp2pswp(magma_trans_t trans, magma_int_t n, magma_int_t *ipiv, magma_int_t *newipiv);

/**
 * Factors a Hermitian matrix on the host as L D L' or U D U', where D has blocks of order 1 and 2.
 */
magma_int_t magma_ssytrf(magma_uplo_t uplo, magma_int_t n, float *a, magma_int_t lda, magma_int_t *ipiv, magma_int_t *info);

/**
 * Factors a Hermitian matrix on the host as L D L' or U D U', where D has blocks of order 1 and 2.
 */
magma_int_t magma_dsytrf(magma_uplo_t uplo, magma_int_t n, double *a, magma_int_t lda, magma_int_t *ipiv, magma_int_t *info);

/**
 * Factors a Hermitian matrix on the host as L D L' or U D U', where D has blocks of order 1 and 2.
 */
magma_int_t magma_chetrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *a, magma_int_t lda, magma_int_t *ipiv, magma_int_t *info);

/**
 * Factors a Hermitian matrix on the host as L D L' or U D U', where D has blocks of order 1 and 2.
 */
magma_int_t magma_zhetrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *a, magma_int_t lda, magma_int_t *ipiv, magma_int_t *info);

/**
 * Factors a Hermitian matrix on the device as L D L' or U D U'. The pivots are on the host.
 */
magma_int_t magma_ssytrf_gpu(magma_uplo_t uplo, magma_int_t n, float *da, magma_int_t ldda, magma_int_t *ipiv, magma_int_t *info);

/**
 * Factors a Hermitian matrix on the device as L D L' or U D U'. The pivots are on the host.
 */
magma_int_t magma_dsytrf_gpu(magma_uplo_t uplo, magma_int_t n, double *da, magma_int_t ldda, magma_int_t *ipiv, magma_int_t *info);

/**
 * Factors a Hermitian matrix on the device as L D L' or U D U'. The pivots are on the host.
 */
magma_int_t magma_chetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *da, magma_int_t ldda, magma_int_t *ipiv, magma_int_t *info);

/**
 * Factors a Hermitian matrix on the device as L D L' or U D U'. The pivots are on the host.
 */
magma_int_t magma_zhetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *da, magma_int_t ldda, magma_int_t *ipiv, magma_int_t *info);

/**
 * Solves A X = B on the device with the factors and host pivots of sytrf or hetrf.
 */
magma_int_t magma_ssytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float *da, magma_int_t ldda, magma_int_t *ipiv, float *db, magma_int_t lddb, magma_int_t *info, magma_queue_t queue);

/**
 * Solves A X = B on the device with the factors and host pivots of sytrf or hetrf.
 */
magma_int_t magma_dsytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *da, magma_int_t ldda, magma_int_t *ipiv, double *db, magma_int_t lddb, magma_int_t *info, magma_queue_t queue);

/**
 * Solves A X = B on the device with the factors and host pivots of sytrf or hetrf.
 */
magma_int_t magma_chetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex *da, magma_int_t ldda, magma_int_t *ipiv, magmaFloatComplex *db, magma_int_t lddb, magma_int_t *info, magma_queue_t queue);

/**
 * Solves A X = B on the device with the factors and host pivots of sytrf or hetrf.
 */
magma_int_t magma_zhetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *da, magma_int_t ldda, magma_int_t *ipiv, magmaDoubleComplex *db, magma_int_t lddb, magma_int_t *info, magma_queue_t queue);

/**
 * Factors a Hermitian matrix on the host and, unless it is singular, solves A X = B.
 */
magma_int_t magma_ssysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float *a, magma_int_t lda, magma_int_t *ipiv, float *b, magma_int_t ldb, magma_int_t *info);

/**
 * Factors a Hermitian matrix on the host and, unless it is singular, solves A X = B.
 */
magma_int_t magma_dsysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *a, magma_int_t lda, magma_int_t *ipiv, double *b, magma_int_t ldb, magma_int_t *info);

/**
 * Factors a Hermitian matrix on the host and, unless it is singular, solves A X = B.
 */
magma_int_t magma_chesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex *a, magma_int_t lda, magma_int_t *ipiv, magmaFloatComplex *b, magma_int_t ldb, magma_int_t *info);

/**
 * Factors a Hermitian matrix on the host and, unless it is singular, solves A X = B.
 */
magma_int_t magma_zhesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *a, magma_int_t lda, magma_int_t *ipiv, magmaDoubleComplex *b, magma_int_t ldb, magma_int_t *info);

/**
 * From sytrf's factors on the host: the inertia, the determinant as `det[0]` times 10 to the
 * `det[1]`, and the inverse, if the hundreds, the tens and the units of `job` are not 0.
 */
magma_int_t magma_ssidi(magma_uplo_t uplo, float *a, magma_int_t lda, magma_int_t n, magma_int_t *ipiv, float *det, magma_int_t *inert, float *work, magma_int_t job, magma_int_t *info);

/**
 * From sytrf's factors on the host: the inertia, the determinant as `det[0]` times 10 to the
 * `det[1]`, and the inverse, if the hundreds, the tens and the units of `job` are not 0.
 */
magma_int_t magma_dsidi(magma_uplo_t uplo, double *a, magma_int_t lda, magma_int_t n, magma_int_t *ipiv, double *det, magma_int_t *inert, double *work, magma_int_t job, magma_int_t *info);

/**
 * Counts the positive, negative and zero eigenvalues from the factors of sytrf or hetrf, into
 * `dneig` on the device. The pivots may be on the host or on the device.
 */
magma_int_t magmablas_ssiinertia(magma_uplo_t uplo, magma_int_t n, const float *da, magma_int_t ldda, magma_int_t *ipiv, int *dneig, magma_queue_t queue);

/**
 * Counts the positive, negative and zero eigenvalues from the factors of sytrf or hetrf, into
 * `dneig` on the device. The pivots may be on the host or on the device.
 */
magma_int_t magmablas_dsiinertia(magma_uplo_t uplo, magma_int_t n, const double *da, magma_int_t ldda, magma_int_t *ipiv, int *dneig, magma_queue_t queue);

/**
 * Counts the positive, negative and zero eigenvalues from the factors of sytrf or hetrf, into
 * `dneig` on the device. The pivots may be on the host or on the device.
 */
magma_int_t magmablas_cheinertia(magma_uplo_t uplo, magma_int_t n, const magmaFloatComplex *da, magma_int_t ldda, magma_int_t *ipiv, int *dneig, magma_queue_t queue);

/**
 * Counts the positive, negative and zero eigenvalues from the factors of sytrf or hetrf, into
 * `dneig` on the device. The pivots may be on the host or on the device.
 */
magma_int_t magmablas_zheinertia(magma_uplo_t uplo, magma_int_t n, const magmaDoubleComplex *da, magma_int_t ldda, magma_int_t *ipiv, int *dneig, magma_queue_t queue);

/**
 * Counts the positive, negative and zero real parts on a diagonal, into `dneig` on the device.
 */
magma_int_t magmablas_sdiinertia(magma_int_t n, const float *da, magma_int_t ldda, int *dneig, magma_queue_t queue);

/**
 * Counts the positive, negative and zero real parts on a diagonal, into `dneig` on the device.
 */
magma_int_t magmablas_ddiinertia(magma_int_t n, const double *da, magma_int_t ldda, int *dneig, magma_queue_t queue);

/**
 * Counts the positive, negative and zero real parts on a diagonal, into `dneig` on the device.
 */
magma_int_t magmablas_cdiinertia(magma_int_t n, const magmaFloatComplex *da, magma_int_t ldda, int *dneig, magma_queue_t queue);

/**
 * Counts the positive, negative and zero real parts on a diagonal, into `dneig` on the device.
 */
magma_int_t magmablas_zdiinertia(magma_int_t n, const magmaDoubleComplex *da, magma_int_t ldda, int *dneig, magma_queue_t queue);

/**
 * Allocates on the current device. The memory is the vendor's plain kind: cudaFree takes it too.
 */
magma_int_t magma_malloc(void **ptr_ptr, size_t bytes);

/**
 * Allocates page-locked host memory that every device can address.
 */
magma_int_t magma_malloc_pinned(void **ptr_ptr, size_t bytes);

/**
 * Allocates host memory, aligned to 64 bytes.
 */
magma_int_t magma_malloc_cpu(void **ptr_ptr, size_t bytes);

/**
 * Waits for the device, then frees device memory; does nothing for NULL.
 */
magma_int_t magma_free_internal(void *ptr, const char *func, const char *file, int line);

/**
 * Frees page-locked memory; does nothing for NULL.
 */
magma_int_t magma_free_pinned_internal(void *ptr, const char *func, const char *file, int line);

/**
 * Frees memory from magma_malloc_cpu or malloc.
 */
magma_int_t magma_free_cpu(void *ptr);

/**
 * The current device's free and total bytes.
 */
magma_int_t magma_mem_info(size_t *free_mem, size_t *total_mem);

/**
 * The free bytes on a queue's device.
 */
size_t magma_mem_size(magma_queue_t queue);

/**
 * Sets `count` bytes of device memory to `value`, and waits.
 */
magma_int_t magma_memset(void *ptr, int value, size_t count);

/**
 * Sets `count` bytes of device memory to `value`, in the queue's order.
 */
magma_int_t magma_memset_async(void *ptr, int value, size_t count, magma_queue_t queue);

/**
 * 1 for an address in device memory, 0 for any other, and -1 if that cannot be told.
 */
magma_int_t magma_is_devptr(const void *ptr);

/**
 * Prints a matrix of integers to stdout.
 */
void magma_iprint(magma_int_t m, magma_int_t n, const magma_int_t *a, magma_int_t lda);

/**
 * Prints a matrix of integers on the device to stdout.
 */
void magma_iprint_gpu(magma_int_t m, magma_int_t n, magma_int_t *da, magma_int_t ldda, magma_queue_t queue);

/**
 * Creates a queue with its own stream, and makes its device current.
 */
void magma_queue_create_internal(magma_device_t device, magma_queue_t *queue_ptr, const char *func, const char *file, int line);

/**
 * Creates a queue on the caller's stream and handles, and makes its device current. They stay the
 * caller's. A NULL stream is the default stream; for a NULL handle the queue gets its own.
 */
void magma_queue_create_from_cuda_internal(magma_device_t device, cudaStream_t stream, cublasHandle_t cublas, cusparseHandle_t cusparse, magma_queue_t *queue_ptr, const char *func, const char *file, int line);

/**
 * Destroys a queue; does nothing for NULL. Waits for the device unless all was borrowed.
 */
void magma_queue_destroy_internal(magma_queue_t queue, const char *func, const char *file, int line);

/**
 * Waits for the work in a queue.
 */
void magma_queue_sync_internal(magma_queue_t queue, const char *func, const char *file, int line);

magma_int_t magma_queue_get_device(magma_queue_t queue);

cudaStream_t magma_queue_get_cuda_stream(magma_queue_t queue);

cublasHandle_t magma_queue_get_cublas_handle(magma_queue_t queue);

/**
 * The queue's cuSPARSE handle. The first call loads cuSPARSE. NULL on the CPU back end.
 */
cusparseHandle_t magma_queue_get_cusparse_handle(magma_queue_t queue);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAGMARS_GENERATED_MAGMA_H */
