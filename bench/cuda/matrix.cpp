#include "cuda/matrix.h"

namespace bench {

cublasHandle_t checker() {
    // Never destroyed: CUDA may have shut down by the time static objects are.
    static const auto* handle = new BlasHandle(BlasHandle::from_vendor());
    return *handle;
}

}  // namespace bench
