/* cudaStream_t alone. Unlike vendor_types.h, it leaves the choice of cuBLAS header open. */
#ifndef MAGMARS_DETAIL_STREAM_TYPE_H
#define MAGMARS_DETAIL_STREAM_TYPE_H

#include "../magma_config.h"

#ifdef MAGMARS_HAVE_CUDA_HEADERS
#  include <cuda_runtime_api.h>
#else
typedef struct CUstream_st *cudaStream_t;
#endif

#endif
