/* The host's BLAS and LAPACK in real single precision. */
#ifndef MAGMA_SLAPACK_H
#define MAGMA_SLAPACK_H

#include "magma_mangling.h"
#include "magma_v2.h"

#include "magmars_generated/lapack_s.h"

#endif
