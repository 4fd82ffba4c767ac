/* For programs that include this name. It declares no host BLAS or LAPACK prototypes. */
#include "magma_v2.h"
