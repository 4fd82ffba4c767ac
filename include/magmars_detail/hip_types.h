/* HIP's types: from its headers where they exist, else stand-ins with the same ABI.
 * A CUDA program comes here only through magmars_hip.h, and keeps any that it has included. */
#ifndef MAGMARS_DETAIL_HIP_TYPES_H
#define MAGMARS_DETAIL_HIP_TYPES_H

#include "stream_type.h"

#if defined(MAGMARS_HAVE_HIP_HEADERS)
#  include <hip/hip_runtime.h>
#elif !defined(HIP_INCLUDE_HIP_HIP_RUNTIME_API_H)
#  ifndef MAGMARS_HIP_PROGRAM
typedef struct ihipStream_t *hipStream_t;
#  endif
typedef struct ihipEvent_t *hipEvent_t;
#endif

#if defined(MAGMARS_HAVE_HIPBLAS_HEADERS)
#  include <hipblas/hipblas.h>
#elif !defined(HIPBLAS_H)
typedef void *hipblasHandle_t;
typedef enum { HIPBLAS_OP_N = 111, HIPBLAS_OP_T, HIPBLAS_OP_C } hipblasOperation_t;
typedef enum {
    HIPBLAS_FILL_MODE_UPPER = 121, HIPBLAS_FILL_MODE_LOWER, HIPBLAS_FILL_MODE_FULL
} hipblasFillMode_t;
typedef enum { HIPBLAS_DIAG_NON_UNIT = 131, HIPBLAS_DIAG_UNIT } hipblasDiagType_t;
typedef enum { HIPBLAS_SIDE_LEFT = 141, HIPBLAS_SIDE_RIGHT, HIPBLAS_SIDE_BOTH } hipblasSideMode_t;
#endif

#if defined(MAGMARS_HAVE_HIPSPARSE_HEADERS)
#  include <hipsparse/hipsparse.h>
#elif !defined(HIPSPARSE_H)
typedef void *hipsparseHandle_t;
#endif

#endif
