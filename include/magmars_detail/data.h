/* The variables that the library exports. Include magma_v2.h. */
#ifndef MAGMARS_DETAIL_DATA_H
#define MAGMARS_DETAIL_DATA_H

#ifdef __cplusplus
extern "C" {
#endif

/* The complex ones have that value in both parts. */
extern const float MAGMA_S_NAN, MAGMA_S_INF;
extern const double MAGMA_D_NAN, MAGMA_D_INF;
extern const magmaFloatComplex MAGMA_C_NAN, MAGMA_C_INF;
extern const magmaDoubleComplex MAGMA_Z_NAN, MAGMA_Z_INF;

/* The branch that MAGMA's last SVD took, which its testers print. Here it is always "none". */
extern const char *sgesvd_path, *dgesvd_path, *cgesvd_path, *zgesvd_path;
extern const char *sgesdd_path, *dgesdd_path, *cgesdd_path, *zgesdd_path;

#ifdef __cplusplus
}
#endif

#endif
