/* The types of the program's vendor, and those of MAGMA's that depend on them. */
#ifndef MAGMARS_DETAIL_VENDOR_TYPES_H
#define MAGMARS_DETAIL_VENDOR_TYPES_H

#include "../magma_config.h"
#include "complex_types.h"

#ifdef MAGMARS_HIP_PROGRAM
#  include "hip_types.h"
typedef hipEvent_t magma_event_t;
#else
#  include "cuda_types.h"
typedef cudaEvent_t magma_event_t;
#endif

#if defined(MAGMARS_HAVE_HIP_HEADERS) && defined(__cplusplus)
#  include <hip/hip_fp16.h>
typedef __half magmaHalf;
#elif defined(MAGMARS_HAVE_CUBLAS_HEADERS) && defined(__cplusplus)
#  include <cuda_fp16.h>
typedef __half magmaHalf;
#else
typedef short magmaHalf;
#endif

#if defined(__CUDACC__) || defined(__HIPCC__)
#  define MAGMARS_INLINE __host__ __device__ static inline
#else
#  define MAGMARS_INLINE static inline
#endif

#endif
