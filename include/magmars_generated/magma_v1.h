#ifndef MAGMARS_GENERATED_MAGMA_V1_H
#define MAGMARS_GENERATED_MAGMA_V1_H

/* Generated from the declarations in src/abi by `cargo run -p magmars-headers`. Do not edit. */

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void magmablas_slaswp_v1(magma_int_t n, float *dat, magma_int_t ldda, magma_int_t k1, magma_int_t k2, const magma_int_t *ipiv, magma_int_t inci);

void magmablas_dlaswp_v1(magma_int_t n, double *dat, magma_int_t ldda, magma_int_t k1, magma_int_t k2, const magma_int_t *ipiv, magma_int_t inci);

void magmablas_claswp_v1(magma_int_t n, magmaFloatComplex *dat, magma_int_t ldda, magma_int_t k1, magma_int_t k2, const magma_int_t *ipiv, magma_int_t inci);

void magmablas_zlaswp_v1(magma_int_t n, magmaDoubleComplex *dat, magma_int_t ldda, magma_int_t k1, magma_int_t k2, const magma_int_t *ipiv, magma_int_t inci);

void magmablas_slaswp2_v1(magma_int_t n, float *dat, magma_int_t ldda, magma_int_t k1, magma_int_t k2, const magma_int_t *d_ipiv, magma_int_t inci);

void magmablas_dlaswp2_v1(magma_int_t n, double *dat, magma_int_t ldda, magma_int_t k1, magma_int_t k2, const magma_int_t *d_ipiv, magma_int_t inci);

void magmablas_claswp2_v1(magma_int_t n, magmaFloatComplex *dat, magma_int_t ldda, magma_int_t k1, magma_int_t k2, const magma_int_t *d_ipiv, magma_int_t inci);

void magmablas_zlaswp2_v1(magma_int_t n, magmaDoubleComplex *dat, magma_int_t ldda, magma_int_t k1, magma_int_t k2, const magma_int_t *d_ipiv, magma_int_t inci);

void magmablas_slaswpx_v1(magma_int_t n, float *da, magma_int_t ldx, magma_int_t ldy, magma_int_t k1, magma_int_t k2, const magma_int_t *ipiv, magma_int_t inci);

void magmablas_dlaswpx_v1(magma_int_t n, double *da, magma_int_t ldx, magma_int_t ldy, magma_int_t k1, magma_int_t k2, const magma_int_t *ipiv, magma_int_t inci);

void magmablas_claswpx_v1(magma_int_t n, magmaFloatComplex *da, magma_int_t ldx, magma_int_t ldy, magma_int_t k1, magma_int_t k2, const magma_int_t *ipiv, magma_int_t inci);

void magmablas_zlaswpx_v1(magma_int_t n, magmaDoubleComplex *da, magma_int_t ldx, magma_int_t ldy, magma_int_t k1, magma_int_t k2, const magma_int_t *ipiv, magma_int_t inci);

void magmablas_sswapblk_v1(magma_order_t order, magma_int_t n, float *da, magma_int_t ldda, float *db, magma_int_t lddb, magma_int_t i1, magma_int_t i2, const magma_int_t *ipiv, magma_int_t inci, magma_int_t offset);

void magmablas_dswapblk_v1(magma_order_t order, magma_int_t n, double *da, magma_int_t ldda, double *db, magma_int_t lddb, magma_int_t i1, magma_int_t i2, const magma_int_t *ipiv, magma_int_t inci, magma_int_t offset);

void magmablas_cswapblk_v1(magma_order_t order, magma_int_t n, magmaFloatComplex *da, magma_int_t ldda, magmaFloatComplex *db, magma_int_t lddb, magma_int_t i1, magma_int_t i2, const magma_int_t *ipiv, magma_int_t inci, magma_int_t offset);

void magmablas_zswapblk_v1(magma_order_t order, magma_int_t n, magmaDoubleComplex *da, magma_int_t ldda, magmaDoubleComplex *db, magma_int_t lddb, magma_int_t i1, magma_int_t i2, const magma_int_t *ipiv, magma_int_t inci, magma_int_t offset);

float magmablas_slange_v1(magma_norm_t norm, magma_int_t m, magma_int_t n, const float *da, magma_int_t ldda, float *_dwork, magma_int_t lwork);

double magmablas_dlange_v1(magma_norm_t norm, magma_int_t m, magma_int_t n, const double *da, magma_int_t ldda, double *_dwork, magma_int_t lwork);

float magmablas_clange_v1(magma_norm_t norm, magma_int_t m, magma_int_t n, const magmaFloatComplex *da, magma_int_t ldda, float *_dwork, magma_int_t lwork);

double magmablas_zlange_v1(magma_norm_t norm, magma_int_t m, magma_int_t n, const magmaDoubleComplex *da, magma_int_t ldda, double *_dwork, magma_int_t lwork);

float magmablas_slansy_v1(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const float *da, magma_int_t ldda, float *_dwork, magma_int_t lwork);

double magmablas_dlansy_v1(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const double *da, magma_int_t ldda, double *_dwork, magma_int_t lwork);

float magmablas_clanhe_v1(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const magmaFloatComplex *da, magma_int_t ldda, float *_dwork, magma_int_t lwork);

double magmablas_zlanhe_v1(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const magmaDoubleComplex *da, magma_int_t ldda, double *_dwork, magma_int_t lwork);

void magmablas_dlag2s_v1(magma_int_t m, magma_int_t n, const double *a, magma_int_t lda, float *sa, magma_int_t ldsa, magma_int_t *info);

void magmablas_zlag2c_v1(magma_int_t m, magma_int_t n, const magmaDoubleComplex *a, magma_int_t lda, magmaFloatComplex *sa, magma_int_t ldsa, magma_int_t *info);

void magmablas_slag2d_v1(magma_int_t m, magma_int_t n, const float *sa, magma_int_t ldsa, double *a, magma_int_t lda, magma_int_t *info);

