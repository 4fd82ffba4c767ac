/* The stand-in's own versions of routines that we export. Preloaded, we leave none to be called. */
#include <stdio.h>
#include <stdlib.h>

#define REPLACED(name)                                          \
    void name(void) {                                           \
        fputs("the stand-in's " #name " was called\n", stderr); \
        exit(1);                                                \
    }

REPLACED(magma_init)
REPLACED(magma_finalize)
REPLACED(magma_malloc)
REPLACED(magma_free_internal)
REPLACED(magma_is_devptr)
REPLACED(magma_queue_create_internal)
REPLACED(magma_queue_destroy_internal)
REPLACED(magma_queue_get_cuda_stream)
REPLACED(magma_queue_get_cublas_handle)
REPLACED(magma_setvector_internal)
REPLACED(magma_getvector_internal)
REPLACED(magma_dgemm)
