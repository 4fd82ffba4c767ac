/* The complex types alone: CUDA's where its headers exist, else stand-ins with the same ABI. */
#ifndef MAGMARS_DETAIL_COMPLEX_TYPES_H
#define MAGMARS_DETAIL_COMPLEX_TYPES_H

#include "../magma_config.h"

#ifdef MAGMARS_HAVE_CUDA_HEADERS
#  include <cuComplex.h>
typedef cuFloatComplex magmaFloatComplex;
typedef cuDoubleComplex magmaDoubleComplex;
#else
typedef struct __attribute__((aligned(8))) magmars_float2 { float x, y; } magmaFloatComplex;
typedef struct __attribute__((aligned(16))) magmars_double2 { double x, y; } magmaDoubleComplex;
#endif

#endif