void magmablas_clag2z_v1(magma_int_t m, magma_int_t n, const magmaFloatComplex *sa, magma_int_t ldsa, magmaDoubleComplex *a, magma_int_t lda, magma_int_t *info);

void magmablas_dlat2s_v1(magma_uplo_t uplo, magma_int_t n, const double *a, magma_int_t lda, float *sa, magma_int_t ldsa, magma_int_t *info);

void magmablas_zlat2c_v1(magma_uplo_t uplo, magma_int_t n, const magmaDoubleComplex *a, magma_int_t lda, magmaFloatComplex *sa, magma_int_t ldsa, magma_int_t *info);

void magmablas_slat2d_v1(magma_uplo_t uplo, magma_int_t n, const float *sa, magma_int_t ldsa, double *a, magma_int_t lda, magma_int_t *info);

void magmablas_clat2z_v1(magma_uplo_t uplo, magma_int_t n, const magmaFloatComplex *sa, magma_int_t ldsa, magmaDoubleComplex *a, magma_int_t lda, magma_int_t *info);

void magmablas_dsaxpycp_v1(magma_int_t m, float *r, double *x, const double *b, double *w);

void magmablas_zcaxpycp_v1(magma_int_t m, magmaFloatComplex *r, magmaDoubleComplex *x, const magmaDoubleComplex *b, magmaDoubleComplex *w);

/**
 * In the v1 interface, SA has A's leading dimension.
 */
void magmablas_dslaswp_v1(magma_int_t n, double *a, magma_int_t lda, float *sa, magma_int_t m, const magma_int_t *ipiv, magma_int_t incx);

/**
 * In the v1 interface, SA has A's leading dimension.
 */
void magmablas_zclaswp_v1(magma_int_t n, magmaDoubleComplex *a, magma_int_t lda, magmaFloatComplex *sa, magma_int_t m, const magma_int_t *ipiv, magma_int_t incx);

void magmablas_slascl_v1(magma_uplo_t uplo, magma_int_t _kl, magma_int_t _ku, float cfrom, float cto, magma_int_t m, magma_int_t n, float *da, magma_int_t ldda, magma_int_t *info);

void magmablas_dlascl_v1(magma_uplo_t uplo, magma_int_t _kl, magma_int_t _ku, double cfrom, double cto, magma_int_t m, magma_int_t n, double *da, magma_int_t ldda, magma_int_t *info);

void magmablas_clascl_v1(magma_uplo_t uplo, magma_int_t _kl, magma_int_t _ku, float cfrom, float cto, magma_int_t m, magma_int_t n, magmaFloatComplex *da, magma_int_t ldda, magma_int_t *info);

void magmablas_zlascl_v1(magma_uplo_t uplo, magma_int_t _kl, magma_int_t _ku, double cfrom, double cto, magma_int_t m, magma_int_t n, magmaDoubleComplex *da, magma_int_t ldda, magma_int_t *info);

void magmablas_slascl2_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float *dd, float *da, magma_int_t ldda, magma_int_t *info);

void magmablas_dlascl2_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double *dd, double *da, magma_int_t ldda, magma_int_t *info);

void magmablas_clascl2_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float *dd, magmaFloatComplex *da, magma_int_t ldda, magma_int_t *info);

void magmablas_zlascl2_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double *dd, magmaDoubleComplex *da, magma_int_t ldda, magma_int_t *info);

void magmablas_slascl_diag_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float *dd, magma_int_t lddd, float *da, magma_int_t ldda, magma_int_t *info);

void magmablas_dlascl_diag_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double *dd, magma_int_t lddd, double *da, magma_int_t ldda, magma_int_t *info);

void magmablas_clascl_diag_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaFloatComplex *dd, magma_int_t lddd, magmaFloatComplex *da, magma_int_t ldda, magma_int_t *info);

void magmablas_zlascl_diag_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaDoubleComplex *dd, magma_int_t lddd, magmaDoubleComplex *da, magma_int_t ldda, magma_int_t *info);

void magmablas_slascl_2x2_v1(magma_uplo_t uplo, magma_int_t m, const float *dw, magma_int_t lddw, float *da, magma_int_t ldda, magma_int_t *info);

void magmablas_dlascl_2x2_v1(magma_uplo_t uplo, magma_int_t m, const double *dw, magma_int_t lddw, double *da, magma_int_t ldda, magma_int_t *info);

void magmablas_clascl_2x2_v1(magma_uplo_t uplo, magma_int_t m, const magmaFloatComplex *dw, magma_int_t lddw, magmaFloatComplex *da, magma_int_t ldda, magma_int_t *info);

void magmablas_zlascl_2x2_v1(magma_uplo_t uplo, magma_int_t m, const magmaDoubleComplex *dw, magma_int_t lddw, magmaDoubleComplex *da, magma_int_t ldda, magma_int_t *info);

void magmablas_slacpy_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float *da, magma_int_t ldda, float *db, magma_int_t lddb);

void magmablas_dlacpy_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double *da, magma_int_t ldda, double *db, magma_int_t lddb);

void magmablas_clacpy_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaFloatComplex *da, magma_int_t ldda, magmaFloatComplex *db, magma_int_t lddb);

void magmablas_zlacpy_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaDoubleComplex *da, magma_int_t ldda, magmaDoubleComplex *db, magma_int_t lddb);

void magmablas_slacpy_conj_v1(magma_int_t n, float *da1, magma_int_t lda1, float *da2, magma_int_t lda2);

void magmablas_dlacpy_conj_v1(magma_int_t n, double *da1, magma_int_t lda1, double *da2, magma_int_t lda2);

void magmablas_clacpy_conj_v1(magma_int_t n, magmaFloatComplex *da1, magma_int_t lda1, magmaFloatComplex *da2, magma_int_t lda2);

void magmablas_zlacpy_conj_v1(magma_int_t n, magmaDoubleComplex *da1, magma_int_t lda1, magmaDoubleComplex *da2, magma_int_t lda2);

