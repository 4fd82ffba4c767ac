/* One header declares the whole MAGMA interface. */
#include "magma_v2.h"
