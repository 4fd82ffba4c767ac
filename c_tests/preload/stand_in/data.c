/* MAGMA computes its constants as it is loaded. With us preloaded, those stores go to ours. */
#include <math.h>

float MAGMA_S_NAN, MAGMA_S_INF, MAGMA_C_NAN[2], MAGMA_C_INF[2];
double MAGMA_D_NAN, MAGMA_D_INF, MAGMA_Z_NAN[2], MAGMA_Z_INF[2];

__attribute__((constructor)) static void compute_constants(void) {
    MAGMA_D_NAN = MAGMA_S_NAN = NAN;
    MAGMA_D_INF = MAGMA_S_INF = INFINITY;
    for (int part = 0; part < 2; part++) {
        MAGMA_Z_NAN[part] = MAGMA_C_NAN[part] = NAN;
        MAGMA_Z_INF[part] = MAGMA_C_INF[part] = INFINITY;
    }
}