void magmablas_slaset_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, float offdiag, float diag, float *da, magma_int_t ldda);

void magmablas_dlaset_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, double offdiag, double diag, double *da, magma_int_t ldda);

void magmablas_claset_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex offdiag, magmaFloatComplex diag, magmaFloatComplex *da, magma_int_t ldda);

void magmablas_zlaset_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex offdiag, magmaDoubleComplex diag, magmaDoubleComplex *da, magma_int_t ldda);

void magmablas_slaset_band_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k, float offdiag, float diag, float *da, magma_int_t ldda);

void magmablas_dlaset_band_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k, double offdiag, double diag, double *da, magma_int_t ldda);

void magmablas_claset_band_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex offdiag, magmaFloatComplex diag, magmaFloatComplex *da, magma_int_t ldda);

void magmablas_zlaset_band_v1(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex offdiag, magmaDoubleComplex diag, magmaDoubleComplex *da, magma_int_t ldda);

void magmablas_sgeadd_v1(magma_int_t m, magma_int_t n, float alpha, const float *da, magma_int_t ldda, float *db, magma_int_t lddb);

void magmablas_dgeadd_v1(magma_int_t m, magma_int_t n, double alpha, const double *da, magma_int_t ldda, double *db, magma_int_t lddb);

void magmablas_cgeadd_v1(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, magmaFloatComplex *db, magma_int_t lddb);

void magmablas_zgeadd_v1(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, magmaDoubleComplex *db, magma_int_t lddb);

void magmablas_sgeadd2_v1(magma_int_t m, magma_int_t n, float alpha, const float *da, magma_int_t ldda, float beta, float *db, magma_int_t lddb);

void magmablas_dgeadd2_v1(magma_int_t m, magma_int_t n, double alpha, const double *da, magma_int_t ldda, double beta, double *db, magma_int_t lddb);

void magmablas_cgeadd2_v1(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, magmaFloatComplex beta, magmaFloatComplex *db, magma_int_t lddb);

void magmablas_zgeadd2_v1(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, magmaDoubleComplex beta, magmaDoubleComplex *db, magma_int_t lddb);

void magmablas_saxpycp_v1(magma_int_t m, float *dr, float *dx, const float *db);

void magmablas_daxpycp_v1(magma_int_t m, double *dr, double *dx, const double *db);

void magmablas_caxpycp_v1(magma_int_t m, magmaFloatComplex *dr, magmaFloatComplex *dx, const magmaFloatComplex *db);

void magmablas_zaxpycp_v1(magma_int_t m, magmaDoubleComplex *dr, magmaDoubleComplex *dx, const magmaDoubleComplex *db);

void magmablas_stranspose_v1(magma_int_t m, magma_int_t n, const float *da, magma_int_t ldda, float *dat, magma_int_t lddat);

void magmablas_dtranspose_v1(magma_int_t m, magma_int_t n, const double *da, magma_int_t ldda, double *dat, magma_int_t lddat);

void magmablas_ctranspose_v1(magma_int_t m, magma_int_t n, const magmaFloatComplex *da, magma_int_t ldda, magmaFloatComplex *dat, magma_int_t lddat);

void magmablas_ztranspose_v1(magma_int_t m, magma_int_t n, const magmaDoubleComplex *da, magma_int_t ldda, magmaDoubleComplex *dat, magma_int_t lddat);

void magmablas_ctranspose_conj_v1(magma_int_t m, magma_int_t n, const magmaFloatComplex *da, magma_int_t ldda, magmaFloatComplex *dat, magma_int_t lddat);

void magmablas_ztranspose_conj_v1(magma_int_t m, magma_int_t n, const magmaDoubleComplex *da, magma_int_t ldda, magmaDoubleComplex *dat, magma_int_t lddat);

void magmablas_stranspose_inplace_v1(magma_int_t n, float *da, magma_int_t ldda);

void magmablas_dtranspose_inplace_v1(magma_int_t n, double *da, magma_int_t ldda);

void magmablas_ctranspose_inplace_v1(magma_int_t n, magmaFloatComplex *da, magma_int_t ldda);

void magmablas_ztranspose_inplace_v1(magma_int_t n, magmaDoubleComplex *da, magma_int_t ldda);

void magmablas_ctranspose_conj_inplace_v1(magma_int_t n, magmaFloatComplex *da, magma_int_t ldda);

void magmablas_ztranspose_conj_inplace_v1(magma_int_t n, magmaDoubleComplex *da, magma_int_t ldda);

void magmablas_ssymmetrize_v1(magma_uplo_t uplo, magma_int_t m, float *da, magma_int_t ldda);

void magmablas_dsymmetrize_v1(magma_uplo_t uplo, magma_int_t m, double *da, magma_int_t ldda);

void magmablas_csymmetrize_v1(magma_uplo_t uplo, magma_int_t m, magmaFloatComplex *da, magma_int_t ldda);

void magmablas_zsymmetrize_v1(magma_uplo_t uplo, magma_int_t m, magmaDoubleComplex *da, magma_int_t ldda);

void magmablas_ssymmetrize_tiles_v1(magma_uplo_t uplo, magma_int_t m, float *da, magma_int_t ldda, magma_int_t ntile, magma_int_t mstride, magma_int_t nstride);

void magmablas_dsymmetrize_tiles_v1(magma_uplo_t uplo, magma_int_t m, double *da, magma_int_t ldda, magma_int_t ntile, magma_int_t mstride, magma_int_t nstride);

void magmablas_csymmetrize_tiles_v1(magma_uplo_t uplo, magma_int_t m, magmaFloatComplex *da, magma_int_t ldda, magma_int_t ntile, magma_int_t mstride, magma_int_t nstride);

void magmablas_zsymmetrize_tiles_v1(magma_uplo_t uplo, magma_int_t m, magmaDoubleComplex *da, magma_int_t ldda, magma_int_t ntile, magma_int_t mstride, magma_int_t nstride);

