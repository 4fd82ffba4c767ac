/* The host's BLAS and LAPACK in complex single precision. */
#ifndef MAGMA_CLAPACK_H
#define MAGMA_CLAPACK_H

#include "magma_mangling.h"
#include "magma_v2.h"

#include "magmars_generated/lapack_c.h"

#endif
