/* MAGMA's v1 calls under their *_v1 names. They run on the thread's current queue. */
#ifndef MAGMABLAS_V1_H
#define MAGMABLAS_V1_H

#ifdef MAGMA_NO_V1
#  error "MAGMA_NO_V1 rules out the v1 interface: include magma_v2.h instead"
#endif

#include "magma_v2.h"

#include "magmars_generated/magma_v1.h"

#include "magmars_detail/copies_v1.h"

#define magma_queue_create_v1(...) magma_queue_create_v1_internal(__VA_ARGS__, MAGMARS_CALLER)

#define MagmaUpperLower MagmaFull
#define MagmaUpperLowerStr MagmaFullStr
#define MAGMA_S_CNJG(a) MAGMA_S_CONJ(a)
#define MAGMA_D_CNJG(a) MAGMA_D_CONJ(a)
#define MAGMA_C_CNJG(a) MAGMA_C_CONJ(a)
#define MAGMA_Z_CNJG(a) MAGMA_Z_CONJ(a)

#endif