void magma_ssetmatrix_1D_col_bcyclic_v1(magma_int_t m, magma_int_t n, const float *ha, magma_int_t lda, float **da, magma_int_t ldda, magma_int_t ngpu, magma_int_t nb);

void magma_dsetmatrix_1D_col_bcyclic_v1(magma_int_t m, magma_int_t n, const double *ha, magma_int_t lda, double **da, magma_int_t ldda, magma_int_t ngpu, magma_int_t nb);

void magma_csetmatrix_1D_col_bcyclic_v1(magma_int_t m, magma_int_t n, const magmaFloatComplex *ha, magma_int_t lda, magmaFloatComplex **da, magma_int_t ldda, magma_int_t ngpu, magma_int_t nb);

void magma_zsetmatrix_1D_col_bcyclic_v1(magma_int_t m, magma_int_t n, const magmaDoubleComplex *ha, magma_int_t lda, magmaDoubleComplex **da, magma_int_t ldda, magma_int_t ngpu, magma_int_t nb);

void magma_sgetmatrix_1D_col_bcyclic_v1(magma_int_t m, magma_int_t n, const float *const *da, magma_int_t ldda, float *ha, magma_int_t lda, magma_int_t ngpu, magma_int_t nb);

void magma_dgetmatrix_1D_col_bcyclic_v1(magma_int_t m, magma_int_t n, const double *const *da, magma_int_t ldda, double *ha, magma_int_t lda, magma_int_t ngpu, magma_int_t nb);

void magma_cgetmatrix_1D_col_bcyclic_v1(magma_int_t m, magma_int_t n, const magmaFloatComplex *const *da, magma_int_t ldda, magmaFloatComplex *ha, magma_int_t lda, magma_int_t ngpu, magma_int_t nb);

void magma_zgetmatrix_1D_col_bcyclic_v1(magma_int_t m, magma_int_t n, const magmaDoubleComplex *const *da, magma_int_t ldda, magmaDoubleComplex *ha, magma_int_t lda, magma_int_t ngpu, magma_int_t nb);

void magma_ssetmatrix_1D_row_bcyclic_v1(magma_int_t m, magma_int_t n, const float *ha, magma_int_t lda, float **da, magma_int_t ldda, magma_int_t ngpu, magma_int_t nb);

void magma_dsetmatrix_1D_row_bcyclic_v1(magma_int_t m, magma_int_t n, const double *ha, magma_int_t lda, double **da, magma_int_t ldda, magma_int_t ngpu, magma_int_t nb);

void magma_csetmatrix_1D_row_bcyclic_v1(magma_int_t m, magma_int_t n, const magmaFloatComplex *ha, magma_int_t lda, magmaFloatComplex **da, magma_int_t ldda, magma_int_t ngpu, magma_int_t nb);

void magma_zsetmatrix_1D_row_bcyclic_v1(magma_int_t m, magma_int_t n, const magmaDoubleComplex *ha, magma_int_t lda, magmaDoubleComplex **da, magma_int_t ldda, magma_int_t ngpu, magma_int_t nb);

void magma_sgetmatrix_1D_row_bcyclic_v1(magma_int_t m, magma_int_t n, const float *const *da, magma_int_t ldda, float *ha, magma_int_t lda, magma_int_t ngpu, magma_int_t nb);

void magma_dgetmatrix_1D_row_bcyclic_v1(magma_int_t m, magma_int_t n, const double *const *da, magma_int_t ldda, double *ha, magma_int_t lda, magma_int_t ngpu, magma_int_t nb);

void magma_cgetmatrix_1D_row_bcyclic_v1(magma_int_t m, magma_int_t n, const magmaFloatComplex *const *da, magma_int_t ldda, magmaFloatComplex *ha, magma_int_t lda, magma_int_t ngpu, magma_int_t nb);

void magma_zgetmatrix_1D_row_bcyclic_v1(magma_int_t m, magma_int_t n, const magmaDoubleComplex *const *da, magma_int_t ldda, magmaDoubleComplex *ha, magma_int_t lda, magma_int_t ngpu, magma_int_t nb);

void magmablas_ssetmatrix_transpose_v1(magma_int_t m, magma_int_t n, const float *ha, magma_int_t lda, float *dat, magma_int_t ldda, float *dwork, magma_int_t lddw, magma_int_t nb);

void magmablas_dsetmatrix_transpose_v1(magma_int_t m, magma_int_t n, const double *ha, magma_int_t lda, double *dat, magma_int_t ldda, double *dwork, magma_int_t lddw, magma_int_t nb);

void magmablas_csetmatrix_transpose_v1(magma_int_t m, magma_int_t n, const magmaFloatComplex *ha, magma_int_t lda, magmaFloatComplex *dat, magma_int_t ldda, magmaFloatComplex *dwork, magma_int_t lddw, magma_int_t nb);

void magmablas_zsetmatrix_transpose_v1(magma_int_t m, magma_int_t n, const magmaDoubleComplex *ha, magma_int_t lda, magmaDoubleComplex *dat, magma_int_t ldda, magmaDoubleComplex *dwork, magma_int_t lddw, magma_int_t nb);

void magmablas_sgetmatrix_transpose_v1(magma_int_t m, magma_int_t n, const float *dat, magma_int_t ldda, float *ha, magma_int_t lda, float *dwork, magma_int_t lddw, magma_int_t nb);

void magmablas_dgetmatrix_transpose_v1(magma_int_t m, magma_int_t n, const double *dat, magma_int_t ldda, double *ha, magma_int_t lda, double *dwork, magma_int_t lddw, magma_int_t nb);

void magmablas_cgetmatrix_transpose_v1(magma_int_t m, magma_int_t n, const magmaFloatComplex *dat, magma_int_t ldda, magmaFloatComplex *ha, magma_int_t lda, magmaFloatComplex *dwork, magma_int_t lddw, magma_int_t nb);

