/* Copies between host and device, for each element type. */
#ifndef MAGMARS_DETAIL_COPIES_H
#define MAGMARS_DETAIL_COPIES_H

/* Defines TYPED, which is UNTYPED with the element size filled in. */
#define MAGMARS_VECTOR_COPY(TYPED, UNTYPED, T) \
    static inline void TYPED(magma_int_t n, const T *src, magma_int_t src_inc, T *dst, \
                             magma_int_t dst_inc, magma_queue_t queue, MAGMARS_CALLER_PARAMS) { \
        UNTYPED(n, sizeof(T), src, src_inc, dst, dst_inc, queue, func, file, line); \
    }
#define MAGMARS_MATRIX_COPY(TYPED, UNTYPED, T) \
    static inline void TYPED(magma_int_t m, magma_int_t n, const T *src, magma_int_t src_ld, \
                             T *dst, magma_int_t dst_ld, magma_queue_t queue, \
                             MAGMARS_CALLER_PARAMS) { \
        UNTYPED(m, n, sizeof(T), src, src_ld, dst, dst_ld, queue, func, file, line); \
    }
#define MAGMARS_EACH_DIRECTION(DEFINE, PREFIX, SUFFIX, T) \
    DEFINE(PREFIX##set##SUFFIX, magma_set##SUFFIX, T) \
    DEFINE(PREFIX##get##SUFFIX, magma_get##SUFFIX, T) \
    DEFINE(PREFIX##copy##SUFFIX, magma_copy##SUFFIX, T)
#define MAGMARS_VECTOR_COPIES(PREFIX, T) \
    MAGMARS_EACH_DIRECTION(MAGMARS_VECTOR_COPY, PREFIX, vector_internal, T) \
    MAGMARS_EACH_DIRECTION(MAGMARS_VECTOR_COPY, PREFIX, vector_async_internal, T)
#define MAGMARS_MATRIX_COPIES(PREFIX, T) \
    MAGMARS_EACH_DIRECTION(MAGMARS_MATRIX_COPY, PREFIX, matrix_internal, T) \
    MAGMARS_EACH_DIRECTION(MAGMARS_MATRIX_COPY, PREFIX, matrix_async_internal, T)

MAGMARS_EACH_ELEMENT_TYPE(MAGMARS_VECTOR_COPIES)
MAGMARS_EACH_ELEMENT_TYPE(MAGMARS_MATRIX_COPIES)
MAGMARS_VECTOR_COPIES(magma_uindex_, magma_uindex_t)

#define magma_setvector(...) magma_setvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_getvector(...) magma_getvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_copyvector(...) magma_copyvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_setmatrix(...) magma_setmatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_getmatrix(...) magma_getmatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_copymatrix(...) magma_copymatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_setvector_async(...) magma_setvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_getvector_async(...) magma_getvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_copyvector_async(...) magma_copyvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_setmatrix_async(...) magma_setmatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_getmatrix_async(...) magma_getmatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_copymatrix_async(...) magma_copymatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)

#define magma_ssetvector(...) magma_ssetvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_sgetvector(...) magma_sgetvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_scopyvector(...) magma_scopyvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_ssetmatrix(...) magma_ssetmatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_sgetmatrix(...) magma_sgetmatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_scopymatrix(...) magma_scopymatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_ssetvector_async(...) magma_ssetvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_sgetvector_async(...) magma_sgetvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_scopyvector_async(...) magma_scopyvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_ssetmatrix_async(...) magma_ssetmatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_sgetmatrix_async(...) magma_sgetmatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_scopymatrix_async(...) magma_scopymatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)

#define magma_dsetvector(...) magma_dsetvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dgetvector(...) magma_dgetvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dcopyvector(...) magma_dcopyvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dsetmatrix(...) magma_dsetmatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dgetmatrix(...) magma_dgetmatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dcopymatrix(...) magma_dcopymatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dsetvector_async(...) magma_dsetvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dgetvector_async(...) magma_dgetvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dcopyvector_async(...) magma_dcopyvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dsetmatrix_async(...) magma_dsetmatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dgetmatrix_async(...) magma_dgetmatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_dcopymatrix_async(...) magma_dcopymatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)

#define magma_csetvector(...) magma_csetvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_cgetvector(...) magma_cgetvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_ccopyvector(...) magma_ccopyvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_csetmatrix(...) magma_csetmatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_cgetmatrix(...) magma_cgetmatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_ccopymatrix(...) magma_ccopymatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_csetvector_async(...) magma_csetvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_cgetvector_async(...) magma_cgetvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_ccopyvector_async(...) magma_ccopyvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_csetmatrix_async(...) magma_csetmatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_cgetmatrix_async(...) magma_cgetmatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_ccopymatrix_async(...) magma_ccopymatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)

#define magma_zsetvector(...) magma_zsetvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zgetvector(...) magma_zgetvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zcopyvector(...) magma_zcopyvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zsetmatrix(...) magma_zsetmatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zgetmatrix(...) magma_zgetmatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zcopymatrix(...) magma_zcopymatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zsetvector_async(...) magma_zsetvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zgetvector_async(...) magma_zgetvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zcopyvector_async(...) magma_zcopyvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zsetmatrix_async(...) magma_zsetmatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zgetmatrix_async(...) magma_zgetmatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_zcopymatrix_async(...) magma_zcopymatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)

#define magma_isetvector(...) magma_isetvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_igetvector(...) magma_igetvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_icopyvector(...) magma_icopyvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_isetmatrix(...) magma_isetmatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_igetmatrix(...) magma_igetmatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_icopymatrix(...) magma_icopymatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_isetvector_async(...) magma_isetvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_igetvector_async(...) magma_igetvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_icopyvector_async(...) magma_icopyvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_isetmatrix_async(...) magma_isetmatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_igetmatrix_async(...) magma_igetmatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_icopymatrix_async(...) magma_icopymatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)

#define magma_index_setvector(...) magma_index_setvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_getvector(...) magma_index_getvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_copyvector(...) magma_index_copyvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_setmatrix(...) magma_index_setmatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_getmatrix(...) magma_index_getmatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_copymatrix(...) magma_index_copymatrix_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_setvector_async(...) \
    magma_index_setvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_getvector_async(...) \
    magma_index_getvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_copyvector_async(...) \
    magma_index_copyvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_setmatrix_async(...) \
    magma_index_setmatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_getmatrix_async(...) \
    magma_index_getmatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_index_copymatrix_async(...) \
    magma_index_copymatrix_async_internal(__VA_ARGS__, MAGMARS_CALLER)

#define magma_uindex_setvector(...) magma_uindex_setvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_uindex_getvector(...) magma_uindex_getvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_uindex_copyvector(...) magma_uindex_copyvector_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_uindex_setvector_async(...) \
    magma_uindex_setvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_uindex_getvector_async(...) \
    magma_uindex_getvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_uindex_copyvector_async(...) \
    magma_uindex_copyvector_async_internal(__VA_ARGS__, MAGMARS_CALLER)

#endif
