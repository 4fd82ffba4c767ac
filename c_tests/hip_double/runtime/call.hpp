// What every entry point shares: one lock, refusals, and handles that know when they are stale.
#pragma once

#include <map>
#include <memory>

#include "device_work.hpp"

namespace hip_double {

struct Refusal {
    hipError_t code;
    const char* reason;
};

inline void require(bool condition, hipError_t code, const char* reason) {
    if (!condition) throw Refusal{code, reason};
}

template <class X>
X& output(X* pointer) {
    require(pointer, hipErrorInvalidValue, "a null pointer for a result");
    return *pointer;
}

// Runs `body` under the runtime's lock, which is recursive.
void locked(const std::function<void()>& body);

// The same for the body of a HIP function, whose refusal becomes the thread's last error.
hipError_t call(const std::function<void()>& body, const char* function = __builtin_FUNCTION());

// An object that is never destroyed, since programs call HIP while they exit.
template <class X>
X& immortal() {
    return *new X();
}

template <class Handle, class Object>
struct Registry {
    Handle add(std::shared_ptr<Object> object) {
        // Leaked, so that no later handle has the same value.
        const auto handle = reinterpret_cast<Handle>(new std::max_align_t());
        live[handle] = std::move(object);
        return handle;
    }

    const std::shared_ptr<Object>& get(Handle handle, hipError_t if_stale) const {
        const auto found = live.find(handle);
        require(found != live.end(), if_stale, "a handle that is destroyed, or never was one");
        return found->second;
    }

    std::map<Handle, std::shared_ptr<Object>> live;
};

}  // namespace hip_double