void magmablas_zgetmatrix_transpose_v1(magma_int_t m, magma_int_t n, const magmaDoubleComplex *dat, magma_int_t ldda, magmaDoubleComplex *ha, magma_int_t lda, magmaDoubleComplex *dwork, magma_int_t lddw, magma_int_t nb);

void magma_sgemv_v1(magma_trans_t transa, magma_int_t m, magma_int_t n, float alpha, const float *da, magma_int_t ldda, const float *dx, magma_int_t incx, float beta, float *dy, magma_int_t incy);

void magma_dgemv_v1(magma_trans_t transa, magma_int_t m, magma_int_t n, double alpha, const double *da, magma_int_t ldda, const double *dx, magma_int_t incx, double beta, double *dy, magma_int_t incy);

void magma_cgemv_v1(magma_trans_t transa, magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy);

void magma_zgemv_v1(magma_trans_t transa, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy);

void magmablas_sgemv_v1(magma_trans_t transa, magma_int_t m, magma_int_t n, float alpha, const float *da, magma_int_t ldda, const float *dx, magma_int_t incx, float beta, float *dy, magma_int_t incy);

void magmablas_dgemv_v1(magma_trans_t transa, magma_int_t m, magma_int_t n, double alpha, const double *da, magma_int_t ldda, const double *dx, magma_int_t incx, double beta, double *dy, magma_int_t incy);

void magmablas_cgemv_v1(magma_trans_t transa, magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy);

void magmablas_zgemv_v1(magma_trans_t transa, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy);

void magmablas_sgemv_conj_v1(magma_int_t m, magma_int_t n, float alpha, const float *da, magma_int_t ldda, const float *dx, magma_int_t incx, float beta, float *dy, magma_int_t incy);

void magmablas_dgemv_conj_v1(magma_int_t m, magma_int_t n, double alpha, const double *da, magma_int_t ldda, const double *dx, magma_int_t incx, double beta, double *dy, magma_int_t incy);

void magmablas_cgemv_conj_v1(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy);

void magmablas_zgemv_conj_v1(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy);

void magma_sger_v1(magma_int_t m, magma_int_t n, float alpha, const float *dx, magma_int_t incx, const float *dy, magma_int_t incy, float *da, magma_int_t ldda);

void magma_dger_v1(magma_int_t m, magma_int_t n, double alpha, const double *dx, magma_int_t incx, const double *dy, magma_int_t incy, double *da, magma_int_t ldda);

void magma_cgeru_v1(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx, magma_int_t incx, const magmaFloatComplex *dy, magma_int_t incy, magmaFloatComplex *da, magma_int_t ldda);

void magma_zgeru_v1(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx, magma_int_t incx, const magmaDoubleComplex *dy, magma_int_t incy, magmaDoubleComplex *da, magma_int_t ldda);

void magma_cgerc_v1(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx, magma_int_t incx, const magmaFloatComplex *dy, magma_int_t incy, magmaFloatComplex *da, magma_int_t ldda);

void magma_zgerc_v1(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx, magma_int_t incx, const magmaDoubleComplex *dy, magma_int_t incy, magmaDoubleComplex *da, magma_int_t ldda);

void magma_sgemm_v1(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, float alpha, const float *da, magma_int_t ldda, const float *db, magma_int_t lddb, float beta, float *dc, magma_int_t lddc);

void magma_dgemm_v1(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, double alpha, const double *da, magma_int_t ldda, const double *db, magma_int_t lddb, double beta, double *dc, magma_int_t lddc);

void magma_cgemm_v1(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, const magmaFloatComplex *db, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex *dc, magma_int_t lddc);

void magma_zgemm_v1(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, const magmaDoubleComplex *db, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex *dc, magma_int_t lddc);

void magmablas_sgemm_v1(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, float alpha, const float *da, magma_int_t ldda, const float *db, magma_int_t lddb, float beta, float *dc, magma_int_t lddc);

void magmablas_dgemm_v1(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, double alpha, const double *da, magma_int_t ldda, const double *db, magma_int_t lddb, double beta, double *dc, magma_int_t lddc);

void magmablas_cgemm_v1(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, const magmaFloatComplex *db, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex *dc, magma_int_t lddc);

void magmablas_zgemm_v1(magma_trans_t transa, magma_trans_t transb, magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, const magmaDoubleComplex *db, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex *dc, magma_int_t lddc);

void magmablas_sgemm_reduce_v1(magma_int_t m, magma_int_t n, magma_int_t k, float alpha, const float *da, magma_int_t ldda, const float *db, magma_int_t lddb, float beta, float *dc, magma_int_t lddc);

void magmablas_dgemm_reduce_v1(magma_int_t m, magma_int_t n, magma_int_t k, double alpha, const double *da, magma_int_t ldda, const double *db, magma_int_t lddb, double beta, double *dc, magma_int_t lddc);

void magmablas_cgemm_reduce_v1(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, const magmaFloatComplex *db, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex *dc, magma_int_t lddc);

void magmablas_zgemm_reduce_v1(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, const magmaDoubleComplex *db, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex *dc, magma_int_t lddc);

void magma_srot_v1(magma_int_t n, float *dx, magma_int_t incx, float *dy, magma_int_t incy, float c, float s);

void magma_drot_v1(magma_int_t n, double *dx, magma_int_t incx, double *dy, magma_int_t incy, double c, double s);

void magma_crot_v1(magma_int_t n, magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy, magma_int_t incy, float c, magmaFloatComplex s);

void magma_zrot_v1(magma_int_t n, magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy, magma_int_t incy, double c, magmaDoubleComplex s);

void magma_csrot_v1(magma_int_t n, magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy, magma_int_t incy, float c, float s);

void magma_zdrot_v1(magma_int_t n, magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy, magma_int_t incy, double c, double s);

void magma_srotm_v1(magma_int_t n, float *dx, magma_int_t incx, float *dy, magma_int_t incy, const float *param);

