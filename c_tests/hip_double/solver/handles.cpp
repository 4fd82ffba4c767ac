// hipSOLVER's handles.
#include "solver/exports.hpp"

template <>
hipsolverStatus_t hip_double::status_of(Flaw flaw) {
    constexpr hipsolverStatus_t statuses[] = {
        HIPSOLVER_STATUS_NOT_INITIALIZED, HIPSOLVER_STATUS_INVALID_VALUE,
        HIPSOLVER_STATUS_INVALID_ENUM, HIPSOLVER_STATUS_NOT_SUPPORTED,
        HIPSOLVER_STATUS_INTERNAL_ERROR};
    return statuses[int(flaw)];
}

using Hipsolver = hip_double::Library<hipsolverStatus_t>;

hipsolverStatus_t hipsolverDnCreate(hipsolverHandle_t* handle) { return Hipsolver::create(handle); }

hipsolverStatus_t hipsolverDnDestroy(hipsolverHandle_t handle) {
    return Hipsolver::destroy(handle);
}

hipsolverStatus_t hipsolverDnSetStream(hipsolverHandle_t handle, hipStream_t stream) {
    return Hipsolver::set_stream(handle, stream);
}
