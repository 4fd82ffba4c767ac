/* The complex types alone: in a CUDA program, CUDA's or stand-ins with the same ABI. */
#ifndef MAGMARS_DETAIL_COMPLEX_TYPES_H
#define MAGMARS_DETAIL_COMPLEX_TYPES_H

#include "../magma_config.h"

#if defined(MAGMARS_HIP_PROGRAM)
/* A HIP build of MAGMA aligns these like std::complex, and programs cast between the two. */
typedef struct { float x, y; } magmaFloatComplex;
typedef struct { double x, y; } magmaDoubleComplex;
#elif defined(MAGMARS_HAVE_CUDA_HEADERS)
#  include <cuComplex.h>
typedef cuFloatComplex magmaFloatComplex;
typedef cuDoubleComplex magmaDoubleComplex;
#else
typedef struct __attribute__((aligned(8))) magmars_float2 { float x, y; } magmaFloatComplex;
typedef struct __attribute__((aligned(16))) magmars_double2 { double x, y; } magmaDoubleComplex;
#endif

#endif
