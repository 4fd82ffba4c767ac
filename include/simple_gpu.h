/* simple_gpu's gpu_* interface. Streams and BLAS handles are the back end's own, as `void *`. */
#ifndef SIMPLE_GPU_H
#define SIMPLE_GPU_H

#include <stddef.h>
#include <stdint.h>

#include "magmars_generated/simple_gpu.h"

#endif
