/* MAGMA 2.9.0's interface, as libmagmars implements it. */
#ifndef MAGMA_V2_H
#define MAGMA_V2_H

#define MAGMA_API 2
#define MAGMA_VERSION_MAJOR 2
#define MAGMA_VERSION_MINOR 9
#define MAGMA_VERSION_MICRO 0
#define MAGMA_VERSION_STAGE ""

#define MagmaMaxGPUs 8
#define MagmaMaxAccelerators 8
#define MagmaMaxSubs 16
#define MagmaBigTileSize 1000000

#define MAGMA_DEPRECATE(message) __attribute__((deprecated(message)))

/* Programs rely on MAGMA's headers for assert. */
#include <assert.h>

#include "magmars_detail/base_types.h"
#include "magmars_detail/error_codes.h"
#include "magmars_detail/options.h"
#include "magmars_detail/solver_options.h"
#include "magmars_detail/vendor_types.h"

#include "magmars_detail/data.h"
#include "magmars_detail/pointer_types.h"
#include "magmars_detail/scalars.h"
#include "magmars_generated/magma.h"

/* The *_internal routines take the call's place, which their messages name. */
#define MAGMARS_CALLER __func__, __FILE__, __LINE__
#define MAGMARS_CALLER_PARAMS const char *func, const char *file, int line

#define MAGMARS_EACH_ELEMENT_TYPE(DEFINE) \
    DEFINE(magma_s, float) \
    DEFINE(magma_d, double) \
    DEFINE(magma_c, magmaFloatComplex) \
    DEFINE(magma_z, magmaDoubleComplex) \
    DEFINE(magma_i, magma_int_t) \
    DEFINE(magma_index_, magma_index_t)

#include "magmars_detail/copies.h"
#include "magmars_detail/memory.h"
#include "magmars_detail/option_letters.h"

#define magma_queue_create(...) magma_queue_create_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_queue_destroy(...) magma_queue_destroy_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_queue_sync(...) magma_queue_sync_internal(__VA_ARGS__, MAGMARS_CALLER)

#ifdef MAGMARS_HIP_PROGRAM
#  include "magmars_hip.h"
#else
#  include "magmars_generated/magma_cuda.h"
#  define magma_queue_create_from_cuda(...) \
      magma_queue_create_from_cuda_internal(__VA_ARGS__, MAGMARS_CALLER)
#endif

/* The sum is 64-bit because it can pass INT_MAX when the quotient does not. */
MAGMARS_INLINE magma_int_t magma_ceildiv(magma_int_t x, magma_int_t y) {
    return (magma_int_t)(((int64_t)x + y - 1) / y);
}

MAGMARS_INLINE magma_int_t magma_roundup(magma_int_t x, magma_int_t y) {
    return y * magma_ceildiv(x, y);
}

#endif
