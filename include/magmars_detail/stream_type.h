/* The vendor's stream alone. Unlike vendor_types.h, it leaves the choice of cuBLAS header open. */
#ifndef MAGMARS_DETAIL_STREAM_TYPE_H
#define MAGMARS_DETAIL_STREAM_TYPE_H

#include "../magma_config.h"

#if defined(MAGMARS_HAVE_HIP_HEADERS)
#  include <hip/hip_runtime_api.h>
#elif defined(MAGMARS_HIP_PROGRAM)
typedef struct ihipStream_t *hipStream_t;
#elif defined(MAGMARS_HAVE_CUDA_HEADERS)
#  include <cuda_runtime_api.h>
#else
typedef struct CUstream_st *cudaStream_t;
#endif

#ifdef MAGMARS_HIP_PROGRAM
typedef hipStream_t magmars_stream_t;
#else
typedef cudaStream_t magmars_stream_t;
#endif

#endif
