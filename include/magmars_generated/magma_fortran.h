#ifndef MAGMARS_GENERATED_MAGMA_FORTRAN_H
#define MAGMARS_GENERATED_MAGMA_FORTRAN_H

/* Generated from the declarations in src/abi by `cargo run -p magmars-headers`. Do not edit. */

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void magmaf_ssytrf_aasen_(const char *uplo, const magma_int_t *_cpu_panel, const magma_int_t *n, float *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_dsytrf_aasen_(const char *uplo, const magma_int_t *_cpu_panel, const magma_int_t *n, double *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_chetrf_aasen_(const char *uplo, const magma_int_t *_cpu_panel, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_zhetrf_aasen_(const char *uplo, const magma_int_t *_cpu_panel, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmablasf_slaswp_(const magma_int_t *n, const size_t *dat, const magma_int_t *ldda, const magma_int_t *k1, const magma_int_t *k2, const magma_int_t *ipiv, const magma_int_t *inci, const magma_queue_t *queue);

void magmablasf_dlaswp_(const magma_int_t *n, const size_t *dat, const magma_int_t *ldda, const magma_int_t *k1, const magma_int_t *k2, const magma_int_t *ipiv, const magma_int_t *inci, const magma_queue_t *queue);

void magmablasf_claswp_(const magma_int_t *n, const size_t *dat, const magma_int_t *ldda, const magma_int_t *k1, const magma_int_t *k2, const magma_int_t *ipiv, const magma_int_t *inci, const magma_queue_t *queue);

void magmablasf_zlaswp_(const magma_int_t *n, const size_t *dat, const magma_int_t *ldda, const magma_int_t *k1, const magma_int_t *k2, const magma_int_t *ipiv, const magma_int_t *inci, const magma_queue_t *queue);

void magmablasf_slaswp2_(const magma_int_t *n, const size_t *dat, const magma_int_t *ldda, const magma_int_t *k1, const magma_int_t *k2, const size_t *d_ipiv, const magma_int_t *inci, const magma_queue_t *queue);

void magmablasf_dlaswp2_(const magma_int_t *n, const size_t *dat, const magma_int_t *ldda, const magma_int_t *k1, const magma_int_t *k2, const size_t *d_ipiv, const magma_int_t *inci, const magma_queue_t *queue);

void magmablasf_claswp2_(const magma_int_t *n, const size_t *dat, const magma_int_t *ldda, const magma_int_t *k1, const magma_int_t *k2, const size_t *d_ipiv, const magma_int_t *inci, const magma_queue_t *queue);

void magmablasf_zlaswp2_(const magma_int_t *n, const size_t *dat, const magma_int_t *ldda, const magma_int_t *k1, const magma_int_t *k2, const size_t *d_ipiv, const magma_int_t *inci, const magma_queue_t *queue);

void magmablasf_slaswpx_(const magma_int_t *n, const size_t *da, const magma_int_t *ldx, const magma_int_t *ldy, const magma_int_t *k1, const magma_int_t *k2, const magma_int_t *ipiv, const magma_int_t *inci, const magma_queue_t *queue);

void magmablasf_dlaswpx_(const magma_int_t *n, const size_t *da, const magma_int_t *ldx, const magma_int_t *ldy, const magma_int_t *k1, const magma_int_t *k2, const magma_int_t *ipiv, const magma_int_t *inci, const magma_queue_t *queue);

void magmablasf_claswpx_(const magma_int_t *n, const size_t *da, const magma_int_t *ldx, const magma_int_t *ldy, const magma_int_t *k1, const magma_int_t *k2, const magma_int_t *ipiv, const magma_int_t *inci, const magma_queue_t *queue);

void magmablasf_zlaswpx_(const magma_int_t *n, const size_t *da, const magma_int_t *ldx, const magma_int_t *ldy, const magma_int_t *k1, const magma_int_t *k2, const magma_int_t *ipiv, const magma_int_t *inci, const magma_queue_t *queue);

void magmablasf_sswapblk_(const char *order, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_int_t *i1, const magma_int_t *i2, const magma_int_t *ipiv, const magma_int_t *inci, const magma_int_t *offset, const magma_queue_t *queue);

void magmablasf_dswapblk_(const char *order, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_int_t *i1, const magma_int_t *i2, const magma_int_t *ipiv, const magma_int_t *inci, const magma_int_t *offset, const magma_queue_t *queue);

void magmablasf_cswapblk_(const char *order, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_int_t *i1, const magma_int_t *i2, const magma_int_t *ipiv, const magma_int_t *inci, const magma_int_t *offset, const magma_queue_t *queue);

void magmablasf_zswapblk_(const char *order, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_int_t *i1, const magma_int_t *i2, const magma_int_t *ipiv, const magma_int_t *inci, const magma_int_t *offset, const magma_queue_t *queue);

float magmablasf_slange_(const char *norm, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *_dwork, const magma_int_t *lwork, const magma_queue_t *queue);

double magmablasf_dlange_(const char *norm, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *_dwork, const magma_int_t *lwork, const magma_queue_t *queue);

float magmablasf_clange_(const char *norm, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *_dwork, const magma_int_t *lwork, const magma_queue_t *queue);

double magmablasf_zlange_(const char *norm, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *_dwork, const magma_int_t *lwork, const magma_queue_t *queue);

float magmablasf_slansy_(const char *norm, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *_dwork, const magma_int_t *lwork, const magma_queue_t *queue);

double magmablasf_dlansy_(const char *norm, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *_dwork, const magma_int_t *lwork, const magma_queue_t *queue);

float magmablasf_clanhe_(const char *norm, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *_dwork, const magma_int_t *lwork, const magma_queue_t *queue);

double magmablasf_zlanhe_(const char *norm, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *_dwork, const magma_int_t *lwork, const magma_queue_t *queue);

magma_int_t magmaf_snan_inf_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const float *a, const magma_int_t *lda, magma_int_t *cnt_nan, magma_int_t *cnt_inf);

magma_int_t magmaf_dnan_inf_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const double *a, const magma_int_t *lda, magma_int_t *cnt_nan, magma_int_t *cnt_inf);

magma_int_t magmaf_cnan_inf_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *cnt_nan, magma_int_t *cnt_inf);

magma_int_t magmaf_znan_inf_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *cnt_nan, magma_int_t *cnt_inf);

magma_int_t magmaf_snan_inf_gpu_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *cnt_nan, magma_int_t *cnt_inf, const magma_queue_t *queue);

magma_int_t magmaf_dnan_inf_gpu_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *cnt_nan, magma_int_t *cnt_inf, const magma_queue_t *queue);

magma_int_t magmaf_cnan_inf_gpu_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *cnt_nan, magma_int_t *cnt_inf, const magma_queue_t *queue);

magma_int_t magmaf_znan_inf_gpu_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *cnt_nan, magma_int_t *cnt_inf, const magma_queue_t *queue);

