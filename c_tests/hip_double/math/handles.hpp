// The handles of the double's math libraries, and how those refuse a call.
#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>

#include "device_work.hpp"

namespace hip_double {

enum class Flaw { handle, value, enumerator, unsupported, internal };

struct Refusal {
    Flaw flaw;
    const char* reason;
};

inline void require(bool condition, const char* reason, Flaw flaw = Flaw::value) {
    if (!condition) throw Refusal{flaw, reason};
}

inline int current_device() {
    int device = -1;
    require(hipGetDevice(&device) == hipSuccess, "there is no device", Flaw::handle);
    return device;
}

struct Handle {
    int device = current_device();
    bool is_alive = true;
    hipStream_t stream = nullptr;
    bool has_scalars_on_device = false;
    bool rounds_products = false;
    bool allows_atomics = true;
    // The calls that use the handle's one workspace: those made, and those that have run.
    mutable std::atomic<long> made = 0, finished = 0;
};

// Each library defines this for its type of status.
template <class Status>
Status status_of(Flaw flaw);

// A library is known by its type of status, so that it refuses another's handles.
template <class Status>
class Library {
public:
    template <class Body>
    static Status answer(const char* function, Body body) {
        try {
            body();
            return Status{};
        } catch (const Refusal& refusal) {
            return refuse(function, refusal);
        }
    }

    static Handle& find(void* handle) {
        const std::lock_guard lock(mutex);
        const auto found = handles().find(handle);
        require(found != handles().end(), "that is no handle of this library", Flaw::handle);
        require(found->second->is_alive, "the handle was destroyed", Flaw::handle);
        return *found->second;
    }

    static Status create(void** handle) {
        return answer("creating a handle", [&] {
            require(handle, "the result is NULL");
            auto made = std::make_unique<Handle>();
            *handle = made.get();
            const std::lock_guard lock(mutex);
            handles()[*handle] = std::move(made);
        });
    }

    // The record stays, so that no later handle gets its address.
    static Status destroy(void* handle) {
        return answer("destroying a handle", [&] { find(handle).is_alive = false; });
    }

    static Status set_stream(void* handle, hipStream_t stream) {
        return answer("setting a handle's stream", [&] {
            require(device_of(stream) >= 0, "that is no live stream");
            find(handle).stream = stream;
        });
    }

    static Status get_stream(void* handle, hipStream_t* stream) {
        return answer("getting a handle's stream", [&] { *stream = find(handle).stream; });
    }

    // In hipBLAS and hipSPARSE alike, the host's mode is 0 and the device's is 1.
    static Status set_pointer_mode(void* handle, int mode) {
        return answer("setting a pointer mode", [&] {
            require(mode == 0 || mode == 1, "that is no pointer mode", Flaw::enumerator);
            find(handle).has_scalars_on_device = mode;
        });
    }

    template <class Mode>
    static Status get_pointer_mode(void* handle, Mode* mode) {
        return answer("getting a pointer mode",
                      [&] { *mode = Mode(find(handle).has_scalars_on_device); });
    }

    [[gnu::noinline]] static Status refuse(const char* function, const Refusal& refusal) {
        explain(std::string(function) + ": " + refusal.reason);
        return status_of<Status>(refusal.flaw);
    }

private:
    // Never destroyed, as exit handlers may still call.
    static auto& handles() {
        static auto* all = new std::map<void*, std::unique_ptr<Handle>>;
        return *all;
    }
    static inline std::mutex mutex;
};

}  // namespace hip_double
