/* One header declares the whole v1 interface. */
#include "magmablas_v1.h"
