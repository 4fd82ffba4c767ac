#include "call.hpp"

#include <mutex>
#include <utility>

using namespace hip_double;

namespace {

thread_local hipError_t last_error = hipSuccess;

}  // namespace

void hip_double::locked(const std::function<void()>& body) {
    static auto& mutex = immortal<std::recursive_mutex>();
    const std::lock_guard<std::recursive_mutex> guard(mutex);
    body();
}

// The last error is the worse of two versions'. An error stays, as in ROCm 7, and "not ready"
// counts as one until the next call, as in ROCm 6.
hipError_t hip_double::call(const std::function<void()>& body, const char* function) {
    if (last_error == hipErrorNotReady) last_error = hipSuccess;
    try {
        locked(body);
        return hipSuccess;
    } catch (const Refusal& refusal) {
        const bool is_error = refusal.code != hipErrorNotReady;
        if (is_error) explain(std::string(function) + ": " + refusal.reason);
        if (is_error || last_error == hipSuccess) last_error = refusal.code;
        return refusal.code;
    }
}

hipError_t hipGetLastError() { return std::exchange(last_error, hipSuccess); }

const char* hipGetErrorString(hipError_t error) {
    constexpr std::pair<hipError_t, const char*> texts[] = {
        {hipSuccess, "no error"},
        {hipErrorInvalidValue, "invalid argument"},
        {hipErrorOutOfMemory, "out of memory"},
        {hipErrorInvalidConfiguration, "invalid configuration argument"},
        {hipErrorInvalidPitchValue, "invalid pitch argument"},
        {hipErrorInvalidMemcpyDirection, "invalid copy direction for memcpy"},
        {hipErrorInvalidDevice, "invalid device ordinal"},
        {hipErrorInvalidImage, "device kernel image is invalid"},
        {hipErrorInvalidHandle, "invalid resource handle"},
        {hipErrorNotFound, "named symbol not found"},
        {hipErrorNotReady, "device not ready"},
        {hipErrorContextIsDestroyed, "context is destroyed"},
        {hipErrorLaunchFailure, "unspecified launch failure"},
        {hipErrorStreamCaptureUnsupported, "operation not permitted when stream is capturing"},
    };
    for (const auto& [code, text] : texts) {
        if (code == error) return text;
    }
    return "unknown error";
}
