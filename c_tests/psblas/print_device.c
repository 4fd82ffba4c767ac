/* Prints "rank:device", for mpirun.sh. It does not link MPI. */
#include <stdio.h>
#include <stdlib.h>

#include <psb_cuda_env.h>

int main(void) {
    const char *rank = getenv("OMPI_COMM_WORLD_RANK");
    psb_cuda_init(PSB_CUDA_DEFAULT, PSB_CUDA_DEFAULT);
    printf("%s:%d\n", rank ? rank : "none", psb_cuda_getDevice());
    psb_cuda_exit();
    return 0;
}
