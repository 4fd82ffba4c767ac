/* ArrayFire's CUDA functions. It needs neither ArrayFire's headers nor CUDA's. */
#ifndef MAGMARS_AF_CUDA_H
#define MAGMARS_AF_CUDA_H

#include "../magmars_detail/arrayfire_errors.h"
#include "../magmars_detail/cuda_types.h"
#include "../magmars_detail/vendor_types.h"

#ifndef MAGMARS_HAVE_CUBLAS_HEADERS
typedef enum {
    CUBLAS_DEFAULT_MATH = 0,
    CUBLAS_TENSOR_OP_MATH = 1,
    CUBLAS_PEDANTIC_MATH = 2,
    CUBLAS_TF32_TENSOR_OP_MATH = 3,
    CUBLAS_FP32_EMULATED_BF16X9_MATH = 4,
    CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16
} cublasMath_t;
#endif

#include "../magmars_generated/arrayfire.h"

#ifdef __cplusplus
/* These are static, as ArrayFire's are: two files of a program may see different exceptions. */
namespace afcu {

static inline void magmars_require(af_err code, const char *message, unsigned line) {
    if (code != AF_SUCCESS) throw af::exception(message, __FILE__, line, code);
}

static inline cudaStream_t getStream(int id) {
    cudaStream_t stream = cudaStream_t();
    magmars_require(afcu_get_stream(&stream, id), "afcu::getStream failed", __LINE__);
    return stream;
}

static inline int getNativeId(int id) {
    int native = -1;
    magmars_require(afcu_get_native_id(&native, id), "afcu::getNativeId failed", __LINE__);
    return native;
}

static inline void setNativeId(int nativeId) {
    magmars_require(afcu_set_native_id(nativeId), "afcu::setNativeId failed", __LINE__);
}

}  /* namespace afcu */
#endif

#endif
