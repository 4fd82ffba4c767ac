/* The types that need no vendor header. */
#ifndef MAGMARS_DETAIL_BASE_TYPES_H
#define MAGMARS_DETAIL_BASE_TYPES_H

#include <stddef.h>
#include <stdint.h>

#if defined(MAGMA_ILP64) || defined(MKL_ILP64)
#  error "magmars has a 32-bit magma_int_t: build without MAGMA_ILP64 and MKL_ILP64"
#endif

typedef int magma_int_t;
typedef int magma_index_t;
typedef unsigned int magma_uindex_t;
typedef magma_int_t magma_device_t;
typedef double real_Double_t;
typedef struct magma_queue *magma_queue_t;

#endif
