/* Treats a queue as a real MAGMA's batched routines do, and builds on routines that we replace. */
#include "batched.h"

#include "../../standalone/check.h"
#include "../queue_layout.h"

void stand_in_dgemm_strided(int m, int n, int k, double *a, double *b, double *c, int count,
                            magma_queue_t queue) {
    queue_layout *fields = (queue_layout *)queue;
    const int chunk = fields->batch_chunk;
    CHECK(count <= chunk);
    if (!fields->allocation) {
        void *allocation;
        CHECK(magma_malloc(&allocation, 3 * sizeof(double *) * chunk) == MAGMA_SUCCESS);
        fields->allocation = allocation;
        for (int i = 0; i < 3; i++) fields->operands[i] = fields->allocation + i * chunk;
    }
    for (int item = 0; item < count; item++) {
        double *sent[3] = {a + item * m * k, b + item * k * n, c + item * m * n}, *stored[3];
        for (int i = 0; i < 3; i++) {
            magma_setvector(1, sizeof *sent, &sent[i], 1, fields->operands[i] + item, 1, queue);
            magma_getvector(1, sizeof *sent, fields->operands[i] + item, 1, &stored[i], 1, queue);
        }
        magma_dgemm(MagmaNoTrans, MagmaNoTrans, m, n, k, 1, stored[0], m, stored[1], k, 0,
                    stored[2], m, queue);
    }
}
