/* MAGMA computes its constants as it is loaded. With us preloaded, those stores go to ours. */
#include <math.h>
#include <stdint.h>
#include <stdlib.h>

float MAGMA_S_NAN, MAGMA_S_INF;
double MAGMA_D_NAN, MAGMA_D_INF;
__attribute__((aligned(8))) float MAGMA_C_NAN[2], MAGMA_C_INF[2];
__attribute__((aligned(16))) double MAGMA_Z_NAN[2], MAGMA_Z_INF[2];

/* MAGMA stores both parts with one instruction. `volatile` hides the declared alignment. */
static void require_alignment(void *volatile address, size_t bytes) {
    if ((uintptr_t)address % bytes != 0) abort();
}

__attribute__((constructor)) static void compute_constants(void) {
    require_alignment(MAGMA_C_NAN, 8), require_alignment(MAGMA_C_INF, 8);
    require_alignment(MAGMA_Z_NAN, 16), require_alignment(MAGMA_Z_INF, 16);
    MAGMA_D_NAN = MAGMA_S_NAN = NAN;
    MAGMA_D_INF = MAGMA_S_INF = INFINITY;
    for (int part = 0; part < 2; part++) {
        MAGMA_Z_NAN[part] = MAGMA_C_NAN[part] = NAN;
        MAGMA_Z_INF[part] = MAGMA_C_INF[part] = INFINITY;
    }
}
