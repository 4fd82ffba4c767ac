/* A mock with the shape of ArrayFire's header: no guard macro, and an unnamed enum. */
#pragma once
#define NEIGHBOUR_ARRAYFIRE
typedef enum { AF_SUCCESS = 0, AF_ERR_ARG = 202 } af_err;
