/* The host's BLAS and LAPACK, as blasf77_* and lapackf77_*. A program that calls them links them
 * itself: libmagmars has neither. */
#ifndef MAGMA_LAPACK_H
#define MAGMA_LAPACK_H

#include "magma_clapack.h"
#include "magma_dlapack.h"
#include "magma_slapack.h"
#include "magma_zlapack.h"

#include "magmars_generated/lapack_common.h"

#endif
