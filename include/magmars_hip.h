/* The routines that only a HIP build of MAGMA has. A HIP program gets them from magma_v2.h; a CUDA
 * program that serves both vendors includes this too, after any of HIP's headers. */
#ifndef MAGMARS_HIP_H
#define MAGMARS_HIP_H

#include "magma_v2.h"
#include "magmars_detail/hip_types.h"
#include "magmars_generated/magma_hip.h"

#define magma_queue_create_from_hip(...) \
    magma_queue_create_from_hip_internal(__VA_ARGS__, MAGMARS_CALLER)

#endif