void magma_drotm_v1(magma_int_t n, double *dx, magma_int_t incx, double *dy, magma_int_t incy, const double *param);

void magma_srotmg_v1(float *d1, float *d2, float *x1, const float *y1, float *param);

void magma_drotmg_v1(double *d1, double *d2, double *x1, const double *y1, double *param);

void magma_ssymv_v1(magma_uplo_t uplo, magma_int_t n, float alpha, const float *da, magma_int_t ldda, const float *dx, magma_int_t incx, float beta, float *dy, magma_int_t incy);

void magma_dsymv_v1(magma_uplo_t uplo, magma_int_t n, double alpha, const double *da, magma_int_t ldda, const double *dx, magma_int_t incx, double beta, double *dy, magma_int_t incy);

magma_int_t magmablas_ssymv_v1(magma_uplo_t uplo, magma_int_t n, float alpha, const float *da, magma_int_t ldda, const float *dx, magma_int_t incx, float beta, float *dy, magma_int_t incy);

magma_int_t magmablas_dsymv_v1(magma_uplo_t uplo, magma_int_t n, double alpha, const double *da, magma_int_t ldda, const double *dx, magma_int_t incx, double beta, double *dy, magma_int_t incy);

magma_int_t magmablas_csymv_v1(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy);

magma_int_t magmablas_zsymv_v1(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy);

void magma_chemv_v1(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy);

void magma_zhemv_v1(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy);

magma_int_t magmablas_chemv_v1(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy);

magma_int_t magmablas_zhemv_v1(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy);

void magma_ssymm_v1(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, float alpha, const float *da, magma_int_t ldda, const float *db, magma_int_t lddb, float beta, float *dc, magma_int_t lddc);

void magma_dsymm_v1(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, double alpha, const double *da, magma_int_t ldda, const double *db, magma_int_t lddb, double beta, double *dc, magma_int_t lddc);

void magma_csymm_v1(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, const magmaFloatComplex *db, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex *dc, magma_int_t lddc);

void magma_zsymm_v1(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, const magmaDoubleComplex *db, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex *dc, magma_int_t lddc);

void magma_chemm_v1(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, const magmaFloatComplex *db, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex *dc, magma_int_t lddc);

void magma_zhemm_v1(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, const magmaDoubleComplex *db, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex *dc, magma_int_t lddc);

void magma_ssyr_v1(magma_uplo_t uplo, magma_int_t n, float alpha, const float *dx, magma_int_t incx, float *da, magma_int_t ldda);

void magma_dsyr_v1(magma_uplo_t uplo, magma_int_t n, double alpha, const double *dx, magma_int_t incx, double *da, magma_int_t ldda);

void magma_cher_v1(magma_uplo_t uplo, magma_int_t n, float alpha, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *da, magma_int_t ldda);

void magma_zher_v1(magma_uplo_t uplo, magma_int_t n, double alpha, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *da, magma_int_t ldda);

void magma_ssyr2_v1(magma_uplo_t uplo, magma_int_t n, float alpha, const float *dx, magma_int_t incx, const float *dy, magma_int_t incy, float *da, magma_int_t ldda);

void magma_dsyr2_v1(magma_uplo_t uplo, magma_int_t n, double alpha, const double *dx, magma_int_t incx, const double *dy, magma_int_t incy, double *da, magma_int_t ldda);

void magma_cher2_v1(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx, magma_int_t incx, const magmaFloatComplex *dy, magma_int_t incy, magmaFloatComplex *da, magma_int_t ldda);

void magma_zher2_v1(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx, magma_int_t incx, const magmaDoubleComplex *dy, magma_int_t incy, magmaDoubleComplex *da, magma_int_t ldda);

void magma_ssyrk_v1(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha, const float *da, magma_int_t ldda, float beta, float *dc, magma_int_t lddc);

void magma_dsyrk_v1(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha, const double *da, magma_int_t ldda, double beta, double *dc, magma_int_t lddc);

void magma_csyrk_v1(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, magmaFloatComplex beta, magmaFloatComplex *dc, magma_int_t lddc);

void magma_zsyrk_v1(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, magmaDoubleComplex beta, magmaDoubleComplex *dc, magma_int_t lddc);

void magma_cherk_v1(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha, const magmaFloatComplex *da, magma_int_t ldda, float beta, magmaFloatComplex *dc, magma_int_t lddc);

void magma_zherk_v1(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha, const magmaDoubleComplex *da, magma_int_t ldda, double beta, magmaDoubleComplex *dc, magma_int_t lddc);

void magma_ssyr2k_v1(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha, const float *da, magma_int_t ldda, const float *db, magma_int_t lddb, float beta, float *dc, magma_int_t lddc);

void magma_dsyr2k_v1(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha, const double *da, magma_int_t ldda, const double *db, magma_int_t lddb, double beta, double *dc, magma_int_t lddc);

void magma_csyr2k_v1(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, const magmaFloatComplex *db, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex *dc, magma_int_t lddc);

void magma_zsyr2k_v1(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, const magmaDoubleComplex *db, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex *dc, magma_int_t lddc);

void magma_cher2k_v1(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, const magmaFloatComplex *db, magma_int_t lddb, float beta, magmaFloatComplex *dc, magma_int_t lddc);

void magma_zher2k_v1(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, const magmaDoubleComplex *db, magma_int_t lddb, double beta, magmaDoubleComplex *dc, magma_int_t lddc);

void magma_strmv_v1(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const float *da, magma_int_t ldda, float *dx, magma_int_t incx);

void magma_dtrmv_v1(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const double *da, magma_int_t ldda, double *dx, magma_int_t incx);

void magma_ctrmv_v1(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const magmaFloatComplex *da, magma_int_t ldda, magmaFloatComplex *dx, magma_int_t incx);

void magma_ztrmv_v1(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const magmaDoubleComplex *da, magma_int_t ldda, magmaDoubleComplex *dx, magma_int_t incx);

