/* MAGMA's v1 interface, whose calls take no queue. New programs include magma_v2.h. */
#ifndef MAGMA_H
#define MAGMA_H

#include "magma_config.h"

/* v1 programs expect the legacy cuBLAS interface, unless they have chosen the other. */
#if defined(MAGMARS_HAVE_CUBLAS_HEADERS) && !defined(CUBLAS_V2_H_)
#  include <cublas.h>
#endif

#include "magmablas_v1_map.h"

#undef MAGMA_API
#define MAGMA_API 1

#endif
