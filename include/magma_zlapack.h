/* The host's BLAS and LAPACK in complex double precision. */
#ifndef MAGMA_ZLAPACK_H
#define MAGMA_ZLAPACK_H

#include "magma_mangling.h"
#include "magma_v2.h"

#include "magmars_generated/lapack_z.h"

#endif