void magma_strsv_v1(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const float *da, magma_int_t ldda, float *dx, magma_int_t incx);

void magma_dtrsv_v1(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const double *da, magma_int_t ldda, double *dx, magma_int_t incx);

void magma_ctrsv_v1(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const magmaFloatComplex *da, magma_int_t ldda, magmaFloatComplex *dx, magma_int_t incx);

void magma_ztrsv_v1(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const magmaDoubleComplex *da, magma_int_t ldda, magmaDoubleComplex *dx, magma_int_t incx);

void magma_strmm_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha, const float *da, magma_int_t ldda, float *db, magma_int_t lddb);

void magma_dtrmm_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha, const double *da, magma_int_t ldda, double *db, magma_int_t lddb);

void magma_ctrmm_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, magmaFloatComplex *db, magma_int_t lddb);

void magma_ztrmm_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, magmaDoubleComplex *db, magma_int_t lddb);

void magma_strsm_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha, const float *da, magma_int_t ldda, float *db, magma_int_t lddb);

void magma_dtrsm_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha, const double *da, magma_int_t ldda, double *db, magma_int_t lddb);

void magma_ctrsm_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, magmaFloatComplex *db, magma_int_t lddb);

void magma_ztrsm_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, magmaDoubleComplex *db, magma_int_t lddb);

void magmablas_strsm_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha, const float *da, magma_int_t ldda, float *db, magma_int_t lddb);

void magmablas_dtrsm_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha, const double *da, magma_int_t ldda, double *db, magma_int_t lddb);

void magmablas_ctrsm_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, magmaFloatComplex *db, magma_int_t lddb);

void magmablas_ztrsm_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, magmaDoubleComplex *db, magma_int_t lddb);

void magmablas_strsm_outofplace_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha, const float *da, magma_int_t ldda, float *db, magma_int_t lddb, float *dx, magma_int_t lddx, magma_int_t _flag, float *d_dinva, magma_int_t dinva_length);

void magmablas_dtrsm_outofplace_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha, const double *da, magma_int_t ldda, double *db, magma_int_t lddb, double *dx, magma_int_t lddx, magma_int_t _flag, double *d_dinva, magma_int_t dinva_length);

void magmablas_ctrsm_outofplace_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, magmaFloatComplex *db, magma_int_t lddb, magmaFloatComplex *dx, magma_int_t lddx, magma_int_t _flag, magmaFloatComplex *d_dinva, magma_int_t dinva_length);

void magmablas_ztrsm_outofplace_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, magmaDoubleComplex *db, magma_int_t lddb, magmaDoubleComplex *dx, magma_int_t lddx, magma_int_t _flag, magmaDoubleComplex *d_dinva, magma_int_t dinva_length);

void magmablas_strsm_work_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha, const float *da, magma_int_t ldda, float *db, magma_int_t lddb, float *dx, magma_int_t lddx, magma_int_t _flag, float *d_dinva, magma_int_t dinva_length);

void magmablas_dtrsm_work_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha, const double *da, magma_int_t ldda, double *db, magma_int_t lddb, double *dx, magma_int_t lddx, magma_int_t _flag, double *d_dinva, magma_int_t dinva_length);

void magmablas_ctrsm_work_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *da, magma_int_t ldda, magmaFloatComplex *db, magma_int_t lddb, magmaFloatComplex *dx, magma_int_t lddx, magma_int_t _flag, magmaFloatComplex *d_dinva, magma_int_t dinva_length);

void magmablas_ztrsm_work_v1(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *da, magma_int_t ldda, magmaDoubleComplex *db, magma_int_t lddb, magmaDoubleComplex *dx, magma_int_t lddx, magma_int_t _flag, magmaDoubleComplex *d_dinva, magma_int_t dinva_length);

float magma_sasum_v1(magma_int_t n, const float *dx, magma_int_t incx);

double magma_dasum_v1(magma_int_t n, const double *dx, magma_int_t incx);

float magma_scasum_v1(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx);

double magma_dzasum_v1(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx);

float magma_snrm2_v1(magma_int_t n, const float *dx, magma_int_t incx);

double magma_dnrm2_v1(magma_int_t n, const double *dx, magma_int_t incx);

float magma_scnrm2_v1(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx);

double magma_dznrm2_v1(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx);

magma_int_t magma_isamax_v1(magma_int_t n, const float *dx, magma_int_t incx);

magma_int_t magma_idamax_v1(magma_int_t n, const double *dx, magma_int_t incx);

magma_int_t magma_icamax_v1(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx);

magma_int_t magma_izamax_v1(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx);

magma_int_t magma_isamin_v1(magma_int_t n, const float *dx, magma_int_t incx);

magma_int_t magma_idamin_v1(magma_int_t n, const double *dx, magma_int_t incx);

magma_int_t magma_icamin_v1(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx);

magma_int_t magma_izamin_v1(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx);

void magma_saxpy_v1(magma_int_t n, float alpha, const float *dx, magma_int_t incx, float *dy, magma_int_t incy);

void magma_daxpy_v1(magma_int_t n, double alpha, const double *dx, magma_int_t incx, double *dy, magma_int_t incy);

void magma_caxpy_v1(magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy, magma_int_t incy);

void magma_zaxpy_v1(magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy, magma_int_t incy);

void magma_scopy_v1(magma_int_t n, const float *dx, magma_int_t incx, float *dy, magma_int_t incy);

void magma_dcopy_v1(magma_int_t n, const double *dx, magma_int_t incx, double *dy, magma_int_t incy);

void magma_ccopy_v1(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy, magma_int_t incy);

void magma_zcopy_v1(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy, magma_int_t incy);

void magma_sswap_v1(magma_int_t n, float *dx, magma_int_t incx, float *dy, magma_int_t incy);

void magma_dswap_v1(magma_int_t n, double *dx, magma_int_t incx, double *dy, magma_int_t incy);

void magma_cswap_v1(magma_int_t n, magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy, magma_int_t incy);

