/* The host's BLAS and LAPACK in real double precision. */
#ifndef MAGMA_DLAPACK_H
#define MAGMA_DLAPACK_H

#include "magma_mangling.h"
#include "magma_v2.h"

#include "magmars_generated/lapack_d.h"

#endif
