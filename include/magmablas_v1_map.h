/* Gives the plain names to the v1 calls, which take no queue. */
#ifndef MAGMABLAS_V1_MAP_H
#define MAGMABLAS_V1_MAP_H

#include "magmablas_v1.h"

#include "magmars_generated/magma_v1_map.h"

#undef magma_queue_create
#define magma_queue_create magma_queue_create_v1

#undef magma_setvector
#define magma_setvector magma_setvector_v1
#undef magma_getvector
#define magma_getvector magma_getvector_v1
#undef magma_copyvector
#define magma_copyvector magma_copyvector_v1
#undef magma_setmatrix
#define magma_setmatrix magma_setmatrix_v1
#undef magma_getmatrix
#define magma_getmatrix magma_getmatrix_v1
#undef magma_copymatrix
#define magma_copymatrix magma_copymatrix_v1

#undef magma_ssetvector
#define magma_ssetvector magma_ssetvector_v1
#undef magma_sgetvector
#define magma_sgetvector magma_sgetvector_v1
#undef magma_scopyvector
#define magma_scopyvector magma_scopyvector_v1
#undef magma_ssetmatrix
#define magma_ssetmatrix magma_ssetmatrix_v1
#undef magma_sgetmatrix
#define magma_sgetmatrix magma_sgetmatrix_v1
#undef magma_scopymatrix
#define magma_scopymatrix magma_scopymatrix_v1

#undef magma_dsetvector
#define magma_dsetvector magma_dsetvector_v1
#undef magma_dgetvector
#define magma_dgetvector magma_dgetvector_v1
#undef magma_dcopyvector
#define magma_dcopyvector magma_dcopyvector_v1
#undef magma_dsetmatrix
#define magma_dsetmatrix magma_dsetmatrix_v1
#undef magma_dgetmatrix
#define magma_dgetmatrix magma_dgetmatrix_v1
#undef magma_dcopymatrix
#define magma_dcopymatrix magma_dcopymatrix_v1

#undef magma_csetvector
#define magma_csetvector magma_csetvector_v1
#undef magma_cgetvector
#define magma_cgetvector magma_cgetvector_v1
#undef magma_ccopyvector
#define magma_ccopyvector magma_ccopyvector_v1
#undef magma_csetmatrix
#define magma_csetmatrix magma_csetmatrix_v1
#undef magma_cgetmatrix
#define magma_cgetmatrix magma_cgetmatrix_v1
#undef magma_ccopymatrix
#define magma_ccopymatrix magma_ccopymatrix_v1

#undef magma_zsetvector
#define magma_zsetvector magma_zsetvector_v1
#undef magma_zgetvector
#define magma_zgetvector magma_zgetvector_v1
#undef magma_zcopyvector
#define magma_zcopyvector magma_zcopyvector_v1
#undef magma_zsetmatrix
#define magma_zsetmatrix magma_zsetmatrix_v1
#undef magma_zgetmatrix
#define magma_zgetmatrix magma_zgetmatrix_v1
#undef magma_zcopymatrix
#define magma_zcopymatrix magma_zcopymatrix_v1

#undef magma_isetvector
#define magma_isetvector magma_isetvector_v1
#undef magma_igetvector
#define magma_igetvector magma_igetvector_v1
#undef magma_icopyvector
#define magma_icopyvector magma_icopyvector_v1
#undef magma_isetmatrix
#define magma_isetmatrix magma_isetmatrix_v1
#undef magma_igetmatrix
#define magma_igetmatrix magma_igetmatrix_v1
#undef magma_icopymatrix
#define magma_icopymatrix magma_icopymatrix_v1

#undef magma_index_setvector
#define magma_index_setvector magma_index_setvector_v1
#undef magma_index_getvector
#define magma_index_getvector magma_index_getvector_v1
#undef magma_index_copyvector
#define magma_index_copyvector magma_index_copyvector_v1
#undef magma_index_setmatrix
#define magma_index_setmatrix magma_index_setmatrix_v1
#undef magma_index_getmatrix
#define magma_index_getmatrix magma_index_getmatrix_v1
#undef magma_index_copymatrix
#define magma_index_copymatrix magma_index_copymatrix_v1

#endif
