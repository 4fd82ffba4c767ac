// hipSPARSE's handles, which a queue only carries for its caller.
#include "math/handles.hpp"

#include <hipsparse/hipsparse.h>

template <>
hipsparseStatus_t hip_double::status_of(Flaw flaw) {
    return flaw == Flaw::handle ? HIPSPARSE_STATUS_NOT_INITIALIZED : HIPSPARSE_STATUS_INVALID_VALUE;
}

using Hipsparse = hip_double::Library<hipsparseStatus_t>;

hipsparseStatus_t hipsparseCreate(hipsparseHandle_t* handle) { return Hipsparse::create(handle); }

hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t handle) { return Hipsparse::destroy(handle); }

hipsparseStatus_t hipsparseSetStream(hipsparseHandle_t handle, hipStream_t stream) {
    return Hipsparse::set_stream(handle, stream);
}

hipsparseStatus_t hipsparseGetStream(hipsparseHandle_t handle, hipStream_t* stream) {
    return Hipsparse::get_stream(handle, stream);
}

hipsparseStatus_t hipsparseSetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t mode) {
    static_assert(HIPSPARSE_POINTER_MODE_HOST == 0 && HIPSPARSE_POINTER_MODE_DEVICE == 1);
    return Hipsparse::set_pointer_mode(handle, mode);
}

hipsparseStatus_t hipsparseGetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t* mode) {
    return Hipsparse::get_pointer_mode(handle, mode);
}
