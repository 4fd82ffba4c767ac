/* Linked to the stand-in for MAGMA alone. */
#include "stand_in/batched.h"
#include "steps.h"

int main(void) {
    expect("+magma_init");
    CHECK(magma_init() == MAGMA_SUCCESS);
    for (int round = 0; round < 2; round++) {
        magma_queue_t queue = fresh_queue();
        check_products(one_product, 33, 17, 9, 1, queue, "+magma_dgemm");
        check_products(stand_in_dgemm_strided, 3, 2, 4, 5, queue,
                       "-stand_in_dgemm_strided +magma_malloc +magma_dgemm");
        check_products(stand_in_dgemm_strided, 2, 5, 3, 2, queue, "-magma_malloc +magma_dgemm");
        destroy_used_queue(queue);
    }
    return magma_finalize();
}
