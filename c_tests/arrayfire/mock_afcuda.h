/* What the mock libafcuda answers with, and what it was last told. Its only id is 0. */
#ifndef MOCK_AFCUDA_H
#define MOCK_AFCUDA_H

#include <af/cuda.h>

struct mock_state {
    cudaStream_t stream;
    int native_id, active_native_id;
    cublasMath_t mode;
};

#endif
