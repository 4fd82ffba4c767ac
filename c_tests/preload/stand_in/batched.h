#ifndef STAND_IN_BATCHED_H
#define STAND_IN_BATCHED_H

#include <magma_v2.h>

/* The name is not MAGMA's, so that libmagmars never exports it. */
void stand_in_dgemm_strided(int m, int n, int k, double *a, double *b, double *c, int count,
                            magma_queue_t queue);

#endif
