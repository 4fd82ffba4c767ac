#include "mock_afcuda.h"

struct mock_state mock_afcuda;

/* AF_ERR_DEVICE is a code that libmagmars itself never gives. */
af_err afcu_get_stream(cudaStream_t *stream, int id) {
    if (id != 0) return AF_ERR_DEVICE;
    *stream = mock_afcuda.stream;
    return AF_SUCCESS;
}

af_err afcu_get_native_id(int *nativeid, int id) {
    if (id != 0) return AF_ERR_DEVICE;
    *nativeid = mock_afcuda.native_id;
    return AF_SUCCESS;
}

af_err afcu_set_native_id(int nativeid) {
    if (nativeid < 0) return AF_ERR_DEVICE;
    mock_afcuda.active_native_id = nativeid;
    return AF_SUCCESS;
}

af_err afcu_cublasSetMathMode(cublasMath_t mode) {
    mock_afcuda.mode = mode;
    return AF_SUCCESS;
}
