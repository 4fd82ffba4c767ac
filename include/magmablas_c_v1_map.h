/* One header maps the whole v1 interface. */
#include "magmablas_v1_map.h"
