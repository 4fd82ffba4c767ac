/* C prototypes of the magmaf_* routines that Fortran programs call. */
#ifndef MAGMARS_FORTRAN_H
#define MAGMARS_FORTRAN_H

#include "magma_v2.h"

#include "magmars_generated/magma_fortran.h"

#endif