void magmablasf_slascl_(const char *uplo, const magma_int_t *_kl, const magma_int_t *_ku, const float *cfrom, const float *cto, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_dlascl_(const char *uplo, const magma_int_t *_kl, const magma_int_t *_ku, const double *cfrom, const double *cto, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_clascl_(const char *uplo, const magma_int_t *_kl, const magma_int_t *_ku, const float *cfrom, const float *cto, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_zlascl_(const char *uplo, const magma_int_t *_kl, const magma_int_t *_ku, const double *cfrom, const double *cto, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_slascl2_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *dd, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_dlascl2_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *dd, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_clascl2_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *dd, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_zlascl2_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *dd, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_slascl_diag_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *dd, const magma_int_t *lddd, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_dlascl_diag_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *dd, const magma_int_t *lddd, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_clascl_diag_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *dd, const magma_int_t *lddd, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_zlascl_diag_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *dd, const magma_int_t *lddd, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_slascl_2x2_(const char *uplo, const magma_int_t *m, const size_t *dw, const magma_int_t *lddw, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_dlascl_2x2_(const char *uplo, const magma_int_t *m, const size_t *dw, const magma_int_t *lddw, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_clascl_2x2_(const char *uplo, const magma_int_t *m, const size_t *dw, const magma_int_t *lddw, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_zlascl_2x2_(const char *uplo, const magma_int_t *m, const size_t *dw, const magma_int_t *lddw, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmablasf_slacpy_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_dlacpy_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_clacpy_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_zlacpy_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_slacpy_conj_(const magma_int_t *n, const size_t *da1, const magma_int_t *lda1, const size_t *da2, const magma_int_t *lda2, const magma_queue_t *queue);

void magmablasf_dlacpy_conj_(const magma_int_t *n, const size_t *da1, const magma_int_t *lda1, const size_t *da2, const magma_int_t *lda2, const magma_queue_t *queue);

void magmablasf_clacpy_conj_(const magma_int_t *n, const size_t *da1, const magma_int_t *lda1, const size_t *da2, const magma_int_t *lda2, const magma_queue_t *queue);

void magmablasf_zlacpy_conj_(const magma_int_t *n, const size_t *da1, const magma_int_t *lda1, const size_t *da2, const magma_int_t *lda2, const magma_queue_t *queue);

void magmablasf_slaset_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const float *offdiag, const float *diag, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_dlaset_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const double *offdiag, const double *diag, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_claset_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *offdiag, const magmaFloatComplex *diag, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_zlaset_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *offdiag, const magmaDoubleComplex *diag, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_slaset_band_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const float *offdiag, const float *diag, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_dlaset_band_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const double *offdiag, const double *diag, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_claset_band_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const magmaFloatComplex *offdiag, const magmaFloatComplex *diag, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_zlaset_band_(const char *uplo, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const magmaDoubleComplex *offdiag, const magmaDoubleComplex *diag, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_sgeadd_(const magma_int_t *m, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_dgeadd_(const magma_int_t *m, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_cgeadd_(const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_zgeadd_(const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_sgeadd2_(const magma_int_t *m, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const float *beta, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_dgeadd2_(const magma_int_t *m, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const double *beta, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_cgeadd2_(const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const magmaFloatComplex *beta, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_zgeadd2_(const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const magmaDoubleComplex *beta, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_sgeam_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const float *beta, const size_t *db, const magma_int_t *lddb, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_dgeam_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const double *beta, const size_t *db, const magma_int_t *lddb, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_cgeam_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const magmaFloatComplex *beta, const size_t *db, const magma_int_t *lddb, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_zgeam_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const magmaDoubleComplex *beta, const size_t *db, const magma_int_t *lddb, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_saxpycp_(const magma_int_t *m, const size_t *dr, const size_t *dx, const size_t *db, const magma_queue_t *queue);

void magmablasf_daxpycp_(const magma_int_t *m, const size_t *dr, const size_t *dx, const size_t *db, const magma_queue_t *queue);

void magmablasf_caxpycp_(const magma_int_t *m, const size_t *dr, const size_t *dx, const size_t *db, const magma_queue_t *queue);

void magmablasf_zaxpycp_(const magma_int_t *m, const size_t *dr, const size_t *dx, const size_t *db, const magma_queue_t *queue);

void magmablasf_stranspose_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dat, const magma_int_t *lddat, const magma_queue_t *queue);

void magmablasf_dtranspose_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dat, const magma_int_t *lddat, const magma_queue_t *queue);

void magmablasf_ctranspose_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dat, const magma_int_t *lddat, const magma_queue_t *queue);

void magmablasf_ztranspose_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dat, const magma_int_t *lddat, const magma_queue_t *queue);

void magmablasf_ctranspose_conj_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dat, const magma_int_t *lddat, const magma_queue_t *queue);

void magmablasf_ztranspose_conj_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dat, const magma_int_t *lddat, const magma_queue_t *queue);

void magmablasf_stranspose_inplace_(const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_dtranspose_inplace_(const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_ctranspose_inplace_(const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_ztranspose_inplace_(const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_ctranspose_conj_inplace_(const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_ztranspose_conj_inplace_(const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_ssymmetrize_(const char *uplo, const magma_int_t *m, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_dsymmetrize_(const char *uplo, const magma_int_t *m, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_csymmetrize_(const char *uplo, const magma_int_t *m, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_zsymmetrize_(const char *uplo, const magma_int_t *m, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmablasf_ssymmetrize_tiles_(const char *uplo, const magma_int_t *m, const size_t *da, const magma_int_t *ldda, const magma_int_t *ntile, const magma_int_t *mstride, const magma_int_t *nstride, const magma_queue_t *queue);

void magmablasf_dsymmetrize_tiles_(const char *uplo, const magma_int_t *m, const size_t *da, const magma_int_t *ldda, const magma_int_t *ntile, const magma_int_t *mstride, const magma_int_t *nstride, const magma_queue_t *queue);

void magmablasf_csymmetrize_tiles_(const char *uplo, const magma_int_t *m, const size_t *da, const magma_int_t *ldda, const magma_int_t *ntile, const magma_int_t *mstride, const magma_int_t *nstride, const magma_queue_t *queue);

void magmablasf_zsymmetrize_tiles_(const char *uplo, const magma_int_t *m, const size_t *da, const magma_int_t *ldda, const magma_int_t *ntile, const magma_int_t *mstride, const magma_int_t *nstride, const magma_queue_t *queue);

void magmaf_sgbtrf_native_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *kl, const magma_int_t *ku, float *dab, const magma_int_t *lddab, magma_int_t *dipiv, magma_int_t *info);

void magmaf_dgbtrf_native_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *kl, const magma_int_t *ku, double *dab, const magma_int_t *lddab, magma_int_t *dipiv, magma_int_t *info);

void magmaf_cgbtrf_native_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *kl, const magma_int_t *ku, magmaFloatComplex *dab, const magma_int_t *lddab, magma_int_t *dipiv, magma_int_t *info);

void magmaf_zgbtrf_native_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *kl, const magma_int_t *ku, magmaDoubleComplex *dab, const magma_int_t *lddab, magma_int_t *dipiv, magma_int_t *info);

void magmaf_sgbsv_native_(const magma_int_t *n, const magma_int_t *kl, const magma_int_t *ku, const magma_int_t *nrhs, float *da, const magma_int_t *ldda, magma_int_t *dipiv, float *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_dgbsv_native_(const magma_int_t *n, const magma_int_t *kl, const magma_int_t *ku, const magma_int_t *nrhs, double *da, const magma_int_t *ldda, magma_int_t *dipiv, double *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_cgbsv_native_(const magma_int_t *n, const magma_int_t *kl, const magma_int_t *ku, const magma_int_t *nrhs, magmaFloatComplex *da, const magma_int_t *ldda, magma_int_t *dipiv, magmaFloatComplex *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_zgbsv_native_(const magma_int_t *n, const magma_int_t *kl, const magma_int_t *ku, const magma_int_t *nrhs, magmaDoubleComplex *da, const magma_int_t *ldda, magma_int_t *dipiv, magmaDoubleComplex *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_sgbtf2_native_v2_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *kl, const magma_int_t *ku, float *dab, const magma_int_t *lddab, magma_int_t *dipiv, magma_int_t *info, const magma_queue_t *queue);

void magmaf_dgbtf2_native_v2_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *kl, const magma_int_t *ku, double *dab, const magma_int_t *lddab, magma_int_t *dipiv, magma_int_t *info, const magma_queue_t *queue);

void magmaf_cgbtf2_native_v2_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *kl, const magma_int_t *ku, magmaFloatComplex *dab, const magma_int_t *lddab, magma_int_t *dipiv, magma_int_t *info, const magma_queue_t *queue);

void magmaf_zgbtf2_native_v2_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *kl, const magma_int_t *ku, magmaDoubleComplex *dab, const magma_int_t *lddab, magma_int_t *dipiv, magma_int_t *info, const magma_queue_t *queue);

void magmablasf_ssetmatrix_transpose_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nb, const float *ha, const magma_int_t *lda, const size_t *dat, const magma_int_t *ldda, const size_t *dwork, const magma_int_t *lddw, magma_queue_t *queues);

void magmablasf_dsetmatrix_transpose_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nb, const double *ha, const magma_int_t *lda, const size_t *dat, const magma_int_t *ldda, const size_t *dwork, const magma_int_t *lddw, magma_queue_t *queues);

void magmablasf_csetmatrix_transpose_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nb, const magmaFloatComplex *ha, const magma_int_t *lda, const size_t *dat, const magma_int_t *ldda, const size_t *dwork, const magma_int_t *lddw, magma_queue_t *queues);

void magmablasf_zsetmatrix_transpose_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nb, const magmaDoubleComplex *ha, const magma_int_t *lda, const size_t *dat, const magma_int_t *ldda, const size_t *dwork, const magma_int_t *lddw, magma_queue_t *queues);

void magmablasf_sgetmatrix_transpose_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nb, const size_t *dat, const magma_int_t *ldda, float *ha, const magma_int_t *lda, const size_t *dwork, const magma_int_t *lddw, magma_queue_t *queues);

void magmablasf_dgetmatrix_transpose_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nb, const size_t *dat, const magma_int_t *ldda, double *ha, const magma_int_t *lda, const size_t *dwork, const magma_int_t *lddw, magma_queue_t *queues);

void magmablasf_cgetmatrix_transpose_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nb, const size_t *dat, const magma_int_t *ldda, magmaFloatComplex *ha, const magma_int_t *lda, const size_t *dwork, const magma_int_t *lddw, magma_queue_t *queues);

void magmablasf_zgetmatrix_transpose_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nb, const size_t *dat, const magma_int_t *ldda, magmaDoubleComplex *ha, const magma_int_t *lda, const size_t *dwork, const magma_int_t *lddw, magma_queue_t *queues);

void magmaf_sgemv_(const char *transa, const magma_int_t *m, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const float *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_dgemv_(const char *transa, const magma_int_t *m, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const double *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_cgemv_(const char *transa, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaFloatComplex *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_zgemv_(const char *transa, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaDoubleComplex *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmablasf_sgemv_(const char *transa, const magma_int_t *m, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const float *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmablasf_dgemv_(const char *transa, const magma_int_t *m, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const double *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmablasf_cgemv_(const char *transa, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaFloatComplex *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmablasf_zgemv_(const char *transa, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaDoubleComplex *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmablasf_sgemv_conj_(const magma_int_t *m, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const float *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmablasf_dgemv_conj_(const magma_int_t *m, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const double *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmablasf_cgemv_conj_(const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaFloatComplex *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmablasf_zgemv_conj_(const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaDoubleComplex *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_sger_(const magma_int_t *m, const magma_int_t *n, const float *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_dger_(const magma_int_t *m, const magma_int_t *n, const double *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_cgeru_(const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_zgeru_(const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_cgerc_(const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_zgerc_(const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_sgemm_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const float *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_dgemm_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const double *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_cgemm_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaFloatComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_zgemm_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaDoubleComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_sgemm_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const float *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_dgemm_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const double *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_cgemm_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaFloatComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_zgemm_(const char *transa, const char *transb, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaDoubleComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_sgemm_reduce_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const float *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_dgemm_reduce_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const double *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_cgemm_reduce_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaFloatComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_zgemm_reduce_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaDoubleComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

int magmaf_s_isnan_(const float *x);

int magmaf_d_isnan_(const double *x);

int magmaf_c_isnan_(const magmaFloatComplex *x);

int magmaf_z_isnan_(const magmaDoubleComplex *x);

int magmaf_s_isinf_(const float *x);

int magmaf_d_isinf_(const double *x);

int magmaf_c_isinf_(const magmaFloatComplex *x);

int magmaf_z_isinf_(const magmaDoubleComplex *x);

int magmaf_s_isnan_inf_(const float *x);

int magmaf_d_isnan_inf_(const double *x);

int magmaf_c_isnan_inf_(const magmaFloatComplex *x);

int magmaf_z_isnan_inf_(const magmaDoubleComplex *x);

float magmaf_smake_lwork_(const magma_int_t *lwork);

double magmaf_dmake_lwork_(const magma_int_t *lwork);

void magmaf_srot_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const float *c, const float *s, const magma_queue_t *queue);

void magmaf_drot_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const double *c, const double *s, const magma_queue_t *queue);

void magmaf_crot_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const float *c, const magmaFloatComplex *s, const magma_queue_t *queue);

void magmaf_zrot_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const double *c, const magmaDoubleComplex *s, const magma_queue_t *queue);

void magmaf_csrot_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const float *c, const float *s, const magma_queue_t *queue);

void magmaf_zdrot_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const double *c, const double *s, const magma_queue_t *queue);

void magmaf_srotg_(const size_t *a, const size_t *b, const size_t *c, const size_t *s, const magma_queue_t *queue);

void magmaf_drotg_(const size_t *a, const size_t *b, const size_t *c, const size_t *s, const magma_queue_t *queue);

void magmaf_crotg_(const size_t *a, const size_t *b, const size_t *c, const size_t *s, const magma_queue_t *queue);

void magmaf_zrotg_(const size_t *a, const size_t *b, const size_t *c, const size_t *s, const magma_queue_t *queue);

void magmaf_srotm_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const size_t *param, const magma_queue_t *queue);

void magmaf_drotm_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const size_t *param, const magma_queue_t *queue);

void magmaf_srotmg_(const size_t *d1, const size_t *d2, const size_t *x1, const size_t *y1, const size_t *param, const magma_queue_t *queue);

void magmaf_drotmg_(const size_t *d1, const size_t *d2, const size_t *x1, const size_t *y1, const size_t *param, const magma_queue_t *queue);

void magmaf_ssymv_(const char *uplo, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const float *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_dsymv_(const char *uplo, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const double *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_csymv_(const char *uplo, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaFloatComplex *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_zsymv_(const char *uplo, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaDoubleComplex *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

magma_int_t magmablasf_ssymv_(const char *uplo, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const float *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

magma_int_t magmablasf_dsymv_(const char *uplo, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const double *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

magma_int_t magmablasf_csymv_(const char *uplo, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaFloatComplex *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

magma_int_t magmablasf_zsymv_(const char *uplo, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaDoubleComplex *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

magma_int_t magmablasf_ssymv_work_(const char *uplo, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const float *beta, const size_t *dy, const magma_int_t *incy, const size_t *dwork, const magma_int_t *lwork, const magma_queue_t *queue);

magma_int_t magmablasf_dsymv_work_(const char *uplo, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const double *beta, const size_t *dy, const magma_int_t *incy, const size_t *dwork, const magma_int_t *lwork, const magma_queue_t *queue);

magma_int_t magmablasf_csymv_work_(const char *uplo, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaFloatComplex *beta, const size_t *dy, const magma_int_t *incy, const size_t *dwork, const magma_int_t *lwork, const magma_queue_t *queue);

magma_int_t magmablasf_zsymv_work_(const char *uplo, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaDoubleComplex *beta, const size_t *dy, const magma_int_t *incy, const size_t *dwork, const magma_int_t *lwork, const magma_queue_t *queue);

void magmaf_chemv_(const char *uplo, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaFloatComplex *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_zhemv_(const char *uplo, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaDoubleComplex *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

magma_int_t magmablasf_chemv_(const char *uplo, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaFloatComplex *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

magma_int_t magmablasf_zhemv_(const char *uplo, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaDoubleComplex *beta, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

magma_int_t magmablasf_chemv_work_(const char *uplo, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaFloatComplex *beta, const size_t *dy, const magma_int_t *incy, const size_t *dwork, const magma_int_t *lwork, const magma_queue_t *queue);

magma_int_t magmablasf_zhemv_work_(const char *uplo, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magmaDoubleComplex *beta, const size_t *dy, const magma_int_t *incy, const size_t *dwork, const magma_int_t *lwork, const magma_queue_t *queue);

void magmaf_ssymm_(const char *side, const char *uplo, const magma_int_t *m, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const float *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_dsymm_(const char *side, const char *uplo, const magma_int_t *m, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const double *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_csymm_(const char *side, const char *uplo, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaFloatComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_zsymm_(const char *side, const char *uplo, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaDoubleComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_ssymm_(const char *side, const char *uplo, const magma_int_t *m, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const float *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_dsymm_(const char *side, const char *uplo, const magma_int_t *m, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const double *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_csymm_(const char *side, const char *uplo, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaFloatComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_zsymm_(const char *side, const char *uplo, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaDoubleComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_chemm_(const char *side, const char *uplo, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaFloatComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_zhemm_(const char *side, const char *uplo, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaDoubleComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_chemm_(const char *side, const char *uplo, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaFloatComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_zhemm_(const char *side, const char *uplo, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaDoubleComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_ssyr_(const char *uplo, const magma_int_t *n, const float *alpha, const size_t *dx, const magma_int_t *incx, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_dsyr_(const char *uplo, const magma_int_t *n, const double *alpha, const size_t *dx, const magma_int_t *incx, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_csyr_(const char *uplo, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *dx, const magma_int_t *incx, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_zsyr_(const char *uplo, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *dx, const magma_int_t *incx, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_cher_(const char *uplo, const magma_int_t *n, const float *alpha, const size_t *dx, const magma_int_t *incx, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_zher_(const char *uplo, const magma_int_t *n, const double *alpha, const size_t *dx, const magma_int_t *incx, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_ssyr2_(const char *uplo, const magma_int_t *n, const float *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_dsyr2_(const char *uplo, const magma_int_t *n, const double *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_csyr2_(const char *uplo, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_zsyr2_(const char *uplo, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_cher2_(const char *uplo, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_zher2_(const char *uplo, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_ssyrk_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const float *alpha, const size_t *da, const magma_int_t *ldda, const float *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_dsyrk_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const double *alpha, const size_t *da, const magma_int_t *ldda, const double *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_csyrk_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const magmaFloatComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_zsyrk_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const magmaDoubleComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_cherk_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const float *alpha, const size_t *da, const magma_int_t *ldda, const float *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_zherk_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const double *alpha, const size_t *da, const magma_int_t *ldda, const double *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_ssyr2k_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const float *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_dsyr2k_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const double *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_csyr2k_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaFloatComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_zsyr2k_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaDoubleComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_cher2k_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const float *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_zher2k_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const double *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_ssyrk_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const float *alpha, const size_t *da, const magma_int_t *ldda, const float *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_dsyrk_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const double *alpha, const size_t *da, const magma_int_t *ldda, const double *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_csyrk_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const magmaFloatComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_zsyrk_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const magmaDoubleComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_cherk_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const float *alpha, const size_t *da, const magma_int_t *ldda, const float *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_zherk_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const double *alpha, const size_t *da, const magma_int_t *ldda, const double *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_ssyr2k_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const float *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_dsyr2k_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const double *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_csyr2k_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaFloatComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_zsyr2k_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magmaDoubleComplex *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_cher2k_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const float *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmablasf_zher2k_(const char *uplo, const char *trans, const magma_int_t *n, const magma_int_t *k, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const double *beta, const size_t *dc, const magma_int_t *lddc, const magma_queue_t *queue);

void magmaf_strmv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmaf_dtrmv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmaf_ctrmv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmaf_ztrmv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmablasf_strmv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, float *da, const magma_int_t *ldda, float *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmablasf_dtrmv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, double *da, const magma_int_t *ldda, double *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmablasf_ctrmv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, magmaFloatComplex *da, const magma_int_t *ldda, magmaFloatComplex *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmablasf_ztrmv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, magmaDoubleComplex *da, const magma_int_t *ldda, magmaDoubleComplex *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmaf_strsv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmaf_dtrsv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmaf_ctrsv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmaf_ztrsv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmablasf_strsv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmablasf_dtrsv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmablasf_ctrsv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmablasf_ztrsv_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmablasf_strsv_outofplace_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *incb, const size_t *dx, const magma_queue_t *queue, const magma_int_t *flag);

void magmablasf_dtrsv_outofplace_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *incb, const size_t *dx, const magma_queue_t *queue, const magma_int_t *flag);

void magmablasf_ctrsv_outofplace_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *incb, const size_t *dx, const magma_queue_t *queue, const magma_int_t *flag);

void magmablasf_ztrsv_outofplace_(const char *uplo, const char *trans, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *incb, const size_t *dx, const magma_queue_t *queue, const magma_int_t *flag);

void magmaf_strmm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_dtrmm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_ctrmm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_ztrmm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_strmm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const float *alpha, float *da, const magma_int_t *ldda, float *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_dtrmm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const double *alpha, double *da, const magma_int_t *ldda, double *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_ctrmm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, magmaFloatComplex *da, const magma_int_t *ldda, magmaFloatComplex *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_ztrmm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, magmaDoubleComplex *da, const magma_int_t *ldda, magmaDoubleComplex *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_strsm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_dtrsm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_ctrsm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_ztrsm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_strsm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_dtrsm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_ctrsm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_ztrsm_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const magma_queue_t *queue);

void magmablasf_strsm_outofplace_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const size_t *dx, const magma_int_t *lddx, const magma_int_t *_flag, const size_t *d_dinva, const magma_int_t *dinva_length, const magma_queue_t *queue);

void magmablasf_dtrsm_outofplace_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const size_t *dx, const magma_int_t *lddx, const magma_int_t *_flag, const size_t *d_dinva, const magma_int_t *dinva_length, const magma_queue_t *queue);

void magmablasf_ctrsm_outofplace_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const size_t *dx, const magma_int_t *lddx, const magma_int_t *_flag, const size_t *d_dinva, const magma_int_t *dinva_length, const magma_queue_t *queue);

void magmablasf_ztrsm_outofplace_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const size_t *dx, const magma_int_t *lddx, const magma_int_t *_flag, const size_t *d_dinva, const magma_int_t *dinva_length, const magma_queue_t *queue);

void magmablasf_strsm_work_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const float *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const size_t *dx, const magma_int_t *lddx, const magma_int_t *_flag, const size_t *d_dinva, const magma_int_t *dinva_length, const magma_queue_t *queue);

void magmablasf_dtrsm_work_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const double *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const size_t *dx, const magma_int_t *lddx, const magma_int_t *_flag, const size_t *d_dinva, const magma_int_t *dinva_length, const magma_queue_t *queue);

void magmablasf_ctrsm_work_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const size_t *dx, const magma_int_t *lddx, const magma_int_t *_flag, const size_t *d_dinva, const magma_int_t *dinva_length, const magma_queue_t *queue);

void magmablasf_ztrsm_work_(const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, const size_t *dx, const magma_int_t *lddx, const magma_int_t *_flag, const size_t *d_dinva, const magma_int_t *dinva_length, const magma_queue_t *queue);

magma_int_t magmaf_strsm_m_(const magma_int_t *ngpu, const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const float *alpha, const float *a, const magma_int_t *lda, float *b, const magma_int_t *ldb);

magma_int_t magmaf_dtrsm_m_(const magma_int_t *ngpu, const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const double *alpha, const double *a, const magma_int_t *lda, double *b, const magma_int_t *ldb);

magma_int_t magmaf_ctrsm_m_(const magma_int_t *ngpu, const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *alpha, const magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *b, const magma_int_t *ldb);

magma_int_t magmaf_ztrsm_m_(const magma_int_t *ngpu, const char *side, const char *uplo, const char *trans, const char *diag, const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *alpha, const magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *b, const magma_int_t *ldb);

float magmaf_sasum_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

double magmaf_dasum_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

float magmaf_scasum_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

double magmaf_dzasum_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

float magmaf_snrm2_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

double magmaf_dnrm2_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

float magmaf_scnrm2_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

double magmaf_dznrm2_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

magma_int_t magmaf_isamax_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

magma_int_t magmaf_idamax_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

magma_int_t magmaf_icamax_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

magma_int_t magmaf_izamax_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

magma_int_t magmaf_isamin_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

magma_int_t magmaf_idamin_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

magma_int_t magmaf_icamin_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

magma_int_t magmaf_izamin_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmaf_saxpy_(const magma_int_t *n, const float *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_daxpy_(const magma_int_t *n, const double *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_caxpy_(const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_zaxpy_(const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_scopy_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_dcopy_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_ccopy_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_zcopy_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_sswap_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_dswap_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_cswap_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_zswap_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmablasf_sswap_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmablasf_dswap_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmablasf_cswap_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmablasf_zswap_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

float magmaf_sdot_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

double magmaf_ddot_(const magma_int_t *n, const size_t *dx, const magma_int_t *incx, const size_t *dy, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_sscal_(const magma_int_t *n, const float *alpha, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmaf_dscal_(const magma_int_t *n, const double *alpha, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmaf_cscal_(const magma_int_t *n, const magmaFloatComplex *alpha, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmaf_zscal_(const magma_int_t *n, const magmaDoubleComplex *alpha, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmaf_csscal_(const magma_int_t *n, const float *alpha, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

void magmaf_zdscal_(const magma_int_t *n, const double *alpha, const size_t *dx, const magma_int_t *incx, const magma_queue_t *queue);

magma_int_t magmaf_get_spotrf_nb_(const magma_int_t *n);

magma_int_t magmaf_get_dpotrf_nb_(const magma_int_t *n);

magma_int_t magmaf_get_cpotrf_nb_(const magma_int_t *n);

magma_int_t magmaf_get_zpotrf_nb_(const magma_int_t *n);

magma_int_t magmaf_get_sgetrf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_dgetrf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_cgetrf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_zgetrf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_sgetrf_native_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_dgetrf_native_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_cgetrf_native_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_zgetrf_native_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_sgetri_nb_(const magma_int_t *n);

magma_int_t magmaf_get_dgetri_nb_(const magma_int_t *n);

magma_int_t magmaf_get_cgetri_nb_(const magma_int_t *n);

magma_int_t magmaf_get_zgetri_nb_(const magma_int_t *n);

magma_int_t magmaf_get_sgeqrf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_dgeqrf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_cgeqrf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_zgeqrf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_sgeqp3_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_dgeqp3_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_cgeqp3_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_zgeqp3_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_sgelqf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_dgelqf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_cgelqf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_zgelqf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_sgeqlf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_dgeqlf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_cgeqlf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_zgeqlf_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_ssytrf_nb_(const magma_int_t *n);

magma_int_t magmaf_get_dsytrf_nb_(const magma_int_t *n);

magma_int_t magmaf_get_chetrf_nb_(const magma_int_t *n);

magma_int_t magmaf_get_zhetrf_nb_(const magma_int_t *n);

magma_int_t magmaf_get_ssytrf_aasen_nb_(const magma_int_t *n);

magma_int_t magmaf_get_dsytrf_aasen_nb_(const magma_int_t *n);

magma_int_t magmaf_get_chetrf_aasen_nb_(const magma_int_t *n);

magma_int_t magmaf_get_zhetrf_aasen_nb_(const magma_int_t *n);

magma_int_t magmaf_get_ssytrf_nopiv_nb_(const magma_int_t *n);

magma_int_t magmaf_get_dsytrf_nopiv_nb_(const magma_int_t *n);

magma_int_t magmaf_get_chetrf_nopiv_nb_(const magma_int_t *n);

magma_int_t magmaf_get_zhetrf_nopiv_nb_(const magma_int_t *n);

void magmaf_spotrf_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_dpotrf_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_cpotrf_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_zpotrf_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_spotrf_native_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_dpotrf_native_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_cpotrf_native_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_zpotrf_native_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_spotf2_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmaf_dpotf2_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmaf_cpotf2_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmaf_zpotf2_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue, magma_int_t *info);

void magmaf_spotrf_(const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_dpotrf_(const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_cpotrf_(const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_zpotrf_(const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_spotrf_m_(const magma_int_t *ngpu, const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_dpotrf_m_(const magma_int_t *ngpu, const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_cpotrf_m_(const magma_int_t *ngpu, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_zpotrf_m_(const magma_int_t *ngpu, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_spotrs_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_dpotrs_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_cpotrs_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_zpotrs_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_sposv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_dposv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_cposv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_zposv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_sposv_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, float *a, const magma_int_t *lda, float *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_dposv_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, double *a, const magma_int_t *lda, double *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_cposv_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_zposv_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_getdevice_(magma_device_t *dev);

void magmaf_setdevice_(const magma_device_t *dev);

magma_int_t magmaf_num_gpus_(void);

magma_int_t magmaf_getdevice_arch_(void);

void magmaf_init_(void);

void magmaf_finalize_(void);

void magmaf_version_(magma_int_t *major, magma_int_t *minor, magma_int_t *micro);

void magmaf_print_environment_(void);

void magmaf_ssetvector_(const magma_int_t *n, const float *hx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_dsetvector_(const magma_int_t *n, const double *hx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_csetvector_(const magma_int_t *n, const magmaFloatComplex *hx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_zsetvector_(const magma_int_t *n, const magmaDoubleComplex *hx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_ssetvector_async_(const magma_int_t *n, const float *hx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_dsetvector_async_(const magma_int_t *n, const double *hx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_csetvector_async_(const magma_int_t *n, const magmaFloatComplex *hx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_zsetvector_async_(const magma_int_t *n, const magmaDoubleComplex *hx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_sgetvector_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, float *hy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_dgetvector_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, double *hy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_cgetvector_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, magmaFloatComplex *hy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_zgetvector_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, magmaDoubleComplex *hy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_sgetvector_async_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, float *hy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_dgetvector_async_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, double *hy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_cgetvector_async_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, magmaFloatComplex *hy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_zgetvector_async_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, magmaDoubleComplex *hy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_scopyvector_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_dcopyvector_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_ccopyvector_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_zcopyvector_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_scopyvector_async_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_dcopyvector_async_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_ccopyvector_async_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_zcopyvector_async_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_ssetmatrix_(const magma_int_t *m, const magma_int_t *n, const float *ha_src, const magma_int_t *lda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_dsetmatrix_(const magma_int_t *m, const magma_int_t *n, const double *ha_src, const magma_int_t *lda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_csetmatrix_(const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *ha_src, const magma_int_t *lda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_zsetmatrix_(const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *ha_src, const magma_int_t *lda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_ssetmatrix_async_(const magma_int_t *m, const magma_int_t *n, const float *ha_src, const magma_int_t *lda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_dsetmatrix_async_(const magma_int_t *m, const magma_int_t *n, const double *ha_src, const magma_int_t *lda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_csetmatrix_async_(const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *ha_src, const magma_int_t *lda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_zsetmatrix_async_(const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *ha_src, const magma_int_t *lda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_sgetmatrix_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, float *hb_dst, const magma_int_t *ldb, const magma_queue_t *queue);

void magmaf_dgetmatrix_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, double *hb_dst, const magma_int_t *ldb, const magma_queue_t *queue);

void magmaf_cgetmatrix_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, magmaFloatComplex *hb_dst, const magma_int_t *ldb, const magma_queue_t *queue);

void magmaf_zgetmatrix_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, magmaDoubleComplex *hb_dst, const magma_int_t *ldb, const magma_queue_t *queue);

void magmaf_sgetmatrix_async_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, float *hb_dst, const magma_int_t *ldb, const magma_queue_t *queue);

void magmaf_dgetmatrix_async_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, double *hb_dst, const magma_int_t *ldb, const magma_queue_t *queue);

void magmaf_cgetmatrix_async_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, magmaFloatComplex *hb_dst, const magma_int_t *ldb, const magma_queue_t *queue);

void magmaf_zgetmatrix_async_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, magmaDoubleComplex *hb_dst, const magma_int_t *ldb, const magma_queue_t *queue);

void magmaf_scopymatrix_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_dcopymatrix_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_ccopymatrix_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_zcopymatrix_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_scopymatrix_async_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_dcopymatrix_async_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_ccopymatrix_async_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_zcopymatrix_async_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *ldda, const size_t *db_dst, const magma_int_t *lddb, const magma_queue_t *queue);

void magmaf_isetvector_bind_c_(const magma_int_t *n, const magma_int_t *hx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_igetvector_bind_c_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, magma_int_t *hy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_isetmatrix_bind_c_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *ha_src, const magma_int_t *lda, const size_t *db_dst, const magma_int_t *ldb, const magma_queue_t *queue);

void magmaf_igetmatrix_bind_c_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *lda, magma_int_t *hb_dst, const magma_int_t *ldb, const magma_queue_t *queue);

void magmaf_psetvector_bind_c_(const magma_int_t *n, void *const *hx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_pgetvector_bind_c_(const magma_int_t *n, const size_t *dx_src, const magma_int_t *incx, void **hy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_psetmatrix_bind_c_(const magma_int_t *m, const magma_int_t *n, void *const *ha_src, const magma_int_t *lda, const size_t *db_dst, const magma_int_t *ldb, const magma_queue_t *queue);

void magmaf_pgetmatrix_bind_c_(const magma_int_t *m, const magma_int_t *n, const size_t *da_src, const magma_int_t *lda, void **hb_dst, const magma_int_t *ldb, const magma_queue_t *queue);

void magmaf_setvector_bind_c_(const magma_int_t *n, const magma_int_t *elemsize, const size_t *hx_src, const magma_int_t *incx, const size_t *dy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_getvector_bind_c_(const magma_int_t *n, const magma_int_t *elemsize, const size_t *dx_src, const magma_int_t *incx, const size_t *hy_dst, const magma_int_t *incy, const magma_queue_t *queue);

void magmaf_setmatrix_bind_c_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *elemsize, const size_t *ha_src, const magma_int_t *lda, const size_t *db_dst, const magma_int_t *ldb, const magma_queue_t *queue);

void magmaf_getmatrix_bind_c_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *elemsize, const size_t *da_src, const magma_int_t *lda, const size_t *hb_dst, const magma_int_t *ldb, const magma_queue_t *queue);

magma_int_t magmaf_malloc_(void **ptr, const magma_int_t *bytes);

magma_int_t magmaf_smalloc_(void **ptr, const magma_int_t *n);

magma_int_t magmaf_dmalloc_(void **ptr, const magma_int_t *n);

magma_int_t magmaf_cmalloc_(void **ptr, const magma_int_t *n);

magma_int_t magmaf_zmalloc_(void **ptr, const magma_int_t *n);

magma_int_t magmaf_malloc_pinned_(void **ptr, const magma_int_t *bytes);

magma_int_t magmaf_smalloc_pinned_(void **ptr, const magma_int_t *n);

magma_int_t magmaf_dmalloc_pinned_(void **ptr, const magma_int_t *n);

magma_int_t magmaf_cmalloc_pinned_(void **ptr, const magma_int_t *n);

magma_int_t magmaf_zmalloc_pinned_(void **ptr, const magma_int_t *n);

magma_int_t magmaf_malloc_cpu_(void **ptr, const magma_int_t *bytes);

magma_int_t magmaf_smalloc_cpu_(void **ptr, const magma_int_t *n);

magma_int_t magmaf_dmalloc_cpu_(void **ptr, const magma_int_t *n);

magma_int_t magmaf_cmalloc_cpu_(void **ptr, const magma_int_t *n);

magma_int_t magmaf_zmalloc_cpu_(void **ptr, const magma_int_t *n);

magma_int_t magmaf_smalloc_bind_c_(void **ptr, const size_t *n);

magma_int_t magmaf_dmalloc_bind_c_(void **ptr, const size_t *n);

magma_int_t magmaf_cmalloc_bind_c_(void **ptr, const size_t *n);

magma_int_t magmaf_zmalloc_bind_c_(void **ptr, const size_t *n);

magma_int_t magmaf_imalloc_bind_c_(void **ptr, const size_t *n);

magma_int_t magmaf_smalloc_pinned_bind_c_(void **ptr, const size_t *n);

magma_int_t magmaf_dmalloc_pinned_bind_c_(void **ptr, const size_t *n);

magma_int_t magmaf_cmalloc_pinned_bind_c_(void **ptr, const size_t *n);

magma_int_t magmaf_zmalloc_pinned_bind_c_(void **ptr, const size_t *n);

magma_int_t magmaf_imalloc_pinned_bind_c_(void **ptr, const size_t *n);

magma_int_t magmaf_smalloc_cpu_bind_c_(void **ptr, const size_t *n);

magma_int_t magmaf_dmalloc_cpu_bind_c_(void **ptr, const size_t *n);

magma_int_t magmaf_cmalloc_cpu_bind_c_(void **ptr, const size_t *n);

magma_int_t magmaf_zmalloc_cpu_bind_c_(void **ptr, const size_t *n);

magma_int_t magmaf_imalloc_cpu_bind_c_(void **ptr, const size_t *n);

void magmaf_wtime_(double *time);

void magmaf_soff1d_(void **ptrnew, const size_t *ptrold, const magma_int_t *inc, const magma_int_t *i);

void magmaf_doff1d_(void **ptrnew, const size_t *ptrold, const magma_int_t *inc, const magma_int_t *i);

void magmaf_coff1d_(void **ptrnew, const size_t *ptrold, const magma_int_t *inc, const magma_int_t *i);

void magmaf_zoff1d_(void **ptrnew, const size_t *ptrold, const magma_int_t *inc, const magma_int_t *i);

void magmaf_ioff1d_(void **ptrnew, const size_t *ptrold, const magma_int_t *inc, const magma_int_t *i);

void magmaf_soff2d_(void **ptrnew, const size_t *ptrold, const magma_int_t *lda, const magma_int_t *i, const magma_int_t *j);

void magmaf_doff2d_(void **ptrnew, const size_t *ptrold, const magma_int_t *lda, const magma_int_t *i, const magma_int_t *j);

void magmaf_coff2d_(void **ptrnew, const size_t *ptrold, const magma_int_t *lda, const magma_int_t *i, const magma_int_t *j);

void magmaf_zoff2d_(void **ptrnew, const size_t *ptrold, const magma_int_t *lda, const magma_int_t *i, const magma_int_t *j);

void magmaf_ioff2d_(void **ptrnew, const size_t *ptrold, const magma_int_t *lda, const magma_int_t *i, const magma_int_t *j);

void *magmaf_soffset_1d_bind_c_(const size_t *ptr, const magma_int_t *inc, const magma_int_t *i);

void *magmaf_doffset_1d_bind_c_(const size_t *ptr, const magma_int_t *inc, const magma_int_t *i);

void *magmaf_coffset_1d_bind_c_(const size_t *ptr, const magma_int_t *inc, const magma_int_t *i);

void *magmaf_zoffset_1d_bind_c_(const size_t *ptr, const magma_int_t *inc, const magma_int_t *i);

void *magmaf_ioffset_1d_bind_c_(const size_t *ptr, const magma_int_t *inc, const magma_int_t *i);

void *magmaf_soffset_2d_bind_c_(const size_t *ptr, const magma_int_t *lda, const magma_int_t *i, const magma_int_t *j);

void *magmaf_doffset_2d_bind_c_(const size_t *ptr, const magma_int_t *lda, const magma_int_t *i, const magma_int_t *j);

void *magmaf_coffset_2d_bind_c_(const size_t *ptr, const magma_int_t *lda, const magma_int_t *i, const magma_int_t *j);

void *magmaf_zoffset_2d_bind_c_(const size_t *ptr, const magma_int_t *lda, const magma_int_t *i, const magma_int_t *j);

void *magmaf_ioffset_2d_bind_c_(const size_t *ptr, const magma_int_t *lda, const magma_int_t *i, const magma_int_t *j);

void magmaf_ssytrf_(const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_dsytrf_(const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_chetrf_(const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_zhetrf_(const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_ssytrf_gpu_(const char *uplo, const magma_int_t *n, float *da, const magma_int_t *ldda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_dsytrf_gpu_(const char *uplo, const magma_int_t *n, double *da, const magma_int_t *ldda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_chetrf_gpu_(const char *uplo, const magma_int_t *n, magmaFloatComplex *da, const magma_int_t *ldda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_zhetrf_gpu_(const char *uplo, const magma_int_t *n, magmaDoubleComplex *da, const magma_int_t *ldda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_ssytrs_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, float *da, const magma_int_t *ldda, magma_int_t *ipiv, float *db, const magma_int_t *lddb, magma_int_t *info, const magma_queue_t *queue);

void magmaf_dsytrs_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, double *da, const magma_int_t *ldda, magma_int_t *ipiv, double *db, const magma_int_t *lddb, magma_int_t *info, const magma_queue_t *queue);

void magmaf_chetrs_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, magmaFloatComplex *da, const magma_int_t *ldda, magma_int_t *ipiv, magmaFloatComplex *db, const magma_int_t *lddb, magma_int_t *info, const magma_queue_t *queue);

void magmaf_zhetrs_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, magmaDoubleComplex *da, const magma_int_t *ldda, magma_int_t *ipiv, magmaDoubleComplex *db, const magma_int_t *lddb, magma_int_t *info, const magma_queue_t *queue);

void magmaf_ssysv_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, float *a, const magma_int_t *lda, magma_int_t *ipiv, float *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_dsysv_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, double *a, const magma_int_t *lda, magma_int_t *ipiv, double *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_chesv_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *ipiv, magmaFloatComplex *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_zhesv_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *ipiv, magmaDoubleComplex *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_ssidi_(const char *uplo, float *a, const magma_int_t *lda, const magma_int_t *n, magma_int_t *ipiv, float *det, magma_int_t *inert, float *work, const magma_int_t *job, magma_int_t *info);

void magmaf_dsidi_(const char *uplo, double *a, const magma_int_t *lda, const magma_int_t *n, magma_int_t *ipiv, double *det, magma_int_t *inert, double *work, const magma_int_t *job, magma_int_t *info);

magma_int_t magmablasf_ssiinertia_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, int *dneig, const magma_queue_t *queue);

magma_int_t magmablasf_dsiinertia_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, int *dneig, const magma_queue_t *queue);

magma_int_t magmablasf_cheinertia_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, int *dneig, const magma_queue_t *queue);

magma_int_t magmablasf_zheinertia_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, int *dneig, const magma_queue_t *queue);

magma_int_t magmablasf_sdiinertia_(const magma_int_t *n, const size_t *da, const magma_int_t *ldda, int *dneig, const magma_queue_t *queue);

magma_int_t magmablasf_ddiinertia_(const magma_int_t *n, const size_t *da, const magma_int_t *ldda, int *dneig, const magma_queue_t *queue);

magma_int_t magmablasf_cdiinertia_(const magma_int_t *n, const size_t *da, const magma_int_t *ldda, int *dneig, const magma_queue_t *queue);

magma_int_t magmablasf_zdiinertia_(const magma_int_t *n, const size_t *da, const magma_int_t *ldda, int *dneig, const magma_queue_t *queue);

void magmaf_ssytrf_nopiv_(const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_dsytrf_nopiv_(const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_chetrf_nopiv_(const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_zhetrf_nopiv_(const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_ssytrf_nopiv_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_dsytrf_nopiv_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_chetrf_nopiv_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_zhetrf_nopiv_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_csytrf_nopiv_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_zsytrf_nopiv_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_ssytrs_nopiv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_dsytrs_nopiv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_chetrs_nopiv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_zhetrs_nopiv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_csytrs_nopiv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_zsytrs_nopiv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_ssysv_nopiv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_dsysv_nopiv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_chesv_nopiv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_zhesv_nopiv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_csysv_nopiv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_zsysv_nopiv_gpu_(const char *uplo, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_sgetrf_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_dgetrf_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_cgetrf_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_zgetrf_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_sgetrf_native_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_dgetrf_native_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_cgetrf_native_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_zgetrf_native_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_sgetf2_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const magma_queue_t *queue, magma_int_t *info);

void magmaf_dgetf2_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const magma_queue_t *queue, magma_int_t *info);

void magmaf_cgetf2_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const magma_queue_t *queue, magma_int_t *info);

void magmaf_zgetf2_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const magma_queue_t *queue, magma_int_t *info);

void magmaf_sgetrf_(const magma_int_t *m, const magma_int_t *n, float *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_dgetrf_(const magma_int_t *m, const magma_int_t *n, double *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_cgetrf_(const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_zgetrf_(const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_sgetrf_m_(const magma_int_t *_ngpu, const magma_int_t *m, const magma_int_t *n, float *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_dgetrf_m_(const magma_int_t *_ngpu, const magma_int_t *m, const magma_int_t *n, double *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_cgetrf_m_(const magma_int_t *_ngpu, const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_zgetrf_m_(const magma_int_t *_ngpu, const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *ipiv, magma_int_t *info);

void magmaf_sgetrf_nopiv_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_dgetrf_nopiv_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_cgetrf_nopiv_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_zgetrf_nopiv_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_sgetrf_nopiv_(const magma_int_t *m, const magma_int_t *n, float *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_dgetrf_nopiv_(const magma_int_t *m, const magma_int_t *n, double *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_cgetrf_nopiv_(const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_zgetrf_nopiv_(const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_sgetf2_nopiv_(const magma_int_t *m, const magma_int_t *n, float *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_dgetf2_nopiv_(const magma_int_t *m, const magma_int_t *n, double *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_cgetf2_nopiv_(const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_zgetf2_nopiv_(const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_sgetri_gpu_(const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const size_t *_dwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgetri_gpu_(const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const size_t *_dwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgetri_gpu_(const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const size_t *_dwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zgetri_gpu_(const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const size_t *_dwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgetrs_gpu_(const char *trans, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_dgetrs_gpu_(const char *trans, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_cgetrs_gpu_(const char *trans, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_zgetrs_gpu_(const char *trans, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_sgetrs_nopiv_gpu_(const char *trans, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_dgetrs_nopiv_gpu_(const char *trans, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_cgetrs_nopiv_gpu_(const char *trans, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_zgetrs_nopiv_gpu_(const char *trans, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_sgesv_gpu_(const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_dgesv_gpu_(const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_cgesv_gpu_(const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_zgesv_gpu_(const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, magma_int_t *ipiv, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_sgesv_nopiv_gpu_(const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_dgesv_nopiv_gpu_(const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_cgesv_nopiv_gpu_(const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_zgesv_nopiv_gpu_(const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_sgesv_(const magma_int_t *n, const magma_int_t *nrhs, float *a, const magma_int_t *lda, magma_int_t *ipiv, float *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_dgesv_(const magma_int_t *n, const magma_int_t *nrhs, double *a, const magma_int_t *lda, magma_int_t *ipiv, double *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_cgesv_(const magma_int_t *n, const magma_int_t *nrhs, magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *ipiv, magmaFloatComplex *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_zgesv_(const magma_int_t *n, const magma_int_t *nrhs, magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *ipiv, magmaDoubleComplex *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_sgesv_rbt_(const char *refine, const magma_int_t *n, const magma_int_t *nrhs, float *a, const magma_int_t *lda, float *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_dgesv_rbt_(const char *refine, const magma_int_t *n, const magma_int_t *nrhs, double *a, const magma_int_t *lda, double *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_cgesv_rbt_(const char *refine, const magma_int_t *n, const magma_int_t *nrhs, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_zgesv_rbt_(const char *refine, const magma_int_t *n, const magma_int_t *nrhs, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *b, const magma_int_t *ldb, magma_int_t *info);

magma_int_t magmaf_free_(const size_t *ptr);

magma_int_t magmaf_free_pinned_(const size_t *ptr);

magma_int_t magmaf_free_cpu_(const size_t *ptr);

size_t magmaf_mem_size_(const magma_queue_t *queue);

void magmaf_sgegqr_gpu_(const magma_int_t *ikind, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *_dwork, float *work, magma_int_t *info);

void magmaf_dgegqr_gpu_(const magma_int_t *ikind, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *_dwork, double *work, magma_int_t *info);

void magmaf_cgegqr_gpu_(const magma_int_t *ikind, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *_dwork, magmaFloatComplex *work, magma_int_t *info);

void magmaf_zgegqr_gpu_(const magma_int_t *ikind, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *_dwork, magmaDoubleComplex *work, magma_int_t *info);

void magmaf_sgeqp3_(const magma_int_t *m, const magma_int_t *n, float *a, const magma_int_t *lda, magma_int_t *jpvt, float *tau, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgeqp3_(const magma_int_t *m, const magma_int_t *n, double *a, const magma_int_t *lda, magma_int_t *jpvt, double *tau, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgeqp3_(const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *jpvt, magmaFloatComplex *tau, magmaFloatComplex *work, const magma_int_t *lwork, float *_rwork, magma_int_t *info);

void magmaf_zgeqp3_(const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *jpvt, magmaDoubleComplex *tau, magmaDoubleComplex *work, const magma_int_t *lwork, double *_rwork, magma_int_t *info);

void magmaf_sgeqp3_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *jpvt, float *dtau, const size_t *_dwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgeqp3_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *jpvt, double *dtau, const size_t *_dwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgeqp3_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *jpvt, magmaFloatComplex *dtau, const size_t *_dwork, const magma_int_t *lwork, float *_rwork, magma_int_t *info);

void magmaf_zgeqp3_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *jpvt, magmaDoubleComplex *dtau, const size_t *_dwork, const magma_int_t *lwork, double *_rwork, magma_int_t *info);

void magmaf_sprint_(const magma_int_t *m, const magma_int_t *n, const float *a, const magma_int_t *lda);

void magmaf_dprint_(const magma_int_t *m, const magma_int_t *n, const double *a, const magma_int_t *lda);

void magmaf_cprint_(const magma_int_t *m, const magma_int_t *n, const magmaFloatComplex *a, const magma_int_t *lda);

void magmaf_zprint_(const magma_int_t *m, const magma_int_t *n, const magmaDoubleComplex *a, const magma_int_t *lda);

void magmaf_sprint_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_dprint_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_cprint_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_zprint_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const magma_queue_t *queue);

void magmaf_sggrqf_(const magma_int_t *m, const magma_int_t *p, const magma_int_t *n, float *a, const magma_int_t *lda, float *taua, float *b, const magma_int_t *ldb, float *taub, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dggrqf_(const magma_int_t *m, const magma_int_t *p, const magma_int_t *n, double *a, const magma_int_t *lda, double *taua, double *b, const magma_int_t *ldb, double *taub, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cggrqf_(const magma_int_t *m, const magma_int_t *p, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *taua, magmaFloatComplex *b, const magma_int_t *ldb, magmaFloatComplex *taub, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zggrqf_(const magma_int_t *m, const magma_int_t *p, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *taua, magmaDoubleComplex *b, const magma_int_t *ldb, magmaDoubleComplex *taub, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgglse_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *p, float *a, const magma_int_t *lda, float *b, const magma_int_t *ldb, float *c, float *d, float *x, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgglse_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *p, double *a, const magma_int_t *lda, double *b, const magma_int_t *ldb, double *c, double *d, double *x, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgglse_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *p, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *b, const magma_int_t *ldb, magmaFloatComplex *c, magmaFloatComplex *d, magmaFloatComplex *x, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zgglse_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *p, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *b, const magma_int_t *ldb, magmaDoubleComplex *c, magmaDoubleComplex *d, magmaDoubleComplex *x, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgeqr2x_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, magma_int_t *info);

void magmaf_dgeqr2x_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, magma_int_t *info);

void magmaf_cgeqr2x_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, magma_int_t *info);

void magmaf_zgeqr2x_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, magma_int_t *info);

void magmaf_sgeqr2x2_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, magma_int_t *info);

void magmaf_dgeqr2x2_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, magma_int_t *info);

void magmaf_cgeqr2x2_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, magma_int_t *info);

void magmaf_zgeqr2x2_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, magma_int_t *info);

void magmaf_sgeqr2x3_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, magma_int_t *info);

void magmaf_dgeqr2x3_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, magma_int_t *info);

void magmaf_cgeqr2x3_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, magma_int_t *info);

void magmaf_zgeqr2x3_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, magma_int_t *info);

void magmaf_sgeqr2x4_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, const magma_queue_t *queue, magma_int_t *info);

void magmaf_dgeqr2x4_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, const magma_queue_t *queue, magma_int_t *info);

void magmaf_cgeqr2x4_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, const magma_queue_t *queue, magma_int_t *info);

void magmaf_zgeqr2x4_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *dtau, const size_t *dt, const size_t *dda, const size_t *_dwork, const magma_queue_t *queue, magma_int_t *info);

void magmaf_sgeqrf_(const magma_int_t *m, const magma_int_t *n, float *a, const magma_int_t *lda, float *tau, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgeqrf_(const magma_int_t *m, const magma_int_t *n, double *a, const magma_int_t *lda, double *tau, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgeqrf_(const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zgeqrf_(const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgeqrf_ooc_(const magma_int_t *m, const magma_int_t *n, float *a, const magma_int_t *lda, float *tau, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgeqrf_ooc_(const magma_int_t *m, const magma_int_t *n, double *a, const magma_int_t *lda, double *tau, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgeqrf_ooc_(const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zgeqrf_ooc_(const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgeqrf_m_(const magma_int_t *ngpu, const magma_int_t *m, const magma_int_t *n, float *a, const magma_int_t *lda, float *tau, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgeqrf_m_(const magma_int_t *ngpu, const magma_int_t *m, const magma_int_t *n, double *a, const magma_int_t *lda, double *tau, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgeqrf_m_(const magma_int_t *ngpu, const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zgeqrf_m_(const magma_int_t *ngpu, const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgeqrf2_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, float *tau, magma_int_t *info);

void magmaf_dgeqrf2_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, double *tau, magma_int_t *info);

void magmaf_cgeqrf2_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magmaFloatComplex *tau, magma_int_t *info);

void magmaf_zgeqrf2_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magmaDoubleComplex *tau, magma_int_t *info);

void magmaf_sgeqrf_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, float *tau, const size_t *dt, magma_int_t *info);

void magmaf_dgeqrf_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, double *tau, const size_t *dt, magma_int_t *info);

void magmaf_cgeqrf_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magmaFloatComplex *tau, const size_t *dt, magma_int_t *info);

void magmaf_zgeqrf_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magmaDoubleComplex *tau, const size_t *dt, magma_int_t *info);

void magmaf_sgeqrf3_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, float *tau, const size_t *dt, magma_int_t *info);

void magmaf_dgeqrf3_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, double *tau, const size_t *dt, magma_int_t *info);

void magmaf_cgeqrf3_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magmaFloatComplex *tau, const size_t *dt, magma_int_t *info);

void magmaf_zgeqrf3_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magmaDoubleComplex *tau, const size_t *dt, magma_int_t *info);

void magmaf_sorgqr2_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, float *a, const magma_int_t *lda, float *tau, magma_int_t *info);

void magmaf_dorgqr2_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, double *a, const magma_int_t *lda, double *tau, magma_int_t *info);

void magmaf_cungqr2_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magma_int_t *info);

void magmaf_zungqr2_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magma_int_t *info);

void magmaf_sorgqr_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, float *a, const magma_int_t *lda, float *tau, const size_t *_dt, const magma_int_t *_nb, magma_int_t *info);

void magmaf_dorgqr_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, double *a, const magma_int_t *lda, double *tau, const size_t *_dt, const magma_int_t *_nb, magma_int_t *info);

void magmaf_cungqr_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, const size_t *_dt, const magma_int_t *_nb, magma_int_t *info);

void magmaf_zungqr_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, const size_t *_dt, const magma_int_t *_nb, magma_int_t *info);

void magmaf_sorgqr_m_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, float *a, const magma_int_t *lda, float *tau, float *_t, const magma_int_t *_nb, magma_int_t *info);

void magmaf_dorgqr_m_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, double *a, const magma_int_t *lda, double *tau, double *_t, const magma_int_t *_nb, magma_int_t *info);

void magmaf_cungqr_m_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *_t, const magma_int_t *_nb, magma_int_t *info);

void magmaf_zungqr_m_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *_t, const magma_int_t *_nb, magma_int_t *info);

void magmaf_sorgqr_gpu_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, float *tau, const size_t *_dt, const magma_int_t *_nb, magma_int_t *info);

void magmaf_dorgqr_gpu_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, double *tau, const size_t *_dt, const magma_int_t *_nb, magma_int_t *info);

void magmaf_cungqr_gpu_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, magmaFloatComplex *tau, const size_t *_dt, const magma_int_t *_nb, magma_int_t *info);

void magmaf_zungqr_gpu_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, magmaDoubleComplex *tau, const size_t *_dt, const magma_int_t *_nb, magma_int_t *info);

void magmaf_sgels_(const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *a, const magma_int_t *lda, const size_t *b, const magma_int_t *ldb, float *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgels_(const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *a, const magma_int_t *lda, const size_t *b, const magma_int_t *ldb, double *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgels_(const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *a, const magma_int_t *lda, const size_t *b, const magma_int_t *ldb, magmaFloatComplex *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zgels_(const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *a, const magma_int_t *lda, const size_t *b, const magma_int_t *ldb, magmaDoubleComplex *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgels_gpu_(const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, float *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgels_gpu_(const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, double *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgels_gpu_(const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magmaFloatComplex *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zgels_gpu_(const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magmaDoubleComplex *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgels3_gpu_(const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, float *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgels3_gpu_(const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, double *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgels3_gpu_(const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magmaFloatComplex *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zgels3_gpu_(const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magmaDoubleComplex *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgeqrs_gpu_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const float *tau, const size_t *dt, const size_t *db, const magma_int_t *lddb, float *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgeqrs_gpu_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const double *tau, const size_t *dt, const size_t *db, const magma_int_t *lddb, double *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgeqrs_gpu_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const magmaFloatComplex *tau, const size_t *dt, const size_t *db, const magma_int_t *lddb, magmaFloatComplex *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zgeqrs_gpu_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const magmaDoubleComplex *tau, const size_t *dt, const size_t *db, const magma_int_t *lddb, magmaDoubleComplex *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgeqrs3_gpu_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const float *tau, const size_t *dt, const size_t *db, const magma_int_t *lddb, float *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgeqrs3_gpu_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const double *tau, const size_t *dt, const size_t *db, const magma_int_t *lddb, double *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgeqrs3_gpu_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const magmaFloatComplex *tau, const size_t *dt, const size_t *db, const magma_int_t *lddb, magmaFloatComplex *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zgeqrs3_gpu_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *nrhs, const size_t *da, const magma_int_t *ldda, const magmaDoubleComplex *tau, const size_t *dt, const size_t *db, const magma_int_t *lddb, magmaDoubleComplex *hwork, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgelqf_(const magma_int_t *m, const magma_int_t *n, float *a, const magma_int_t *lda, float *tau, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgelqf_(const magma_int_t *m, const magma_int_t *n, double *a, const magma_int_t *lda, double *tau, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgelqf_(const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zgelqf_(const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgelqf_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, float *tau, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgelqf_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, double *tau, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgelqf_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magmaFloatComplex *tau, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zgelqf_gpu_(const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magmaDoubleComplex *tau, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgeqlf_(const magma_int_t *m, const magma_int_t *n, float *a, const magma_int_t *lda, float *tau, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgeqlf_(const magma_int_t *m, const magma_int_t *n, double *a, const magma_int_t *lda, double *tau, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgeqlf_(const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zgeqlf_(const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sorglq_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, float *a, const magma_int_t *lda, float *tau, const size_t *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dorglq_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, double *a, const magma_int_t *lda, double *tau, const size_t *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cunglq_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, const size_t *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zunglq_(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, const size_t *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sormlq_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, float *a, const magma_int_t *lda, float *tau, float *c, const magma_int_t *ldc, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dormlq_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, double *a, const magma_int_t *lda, double *tau, double *c, const magma_int_t *ldc, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cunmlq_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *c, const magma_int_t *ldc, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zunmlq_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *c, const magma_int_t *ldc, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sormql_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, float *a, const magma_int_t *lda, float *tau, float *c, const magma_int_t *ldc, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dormql_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, double *a, const magma_int_t *lda, double *tau, double *c, const magma_int_t *ldc, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cunmql_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *c, const magma_int_t *ldc, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zunmql_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *c, const magma_int_t *ldc, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sormrq_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, float *a, const magma_int_t *lda, float *tau, float *c, const magma_int_t *ldc, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dormrq_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, double *a, const magma_int_t *lda, double *tau, double *c, const magma_int_t *ldc, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cunmrq_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *c, const magma_int_t *ldc, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zunmrq_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *c, const magma_int_t *ldc, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sormql2_gpu_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, float *tau, const size_t *dc, const magma_int_t *lddc, const float *_wa, const magma_int_t *ldwa, magma_int_t *info);

void magmaf_dormql2_gpu_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, double *tau, const size_t *dc, const magma_int_t *lddc, const double *_wa, const magma_int_t *ldwa, magma_int_t *info);

void magmaf_cunmql2_gpu_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, magmaFloatComplex *tau, const size_t *dc, const magma_int_t *lddc, const magmaFloatComplex *_wa, const magma_int_t *ldwa, magma_int_t *info);

void magmaf_zunmql2_gpu_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, magmaDoubleComplex *tau, const size_t *dc, const magma_int_t *lddc, const magmaDoubleComplex *_wa, const magma_int_t *ldwa, magma_int_t *info);

void magmaf_sormqr_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, float *a, const magma_int_t *lda, float *tau, float *c, const magma_int_t *ldc, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dormqr_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, double *a, const magma_int_t *lda, double *tau, double *c, const magma_int_t *ldc, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cunmqr_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *c, const magma_int_t *ldc, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zunmqr_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *c, const magma_int_t *ldc, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sormqr_m_(const magma_int_t *_ngpu, const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, float *a, const magma_int_t *lda, float *tau, float *c, const magma_int_t *ldc, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dormqr_m_(const magma_int_t *_ngpu, const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, double *a, const magma_int_t *lda, double *tau, double *c, const magma_int_t *ldc, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cunmqr_m_(const magma_int_t *_ngpu, const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *c, const magma_int_t *ldc, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zunmqr_m_(const magma_int_t *_ngpu, const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *c, const magma_int_t *ldc, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sormqr_gpu_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, const float *tau, const size_t *dc, const magma_int_t *lddc, float *hwork, const magma_int_t *lwork, const size_t *_dt, const magma_int_t *nb, magma_int_t *info);

void magmaf_dormqr_gpu_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, const double *tau, const size_t *dc, const magma_int_t *lddc, double *hwork, const magma_int_t *lwork, const size_t *_dt, const magma_int_t *nb, magma_int_t *info);

void magmaf_cunmqr_gpu_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, const magmaFloatComplex *tau, const size_t *dc, const magma_int_t *lddc, magmaFloatComplex *hwork, const magma_int_t *lwork, const size_t *_dt, const magma_int_t *nb, magma_int_t *info);

void magmaf_zunmqr_gpu_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, const magmaDoubleComplex *tau, const size_t *dc, const magma_int_t *lddc, magmaDoubleComplex *hwork, const magma_int_t *lwork, const size_t *_dt, const magma_int_t *nb, magma_int_t *info);

void magmaf_sormqr2_gpu_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, float *tau, const size_t *dc, const magma_int_t *lddc, const float *_wa, const magma_int_t *ldwa, magma_int_t *info);

void magmaf_dormqr2_gpu_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, double *tau, const size_t *dc, const magma_int_t *lddc, const double *_wa, const magma_int_t *ldwa, magma_int_t *info);

void magmaf_cunmqr2_gpu_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, magmaFloatComplex *tau, const size_t *dc, const magma_int_t *lddc, const magmaFloatComplex *_wa, const magma_int_t *ldwa, magma_int_t *info);

void magmaf_zunmqr2_gpu_(const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *da, const magma_int_t *ldda, magmaDoubleComplex *tau, const size_t *dc, const magma_int_t *lddc, const magmaDoubleComplex *_wa, const magma_int_t *ldwa, magma_int_t *info);

magma_int_t magmaf_slarfb_gpu_(const char *side, const char *trans, const char *direct, const char *storev, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *dv, const magma_int_t *lddv, const size_t *dt, const magma_int_t *lddt, const size_t *dc, const magma_int_t *lddc, const size_t *_dwork, const magma_int_t *ldwork, const magma_queue_t *queue);

magma_int_t magmaf_dlarfb_gpu_(const char *side, const char *trans, const char *direct, const char *storev, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *dv, const magma_int_t *lddv, const size_t *dt, const magma_int_t *lddt, const size_t *dc, const magma_int_t *lddc, const size_t *_dwork, const magma_int_t *ldwork, const magma_queue_t *queue);

magma_int_t magmaf_clarfb_gpu_(const char *side, const char *trans, const char *direct, const char *storev, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *dv, const magma_int_t *lddv, const size_t *dt, const magma_int_t *lddt, const size_t *dc, const magma_int_t *lddc, const size_t *_dwork, const magma_int_t *ldwork, const magma_queue_t *queue);

magma_int_t magmaf_zlarfb_gpu_(const char *side, const char *trans, const char *direct, const char *storev, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *dv, const magma_int_t *lddv, const size_t *dt, const magma_int_t *lddt, const size_t *dc, const magma_int_t *lddc, const size_t *_dwork, const magma_int_t *ldwork, const magma_queue_t *queue);

magma_int_t magmaf_slarfb_gpu_gemm_(const char *side, const char *trans, const char *direct, const char *storev, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *dv, const magma_int_t *lddv, const size_t *dt, const magma_int_t *lddt, const size_t *dc, const magma_int_t *lddc, const size_t *_dwork, const magma_int_t *_ldwork, const size_t *_dworkvt, const magma_int_t *_ldworkvt, const magma_queue_t *queue);

magma_int_t magmaf_dlarfb_gpu_gemm_(const char *side, const char *trans, const char *direct, const char *storev, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *dv, const magma_int_t *lddv, const size_t *dt, const magma_int_t *lddt, const size_t *dc, const magma_int_t *lddc, const size_t *_dwork, const magma_int_t *_ldwork, const size_t *_dworkvt, const magma_int_t *_ldworkvt, const magma_queue_t *queue);

magma_int_t magmaf_clarfb_gpu_gemm_(const char *side, const char *trans, const char *direct, const char *storev, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *dv, const magma_int_t *lddv, const size_t *dt, const magma_int_t *lddt, const size_t *dc, const magma_int_t *lddc, const size_t *_dwork, const magma_int_t *_ldwork, const size_t *_dworkvt, const magma_int_t *_ldworkvt, const magma_queue_t *queue);

magma_int_t magmaf_zlarfb_gpu_gemm_(const char *side, const char *trans, const char *direct, const char *storev, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, const size_t *dv, const magma_int_t *lddv, const size_t *dt, const magma_int_t *lddt, const size_t *dc, const magma_int_t *lddc, const size_t *_dwork, const magma_int_t *_ldwork, const size_t *_dworkvt, const magma_int_t *_ldworkvt, const magma_queue_t *queue);

void magmaf_queue_create_(const magma_device_t *device, magma_queue_t *queue_ptr);

void magmaf_queue_destroy_(const magma_queue_t *queue);

void magmaf_queue_sync_(const magma_queue_t *queue);

magma_int_t magmaf_queue_get_device_(const magma_queue_t *queue);

magma_int_t magmaf_get_ssytrd_nb_(const magma_int_t *n);

magma_int_t magmaf_get_dsytrd_nb_(const magma_int_t *n);

magma_int_t magmaf_get_chetrd_nb_(const magma_int_t *n);

magma_int_t magmaf_get_zhetrd_nb_(const magma_int_t *n);

magma_int_t magmaf_get_sgebrd_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_dgebrd_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_cgebrd_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_zgebrd_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_sgesvd_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_dgesvd_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_cgesvd_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_zgesvd_nb_(const magma_int_t *m, const magma_int_t *n);

magma_int_t magmaf_get_sgehrd_nb_(const magma_int_t *n);

magma_int_t magmaf_get_dgehrd_nb_(const magma_int_t *n);

magma_int_t magmaf_get_cgehrd_nb_(const magma_int_t *n);

magma_int_t magmaf_get_zgehrd_nb_(const magma_int_t *n);

magma_int_t magmaf_get_ssygst_nb_(const magma_int_t *n);

magma_int_t magmaf_get_dsygst_nb_(const magma_int_t *n);

magma_int_t magmaf_get_chegst_nb_(const magma_int_t *n);

magma_int_t magmaf_get_zhegst_nb_(const magma_int_t *n);

magma_int_t magmaf_get_ssygst_m_nb_(const magma_int_t *n);

magma_int_t magmaf_get_dsygst_m_nb_(const magma_int_t *n);

magma_int_t magmaf_get_chegst_m_nb_(const magma_int_t *n);

magma_int_t magmaf_get_zhegst_m_nb_(const magma_int_t *n);

magma_int_t magmaf_get_sbulge_nb_(const magma_int_t *n, const magma_int_t *nbthreads);

magma_int_t magmaf_get_dbulge_nb_(const magma_int_t *n, const magma_int_t *nbthreads);

magma_int_t magmaf_get_cbulge_nb_(const magma_int_t *n, const magma_int_t *nbthreads);

magma_int_t magmaf_get_zbulge_nb_(const magma_int_t *n, const magma_int_t *nbthreads);

void magmaf_sgeev_(const char *jobvl, const char *jobvr, const magma_int_t *n, float *a, const magma_int_t *lda, float *wr, float *wi, float *vl, const magma_int_t *ldvl, float *vr, const magma_int_t *ldvr, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgeev_(const char *jobvl, const char *jobvr, const magma_int_t *n, double *a, const magma_int_t *lda, double *wr, double *wi, double *vl, const magma_int_t *ldvl, double *vr, const magma_int_t *ldvr, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgeev_m_(const char *jobvl, const char *jobvr, const magma_int_t *n, float *a, const magma_int_t *lda, float *wr, float *wi, float *vl, const magma_int_t *ldvl, float *vr, const magma_int_t *ldvr, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgeev_m_(const char *jobvl, const char *jobvr, const magma_int_t *n, double *a, const magma_int_t *lda, double *wr, double *wi, double *vl, const magma_int_t *ldvl, double *vr, const magma_int_t *ldvr, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgeev_(const char *jobvl, const char *jobvr, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *w, magmaFloatComplex *vl, const magma_int_t *ldvl, magmaFloatComplex *vr, const magma_int_t *ldvr, magmaFloatComplex *work, const magma_int_t *lwork, float *_rwork, magma_int_t *info);

void magmaf_zgeev_(const char *jobvl, const char *jobvr, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *w, magmaDoubleComplex *vl, const magma_int_t *ldvl, magmaDoubleComplex *vr, const magma_int_t *ldvr, magmaDoubleComplex *work, const magma_int_t *lwork, double *_rwork, magma_int_t *info);

void magmaf_cgeev_m_(const char *jobvl, const char *jobvr, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *w, magmaFloatComplex *vl, const magma_int_t *ldvl, magmaFloatComplex *vr, const magma_int_t *ldvr, magmaFloatComplex *work, const magma_int_t *lwork, float *_rwork, magma_int_t *info);

void magmaf_zgeev_m_(const char *jobvl, const char *jobvr, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *w, magmaDoubleComplex *vl, const magma_int_t *ldvl, magmaDoubleComplex *vr, const magma_int_t *ldvr, magmaDoubleComplex *work, const magma_int_t *lwork, double *_rwork, magma_int_t *info);

void magmaf_cheevr_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, const float *_abstol, magma_int_t *mout, float *w, magmaFloatComplex *z, const magma_int_t *ldz, magma_int_t *isuppz, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zheevr_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, const double *_abstol, magma_int_t *mout, double *w, magmaDoubleComplex *z, const magma_int_t *ldz, magma_int_t *isuppz, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_cheevr_gpu_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, const float *_abstol, magma_int_t *mout, float *w, const size_t *dz, const magma_int_t *lddz, magma_int_t *isuppz, magmaFloatComplex *_wa, const magma_int_t *ldwa, magmaFloatComplex *_wz, const magma_int_t *ldwz, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zheevr_gpu_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, const double *_abstol, magma_int_t *mout, double *w, const size_t *dz, const magma_int_t *lddz, magma_int_t *isuppz, magmaDoubleComplex *_wa, const magma_int_t *ldwa, magmaDoubleComplex *_wz, const magma_int_t *ldwz, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_chegvr_(const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *b, const magma_int_t *ldb, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, const float *_abstol, magma_int_t *mout, float *w, magmaFloatComplex *z, const magma_int_t *ldz, magma_int_t *isuppz, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zhegvr_(const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *b, const magma_int_t *ldb, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, const double *_abstol, magma_int_t *mout, double *w, magmaDoubleComplex *z, const magma_int_t *ldz, magma_int_t *isuppz, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_cheevx_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, const float *_abstol, magma_int_t *mout, float *w, magmaFloatComplex *z, const magma_int_t *ldz, magmaFloatComplex *work, const magma_int_t *lwork, float *_rwork, magma_int_t *_iwork, magma_int_t *ifail, magma_int_t *info);

void magmaf_zheevx_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, const double *_abstol, magma_int_t *mout, double *w, magmaDoubleComplex *z, const magma_int_t *ldz, magmaDoubleComplex *work, const magma_int_t *lwork, double *_rwork, magma_int_t *_iwork, magma_int_t *ifail, magma_int_t *info);

void magmaf_cheevx_gpu_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, const float *_abstol, magma_int_t *mout, float *w, const size_t *dz, const magma_int_t *lddz, magmaFloatComplex *_wa, const magma_int_t *ldwa, magmaFloatComplex *_wz, const magma_int_t *ldwz, magmaFloatComplex *work, const magma_int_t *lwork, float *_rwork, magma_int_t *_iwork, magma_int_t *ifail, magma_int_t *info);

void magmaf_zheevx_gpu_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, const double *_abstol, magma_int_t *mout, double *w, const size_t *dz, const magma_int_t *lddz, magmaDoubleComplex *_wa, const magma_int_t *ldwa, magmaDoubleComplex *_wz, const magma_int_t *ldwz, magmaDoubleComplex *work, const magma_int_t *lwork, double *_rwork, magma_int_t *_iwork, magma_int_t *ifail, magma_int_t *info);

void magmaf_chegvx_(const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *b, const magma_int_t *ldb, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, const float *_abstol, magma_int_t *mout, float *w, magmaFloatComplex *z, const magma_int_t *ldz, magmaFloatComplex *work, const magma_int_t *lwork, float *_rwork, magma_int_t *_iwork, magma_int_t *ifail, magma_int_t *info);

void magmaf_zhegvx_(const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *b, const magma_int_t *ldb, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, const double *_abstol, magma_int_t *mout, double *w, magmaDoubleComplex *z, const magma_int_t *ldz, magmaDoubleComplex *work, const magma_int_t *lwork, double *_rwork, magma_int_t *_iwork, magma_int_t *ifail, magma_int_t *info);

void magmaf_ssygvd_(const magma_int_t *itype, const char *jobz, const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, float *b, const magma_int_t *ldb, float *w, float *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_dsygvd_(const magma_int_t *itype, const char *jobz, const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, double *b, const magma_int_t *ldb, double *w, double *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_chegvd_(const magma_int_t *itype, const char *jobz, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *b, const magma_int_t *ldb, float *w, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zhegvd_(const magma_int_t *itype, const char *jobz, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *b, const magma_int_t *ldb, double *w, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_ssygvd_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *jobz, const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, float *b, const magma_int_t *ldb, float *w, float *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_dsygvd_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *jobz, const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, double *b, const magma_int_t *ldb, double *w, double *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_chegvd_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *jobz, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *b, const magma_int_t *ldb, float *w, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zhegvd_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *jobz, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *b, const magma_int_t *ldb, double *w, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_ssygvdx_(const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, float *b, const magma_int_t *ldb, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, float *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_dsygvdx_(const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, double *b, const magma_int_t *ldb, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, double *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_chegvdx_(const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *b, const magma_int_t *ldb, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zhegvdx_(const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *b, const magma_int_t *ldb, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_ssygvdx_2stage_(const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, float *b, const magma_int_t *ldb, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, float *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_dsygvdx_2stage_(const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, double *b, const magma_int_t *ldb, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, double *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_chegvdx_2stage_(const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *b, const magma_int_t *ldb, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zhegvdx_2stage_(const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *b, const magma_int_t *ldb, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_ssygvdx_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, float *b, const magma_int_t *ldb, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, float *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_dsygvdx_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, double *b, const magma_int_t *ldb, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, double *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_chegvdx_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *b, const magma_int_t *ldb, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zhegvdx_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *b, const magma_int_t *ldb, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_ssygvdx_2stage_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, float *b, const magma_int_t *ldb, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, float *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_dsygvdx_2stage_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, double *b, const magma_int_t *ldb, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, double *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_chegvdx_2stage_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *b, const magma_int_t *ldb, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zhegvdx_2stage_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *b, const magma_int_t *ldb, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_ssygst_(const magma_int_t *itype, const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, float *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_dsygst_(const magma_int_t *itype, const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, double *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_chegst_(const magma_int_t *itype, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_zhegst_(const magma_int_t *itype, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_ssygst_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, float *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_dsygst_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, double *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_chegst_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_zhegst_m_(const magma_int_t *_ngpu, const magma_int_t *itype, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *b, const magma_int_t *ldb, magma_int_t *info);

void magmaf_ssygst_gpu_(const magma_int_t *itype, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_dsygst_gpu_(const magma_int_t *itype, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_chegst_gpu_(const magma_int_t *itype, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_zhegst_gpu_(const magma_int_t *itype, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *db, const magma_int_t *lddb, magma_int_t *info);

void magmaf_ssyevd_(const char *jobz, const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, float *w, float *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_dsyevd_(const char *jobz, const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, double *w, double *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_cheevd_(const char *jobz, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, float *w, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zheevd_(const char *jobz, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, double *w, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_ssyevd_m_(const magma_int_t *_ngpu, const char *jobz, const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, float *w, float *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_dsyevd_m_(const magma_int_t *_ngpu, const char *jobz, const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, double *w, double *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_cheevd_m_(const magma_int_t *_ngpu, const char *jobz, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, float *w, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zheevd_m_(const magma_int_t *_ngpu, const char *jobz, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, double *w, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_ssyevd_gpu_(const char *jobz, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, float *w, float *_wa, const magma_int_t *ldwa, float *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_dsyevd_gpu_(const char *jobz, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, double *w, double *_wa, const magma_int_t *ldwa, double *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_cheevd_gpu_(const char *jobz, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, float *w, magmaFloatComplex *_wa, const magma_int_t *ldwa, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zheevd_gpu_(const char *jobz, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, double *w, magmaDoubleComplex *_wa, const magma_int_t *ldwa, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_ssyevdx_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, float *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_dsyevdx_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, double *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_cheevdx_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zheevdx_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_ssyevdx_2stage_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, float *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_dsyevdx_2stage_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, double *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_cheevdx_2stage_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zheevdx_2stage_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_ssyevdx_m_(const magma_int_t *_ngpu, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, float *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_dsyevdx_m_(const magma_int_t *_ngpu, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, double *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_cheevdx_m_(const magma_int_t *_ngpu, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zheevdx_m_(const magma_int_t *_ngpu, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_ssyevdx_2stage_m_(const magma_int_t *_ngpu, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, float *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_dsyevdx_2stage_m_(const magma_int_t *_ngpu, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, double *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_cheevdx_2stage_m_(const magma_int_t *_ngpu, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zheevdx_2stage_m_(const magma_int_t *_ngpu, const char *jobz, const char *range, const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_ssyevdx_gpu_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, float *_wa, const magma_int_t *ldwa, float *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_dsyevdx_gpu_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, double *_wa, const magma_int_t *ldwa, double *work, const magma_int_t *lwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_cheevdx_gpu_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const float *vl, const float *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, float *w, magmaFloatComplex *_wa, const magma_int_t *ldwa, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_zheevdx_gpu_(const char *jobz, const char *range, const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const double *vl, const double *vu, const magma_int_t *il, const magma_int_t *iu, magma_int_t *mout, double *w, magmaDoubleComplex *_wa, const magma_int_t *ldwa, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, const magma_int_t *lrwork, magma_int_t *iwork, const magma_int_t *liwork, magma_int_t *info);

void magmaf_sgebrd_(const magma_int_t *m, const magma_int_t *n, float *a, const magma_int_t *lda, float *d, float *e, float *tauq, float *taup, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgebrd_(const magma_int_t *m, const magma_int_t *n, double *a, const magma_int_t *lda, double *d, double *e, double *tauq, double *taup, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgebrd_(const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, float *d, float *e, magmaFloatComplex *tauq, magmaFloatComplex *taup, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zgebrd_(const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, double *d, double *e, magmaDoubleComplex *tauq, magmaDoubleComplex *taup, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sorgbr_(const char *vect, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, float *a, const magma_int_t *lda, float *tau, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dorgbr_(const char *vect, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, double *a, const magma_int_t *lda, double *tau, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cungbr_(const char *vect, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zungbr_(const char *vect, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sormbr_(const char *vect, const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, float *a, const magma_int_t *lda, float *tau, float *c, const magma_int_t *ldc, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dormbr_(const char *vect, const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, double *a, const magma_int_t *lda, double *tau, double *c, const magma_int_t *ldc, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cunmbr_(const char *vect, const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *c, const magma_int_t *ldc, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zunmbr_(const char *vect, const char *side, const char *trans, const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *c, const magma_int_t *ldc, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgehrd2_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, float *a, const magma_int_t *lda, float *tau, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgehrd2_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, double *a, const magma_int_t *lda, double *tau, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgehrd2_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zgehrd2_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sgehrd_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, float *a, const magma_int_t *lda, float *tau, float *work, const magma_int_t *lwork, const size_t *dt, magma_int_t *info);

void magmaf_dgehrd_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, double *a, const magma_int_t *lda, double *tau, double *work, const magma_int_t *lwork, const size_t *dt, magma_int_t *info);

void magmaf_cgehrd_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *work, const magma_int_t *lwork, const size_t *dt, magma_int_t *info);

void magmaf_zgehrd_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *work, const magma_int_t *lwork, const size_t *dt, magma_int_t *info);

void magmaf_sgehrd_m_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, float *a, const magma_int_t *lda, float *tau, float *work, const magma_int_t *lwork, float *t, magma_int_t *info);

void magmaf_dgehrd_m_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, double *a, const magma_int_t *lda, double *tau, double *work, const magma_int_t *lwork, double *t, magma_int_t *info);

void magmaf_cgehrd_m_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *work, const magma_int_t *lwork, magmaFloatComplex *t, magma_int_t *info);

void magmaf_zgehrd_m_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *work, const magma_int_t *lwork, magmaDoubleComplex *t, magma_int_t *info);

void magmaf_sorghr_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, float *a, const magma_int_t *lda, float *tau, const size_t *_dt, const magma_int_t *_nb, magma_int_t *info);

void magmaf_dorghr_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, double *a, const magma_int_t *lda, double *tau, const size_t *_dt, const magma_int_t *_nb, magma_int_t *info);

void magmaf_cunghr_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, const size_t *_dt, const magma_int_t *_nb, magma_int_t *info);

void magmaf_zunghr_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, const size_t *_dt, const magma_int_t *_nb, magma_int_t *info);

void magmaf_sorghr_m_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, float *a, const magma_int_t *lda, float *tau, float *_t, const magma_int_t *_nb, magma_int_t *info);

void magmaf_dorghr_m_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, double *a, const magma_int_t *lda, double *tau, double *_t, const magma_int_t *_nb, magma_int_t *info);

void magmaf_cunghr_m_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *_t, const magma_int_t *_nb, magma_int_t *info);

void magmaf_zunghr_m_(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *_t, const magma_int_t *_nb, magma_int_t *info);

void magmaf_ssytrd_(const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, float *d, float *e, float *tau, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dsytrd_(const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, double *d, double *e, double *tau, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_chetrd_(const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, float *d, float *e, magmaFloatComplex *tau, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zhetrd_(const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, double *d, double *e, magmaDoubleComplex *tau, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_ssytrd_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, float *d, float *e, float *tau, float *wa, const magma_int_t *ldwa, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dsytrd_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, double *d, double *e, double *tau, double *wa, const magma_int_t *ldwa, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_chetrd_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, float *d, float *e, magmaFloatComplex *tau, magmaFloatComplex *wa, const magma_int_t *ldwa, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zhetrd_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, double *d, double *e, magmaDoubleComplex *tau, magmaDoubleComplex *wa, const magma_int_t *ldwa, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_ssytrd2_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, float *d, float *e, float *tau, float *wa, const magma_int_t *ldwa, float *work, const magma_int_t *lwork, const size_t *_dwork, const magma_int_t *ldwork, magma_int_t *info);

void magmaf_dsytrd2_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, double *d, double *e, double *tau, double *wa, const magma_int_t *ldwa, double *work, const magma_int_t *lwork, const size_t *_dwork, const magma_int_t *ldwork, magma_int_t *info);

void magmaf_chetrd2_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, float *d, float *e, magmaFloatComplex *tau, magmaFloatComplex *wa, const magma_int_t *ldwa, magmaFloatComplex *work, const magma_int_t *lwork, const size_t *_dwork, const magma_int_t *ldwork, magma_int_t *info);

void magmaf_zhetrd2_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, double *d, double *e, magmaDoubleComplex *tau, magmaDoubleComplex *wa, const magma_int_t *ldwa, magmaDoubleComplex *work, const magma_int_t *lwork, const size_t *_dwork, const magma_int_t *ldwork, magma_int_t *info);

void magmaf_sormtr_(const char *side, const char *uplo, const char *trans, const magma_int_t *m, const magma_int_t *n, float *a, const magma_int_t *lda, float *tau, float *c, const magma_int_t *ldc, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dormtr_(const char *side, const char *uplo, const char *trans, const magma_int_t *m, const magma_int_t *n, double *a, const magma_int_t *lda, double *tau, double *c, const magma_int_t *ldc, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cunmtr_(const char *side, const char *uplo, const char *trans, const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *c, const magma_int_t *ldc, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zunmtr_(const char *side, const char *uplo, const char *trans, const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *c, const magma_int_t *ldc, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sormtr_m_(const magma_int_t *_ngpu, const char *side, const char *uplo, const char *trans, const magma_int_t *m, const magma_int_t *n, float *a, const magma_int_t *lda, float *tau, float *c, const magma_int_t *ldc, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dormtr_m_(const magma_int_t *_ngpu, const char *side, const char *uplo, const char *trans, const magma_int_t *m, const magma_int_t *n, double *a, const magma_int_t *lda, double *tau, double *c, const magma_int_t *ldc, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cunmtr_m_(const magma_int_t *_ngpu, const char *side, const char *uplo, const char *trans, const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magmaFloatComplex *tau, magmaFloatComplex *c, const magma_int_t *ldc, magmaFloatComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_zunmtr_m_(const magma_int_t *_ngpu, const char *side, const char *uplo, const char *trans, const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magmaDoubleComplex *tau, magmaDoubleComplex *c, const magma_int_t *ldc, magmaDoubleComplex *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_sormtr_gpu_(const char *side, const char *uplo, const char *trans, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, float *tau, const size_t *dc, const magma_int_t *lddc, const float *_wa, const magma_int_t *ldwa, magma_int_t *info);

void magmaf_dormtr_gpu_(const char *side, const char *uplo, const char *trans, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, double *tau, const size_t *dc, const magma_int_t *lddc, const double *_wa, const magma_int_t *ldwa, magma_int_t *info);

void magmaf_cunmtr_gpu_(const char *side, const char *uplo, const char *trans, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magmaFloatComplex *tau, const size_t *dc, const magma_int_t *lddc, const magmaFloatComplex *_wa, const magma_int_t *ldwa, magma_int_t *info);

void magmaf_zunmtr_gpu_(const char *side, const char *uplo, const char *trans, const magma_int_t *m, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magmaDoubleComplex *tau, const size_t *dc, const magma_int_t *lddc, const magmaDoubleComplex *_wa, const magma_int_t *ldwa, magma_int_t *info);

void magmaf_sgesvd_(const char *jobu, const char *jobvt, const magma_int_t *m, const magma_int_t *n, float *a, const magma_int_t *lda, float *s, float *u, const magma_int_t *ldu, float *vt, const magma_int_t *ldvt, float *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_dgesvd_(const char *jobu, const char *jobvt, const magma_int_t *m, const magma_int_t *n, double *a, const magma_int_t *lda, double *s, double *u, const magma_int_t *ldu, double *vt, const magma_int_t *ldvt, double *work, const magma_int_t *lwork, magma_int_t *info);

void magmaf_cgesvd_(const char *jobu, const char *jobvt, const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, float *s, magmaFloatComplex *u, const magma_int_t *ldu, magmaFloatComplex *vt, const magma_int_t *ldvt, magmaFloatComplex *work, const magma_int_t *lwork, float *_rwork, magma_int_t *info);

void magmaf_zgesvd_(const char *jobu, const char *jobvt, const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, double *s, magmaDoubleComplex *u, const magma_int_t *ldu, magmaDoubleComplex *vt, const magma_int_t *ldvt, magmaDoubleComplex *work, const magma_int_t *lwork, double *_rwork, magma_int_t *info);

void magmaf_sgesdd_(const char *jobz, const magma_int_t *m, const magma_int_t *n, float *a, const magma_int_t *lda, float *s, float *u, const magma_int_t *ldu, float *vt, const magma_int_t *ldvt, float *work, const magma_int_t *lwork, magma_int_t *_iwork, magma_int_t *info);

void magmaf_dgesdd_(const char *jobz, const magma_int_t *m, const magma_int_t *n, double *a, const magma_int_t *lda, double *s, double *u, const magma_int_t *ldu, double *vt, const magma_int_t *ldvt, double *work, const magma_int_t *lwork, magma_int_t *_iwork, magma_int_t *info);

void magmaf_cgesdd_(const char *jobz, const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, float *s, magmaFloatComplex *u, const magma_int_t *ldu, magmaFloatComplex *vt, const magma_int_t *ldvt, magmaFloatComplex *work, const magma_int_t *lwork, float *_rwork, magma_int_t *_iwork, magma_int_t *info);

void magmaf_zgesdd_(const char *jobz, const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, double *s, magmaDoubleComplex *u, const magma_int_t *ldu, magmaDoubleComplex *vt, const magma_int_t *ldvt, magmaDoubleComplex *work, const magma_int_t *lwork, double *_rwork, magma_int_t *_iwork, magma_int_t *info);

void magmaf_strtri_gpu_(const char *uplo, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_dtrtri_gpu_(const char *uplo, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_ctrtri_gpu_(const char *uplo, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_ztrtri_gpu_(const char *uplo, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_strtri_(const char *uplo, const char *diag, const magma_int_t *n, float *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_dtrtri_(const char *uplo, const char *diag, const magma_int_t *n, double *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_ctrtri_(const char *uplo, const char *diag, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_ztrtri_(const char *uplo, const char *diag, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_slauum_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_dlauum_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_clauum_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_zlauum_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_slauum_(const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_dlauum_(const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_clauum_(const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_zlauum_(const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_spotri_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_dpotri_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_cpotri_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_zpotri_gpu_(const char *uplo, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, magma_int_t *info);

void magmaf_spotri_(const char *uplo, const magma_int_t *n, float *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_dpotri_(const char *uplo, const magma_int_t *n, double *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_cpotri_(const char *uplo, const magma_int_t *n, magmaFloatComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmaf_zpotri_(const char *uplo, const magma_int_t *n, magmaDoubleComplex *a, const magma_int_t *lda, magma_int_t *info);

void magmablasf_strtri_diag_(const char *uplo, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *d_dinva, const magma_queue_t *queue);

void magmablasf_dtrtri_diag_(const char *uplo, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *d_dinva, const magma_queue_t *queue);

void magmablasf_ctrtri_diag_(const char *uplo, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *d_dinva, const magma_queue_t *queue);

void magmablasf_ztrtri_diag_(const char *uplo, const char *diag, const magma_int_t *n, const size_t *da, const magma_int_t *ldda, const size_t *d_dinva, const magma_queue_t *queue);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAGMARS_GENERATED_MAGMA_FORTRAN_H */
