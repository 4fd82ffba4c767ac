/* CUDA's types: from its headers where they exist, else stand-ins with the same ABI. */
#ifndef MAGMARS_DETAIL_CUDA_TYPES_H
#define MAGMARS_DETAIL_CUDA_TYPES_H

#include "stream_type.h"

/* A HIP program comes here only through af/cuda.h. */
#ifdef MAGMARS_HIP_PROGRAM
typedef struct CUstream_st *cudaStream_t;
#endif

#ifdef MAGMARS_HAVE_CUDA_HEADERS
#  include <cuda.h>
#  include <cuda_runtime_api.h>
#else
typedef struct CUevent_st *cudaEvent_t;
#endif

#ifdef MAGMARS_HAVE_CUBLAS_HEADERS
/* The legacy cublas.h and cublas_v2.h exclude each other. */
#  ifndef CUBLAS_H_
#    include <cublas_v2.h>
#  endif
#else
typedef struct cublasContext *cublasHandle_t;
typedef enum { CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C } cublasOperation_t;
typedef enum {
    CUBLAS_FILL_MODE_LOWER, CUBLAS_FILL_MODE_UPPER, CUBLAS_FILL_MODE_FULL
} cublasFillMode_t;
typedef enum { CUBLAS_DIAG_NON_UNIT, CUBLAS_DIAG_UNIT } cublasDiagType_t;
typedef enum { CUBLAS_SIDE_LEFT, CUBLAS_SIDE_RIGHT } cublasSideMode_t;
#endif

#ifdef MAGMARS_HAVE_CUSPARSE_HEADERS
#  include <cusparse_v2.h>
#else
typedef struct cusparseContext *cusparseHandle_t;
#endif

#endif
