/* PSBLAS's CUDA environment routines, for C. Fortran programs use psb_cuda_env_mod.F90. */
#ifndef PSB_CUDA_ENV_H
#define PSB_CUDA_ENV_H

/* For either argument of psb_cuda_init: the launcher's process index, or that index's device. */
#define PSB_CUDA_DEFAULT (-1)

#include "magmars_generated/psblas.h"

#endif