void magma_zswap_v1(magma_int_t n, magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy, magma_int_t incy);

void magmablas_sswap_v1(magma_int_t n, float *dx, magma_int_t incx, float *dy, magma_int_t incy);

void magmablas_dswap_v1(magma_int_t n, double *dx, magma_int_t incx, double *dy, magma_int_t incy);

void magmablas_cswap_v1(magma_int_t n, magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy, magma_int_t incy);

void magmablas_zswap_v1(magma_int_t n, magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy, magma_int_t incy);

float magma_sdot_v1(magma_int_t n, const float *dx, magma_int_t incx, const float *dy, magma_int_t incy);

double magma_ddot_v1(magma_int_t n, const double *dx, magma_int_t incx, const double *dy, magma_int_t incy);

magmaFloatComplex magma_cdotu_v1(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx, const magmaFloatComplex *dy, magma_int_t incy);

magmaDoubleComplex magma_zdotu_v1(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx, const magmaDoubleComplex *dy, magma_int_t incy);

magmaFloatComplex magma_cdotc_v1(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx, const magmaFloatComplex *dy, magma_int_t incy);

magmaDoubleComplex magma_zdotc_v1(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx, const magmaDoubleComplex *dy, magma_int_t incy);

void magma_sscal_v1(magma_int_t n, float alpha, float *dx, magma_int_t incx);

void magma_dscal_v1(magma_int_t n, double alpha, double *dx, magma_int_t incx);

void magma_cscal_v1(magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex *dx, magma_int_t incx);

void magma_zscal_v1(magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex *dx, magma_int_t incx);

void magma_csscal_v1(magma_int_t n, float alpha, magmaFloatComplex *dx, magma_int_t incx);

void magma_zdscal_v1(magma_int_t n, double alpha, magmaDoubleComplex *dx, magma_int_t incx);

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

void magmablas_slarfg_v1(magma_int_t n, float *dalpha, float *dx, magma_int_t incx, float *dtau);

void magmablas_dlarfg_v1(magma_int_t n, double *dalpha, double *dx, magma_int_t incx, double *dtau);

void magmablas_clarfg_v1(magma_int_t n, magmaFloatComplex *dalpha, magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dtau);

void magmablas_zlarfg_v1(magma_int_t n, magmaDoubleComplex *dalpha, magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dtau);

magma_int_t magma_slarfb_gpu_v1(magma_side_t side, magma_trans_t trans, magma_direct_t direct, magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const float *dv, magma_int_t lddv, const float *dt, magma_int_t lddt, float *dc, magma_int_t lddc, float *_dwork, magma_int_t ldwork);

magma_int_t magma_dlarfb_gpu_v1(magma_side_t side, magma_trans_t trans, magma_direct_t direct, magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const double *dv, magma_int_t lddv, const double *dt, magma_int_t lddt, double *dc, magma_int_t lddc, double *_dwork, magma_int_t ldwork);

magma_int_t magma_clarfb_gpu_v1(magma_side_t side, magma_trans_t trans, magma_direct_t direct, magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const magmaFloatComplex *dv, magma_int_t lddv, const magmaFloatComplex *dt, magma_int_t lddt, magmaFloatComplex *dc, magma_int_t lddc, magmaFloatComplex *_dwork, magma_int_t ldwork);

magma_int_t magma_zlarfb_gpu_v1(magma_side_t side, magma_trans_t trans, magma_direct_t direct, magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const magmaDoubleComplex *dv, magma_int_t lddv, const magmaDoubleComplex *dt, magma_int_t lddt, magmaDoubleComplex *dc, magma_int_t lddc, magmaDoubleComplex *_dwork, magma_int_t ldwork);

magma_int_t magma_slarfb_gpu_gemm_v1(magma_side_t side, magma_trans_t trans, magma_direct_t direct, magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const float *dv, magma_int_t lddv, const float *dt, magma_int_t lddt, float *dc, magma_int_t lddc, float *_dwork, magma_int_t _ldwork, float *_dworkvt, magma_int_t _ldworkvt);

magma_int_t magma_dlarfb_gpu_gemm_v1(magma_side_t side, magma_trans_t trans, magma_direct_t direct, magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const double *dv, magma_int_t lddv, const double *dt, magma_int_t lddt, double *dc, magma_int_t lddc, double *_dwork, magma_int_t _ldwork, double *_dworkvt, magma_int_t _ldworkvt);

magma_int_t magma_clarfb_gpu_gemm_v1(magma_side_t side, magma_trans_t trans, magma_direct_t direct, magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const magmaFloatComplex *dv, magma_int_t lddv, const magmaFloatComplex *dt, magma_int_t lddt, magmaFloatComplex *dc, magma_int_t lddc, magmaFloatComplex *_dwork, magma_int_t _ldwork, magmaFloatComplex *_dworkvt, magma_int_t _ldworkvt);

magma_int_t magma_zlarfb_gpu_gemm_v1(magma_side_t side, magma_trans_t trans, magma_direct_t direct, magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const magmaDoubleComplex *dv, magma_int_t lddv, const magmaDoubleComplex *dt, magma_int_t lddt, magmaDoubleComplex *dc, magma_int_t lddc, magmaDoubleComplex *_dwork, magma_int_t _ldwork, magmaDoubleComplex *_dworkvt, magma_int_t _ldworkvt);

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

void magmablas_strtri_diag_v1(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, const float *da, magma_int_t ldda, float *d_dinva);

void magmablas_dtrtri_diag_v1(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, const double *da, magma_int_t ldda, double *d_dinva);

void magmablas_ctrtri_diag_v1(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, const magmaFloatComplex *da, magma_int_t ldda, magmaFloatComplex *d_dinva);

void magmablas_ztrtri_diag_v1(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, const magmaDoubleComplex *da, magma_int_t ldda, magmaDoubleComplex *d_dinva);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAGMARS_GENERATED_MAGMA_V1_H */
