/* The v1 copies, which run on the thread's current queue. */
#ifndef MAGMARS_DETAIL_COPIES_V1_H
#define MAGMARS_DETAIL_COPIES_V1_H

#define MAGMARS_VECTOR_COPY_V1(TYPED, UNTYPED, T) \
    static inline void TYPED(magma_int_t n, const T *src, magma_int_t src_inc, T *dst, \
                             magma_int_t dst_inc, MAGMARS_CALLER_PARAMS) { \
        UNTYPED(n, sizeof(T), src, src_inc, dst, dst_inc, func, file, line); \
    }
#define MAGMARS_MATRIX_COPY_V1(TYPED, UNTYPED, T) \
    static inline void TYPED(magma_int_t m, magma_int_t n, const T *src, magma_int_t src_ld, \
                             T *dst, magma_int_t dst_ld, MAGMARS_CALLER_PARAMS) { \
        UNTYPED(m, n, sizeof(T), src, src_ld, dst, dst_ld, func, file, line); \
    }
#define MAGMARS_COPIES_V1(PREFIX, T) \
    MAGMARS_EACH_DIRECTION(MAGMARS_VECTOR_COPY_V1, PREFIX, vector_v1_internal, T) \
    MAGMARS_EACH_DIRECTION(MAGMARS_MATRIX_COPY_V1, PREFIX, matrix_v1_internal, T)

MAGMARS_EACH_ELEMENT_TYPE(MAGMARS_COPIES_V1)

#define magma_setvector_v1(...) magma_setvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_getvector_v1(...) magma_getvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_copyvector_v1(...) magma_copyvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_setmatrix_v1(...) magma_setmatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_getmatrix_v1(...) magma_getmatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_copymatrix_v1(...) magma_copymatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)

#define magma_ssetvector_v1(...) magma_ssetvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_sgetvector_v1(...) magma_sgetvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_scopyvector_v1(...) magma_scopyvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_ssetmatrix_v1(...) magma_ssetmatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_sgetmatrix_v1(...) magma_sgetmatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_scopymatrix_v1(...) magma_scopymatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)

#define magma_dsetvector_v1(...) magma_dsetvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dgetvector_v1(...) magma_dgetvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dcopyvector_v1(...) magma_dcopyvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dsetmatrix_v1(...) magma_dsetmatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dgetmatrix_v1(...) magma_dgetmatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dcopymatrix_v1(...) magma_dcopymatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)

#define magma_csetvector_v1(...) magma_csetvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_cgetvector_v1(...) magma_cgetvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_ccopyvector_v1(...) magma_ccopyvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_csetmatrix_v1(...) magma_csetmatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_cgetmatrix_v1(...) magma_cgetmatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_ccopymatrix_v1(...) magma_ccopymatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)

#define magma_zsetvector_v1(...) magma_zsetvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zgetvector_v1(...) magma_zgetvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zcopyvector_v1(...) magma_zcopyvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zsetmatrix_v1(...) magma_zsetmatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zgetmatrix_v1(...) magma_zgetmatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zcopymatrix_v1(...) magma_zcopymatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)

#define magma_isetvector_v1(...) magma_isetvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_igetvector_v1(...) magma_igetvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_icopyvector_v1(...) magma_icopyvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_isetmatrix_v1(...) magma_isetmatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_igetmatrix_v1(...) magma_igetmatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_icopymatrix_v1(...) magma_icopymatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)

#define magma_index_setvector_v1(...) magma_index_setvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_getvector_v1(...) magma_index_getvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_copyvector_v1(...) \
    magma_index_copyvector_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_setmatrix_v1(...) magma_index_setmatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_getmatrix_v1(...) magma_index_getmatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_copymatrix_v1(...) \
    magma_index_copymatrix_v1_internal(__VA_ARGS__, MAGMARS_CALLER)

#endif
