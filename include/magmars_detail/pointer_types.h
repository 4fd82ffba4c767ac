/* MAGMA's names for pointers to device memory. */
#ifndef MAGMARS_DETAIL_POINTER_TYPES_H
#define MAGMARS_DETAIL_POINTER_TYPES_H

typedef void *magma_ptr;
typedef const void *magma_const_ptr;
typedef magma_int_t *magmaInt_ptr;
typedef const magma_int_t *magmaInt_const_ptr;
typedef magma_index_t *magmaIndex_ptr;
typedef const magma_index_t *magmaIndex_const_ptr;
typedef magma_uindex_t *magmaUIndex_ptr;
typedef const magma_uindex_t *magmaUIndex_const_ptr;
typedef magmaHalf *magmaHalf_ptr;
typedef const magmaHalf *magmaHalf_const_ptr;
typedef float *magmaFloat_ptr;
typedef const float *magmaFloat_const_ptr;
typedef double *magmaDouble_ptr;
typedef const double *magmaDouble_const_ptr;
typedef magmaFloatComplex *magmaFloatComplex_ptr;
typedef const magmaFloatComplex *magmaFloatComplex_const_ptr;
typedef magmaDoubleComplex *magmaDoubleComplex_ptr;
typedef const magmaDoubleComplex *magmaDoubleComplex_const_ptr;

#endif
