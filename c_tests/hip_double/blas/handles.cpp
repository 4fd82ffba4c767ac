// hipBLAS's handles and their settings.
#include "blas/exports.hpp"

using namespace hip_double;
using Hipblas = Library<hipblasStatus_t>;

template <>
hipblasStatus_t hip_double::status_of(Flaw flaw) {
    constexpr hipblasStatus_t statuses[] = {
        HIPBLAS_STATUS_NOT_INITIALIZED, HIPBLAS_STATUS_INVALID_VALUE, HIPBLAS_STATUS_INVALID_ENUM,
        HIPBLAS_STATUS_NOT_SUPPORTED, HIPBLAS_STATUS_INTERNAL_ERROR};
    return statuses[int(flaw)];
}

const char* hipblasStatusToString(hipblasStatus_t status) {
#define NAMED(name) \
    case name:      \
        return #name;
    switch (status) {
        NAMED(HIPBLAS_STATUS_SUCCESS)
        NAMED(HIPBLAS_STATUS_NOT_INITIALIZED)
        NAMED(HIPBLAS_STATUS_INVALID_VALUE)
        NAMED(HIPBLAS_STATUS_INVALID_ENUM)
        NAMED(HIPBLAS_STATUS_NOT_SUPPORTED)
        NAMED(HIPBLAS_STATUS_INTERNAL_ERROR)
        default:
            return "a status that the double never returns";
    }
}

hipblasStatus_t hipblasCreate(hipblasHandle_t* handle) { return Hipblas::create(handle); }

hipblasStatus_t hipblasDestroy(hipblasHandle_t handle) { return Hipblas::destroy(handle); }

hipblasStatus_t hipblasSetStream(hipblasHandle_t handle, hipStream_t stream) {
    return Hipblas::set_stream(handle, stream);
}

hipblasStatus_t hipblasGetStream(hipblasHandle_t handle, hipStream_t* stream) {
    return Hipblas::get_stream(handle, stream);
}

hipblasStatus_t hipblasSetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t mode) {
    static_assert(HIPBLAS_POINTER_MODE_HOST == 0 && HIPBLAS_POINTER_MODE_DEVICE == 1);
    return Hipblas::set_pointer_mode(handle, mode);
}

hipblasStatus_t hipblasGetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t* mode) {
    return Hipblas::get_pointer_mode(handle, mode);
}

hipblasStatus_t hipblasSetMathMode(hipblasHandle_t handle, hipblasMath_t mode) {
    return Hipblas::answer(__func__, [&] {
        require(mode == HIPBLAS_DEFAULT_MATH || mode == HIPBLAS_XF32_XDL_MATH,
                "rocBLAS has no such math mode", Flaw::unsupported);
        Hipblas::find(handle).rounds_products = mode == HIPBLAS_XF32_XDL_MATH;
    });
}

hipblasStatus_t hipblasGetMathMode(hipblasHandle_t handle, hipblasMath_t* mode) {
    return Hipblas::answer(__func__, [&] {
        *mode =
            Hipblas::find(handle).rounds_products ? HIPBLAS_XF32_XDL_MATH : HIPBLAS_DEFAULT_MATH;
    });
}

hipblasStatus_t hipblasSetAtomicsMode(hipblasHandle_t handle, hipblasAtomicsMode_t mode) {
    return Hipblas::answer(__func__, [&] {
        require(mode == HIPBLAS_ATOMICS_ALLOWED || mode == HIPBLAS_ATOMICS_NOT_ALLOWED,
                "that is no atomics mode", Flaw::enumerator);
        Hipblas::find(handle).allows_atomics = mode == HIPBLAS_ATOMICS_ALLOWED;
    });
}

hipblasStatus_t hipblasGetAtomicsMode(hipblasHandle_t handle, hipblasAtomicsMode_t* mode) {
    return Hipblas::answer(__func__, [&] {
        const bool allows = Hipblas::find(handle).allows_atomics;
        *mode = allows ? HIPBLAS_ATOMICS_ALLOWED : HIPBLAS_ATOMICS_NOT_ALLOWED;
    });
}
