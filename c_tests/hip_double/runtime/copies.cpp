// Copies and fills.
#include <cstring>

#include "memory.hpp"
#include "streams.hpp"

using namespace hip_double;

namespace {

struct Rectangle {
    void* target;
    size_t target_pitch;
    const void* source;
    size_t source_pitch, width, height;
};

enum class Waits { always, for_pageable, for_pageable_target };

// Checks one end of a copy, and says whether it is pageable.
bool check_end(const void* start, size_t extent, bool may_be_host, bool may_be_device) {
    require(start, hipErrorInvalidValue, "a null pointer");
    const Allocation* allocation = allocation_at(start);
    require(allocation || may_be_host, hipErrorInvalidValue, "a host pointer as a device pointer");
    if (!allocation) return true;
    require(allocation->is_pinned || may_be_device, hipErrorInvalidValue,
            "a device pointer as a host pointer");
    require(allocation->holds(start, extent), hipErrorInvalidValue, "beyond the allocation");
    return false;
}

void copy_rectangle(Rectangle it, hipMemcpyKind kind, hipStream_t handle, Waits waits) {
    require(unsigned(kind) <= hipMemcpyDefault, hipErrorInvalidMemcpyDirection, "no such kind");
    const auto stream = stream_for(handle);
    if (it.width == 0 || it.height == 0) return;
    require(it.width <= it.target_pitch && it.width <= it.source_pitch, hipErrorInvalidPitchValue,
            "a pitch is less than the width");
    const auto extent = [&](size_t pitch) { return pitch * (it.height - 1) + it.width; };
    const bool is_any = kind == hipMemcpyDefault, is_within = kind == hipMemcpyDeviceToDevice;
    const bool from_device = is_within || kind == hipMemcpyDeviceToHost;
    const bool to_device = is_within || kind == hipMemcpyHostToDevice;
    const bool from_pageable =
        check_end(it.source, extent(it.source_pitch), !from_device, from_device || is_any);
    const bool to_pageable =
        check_end(it.target, extent(it.target_pitch), !to_device, to_device || is_any);
    add_work(stream, [it] {
        for (size_t row = 0; row < it.height; ++row) {
            std::memmove(static_cast<char*>(it.target) + row * it.target_pitch,
                         static_cast<const char*>(it.source) + row * it.source_pitch, it.width);
        }
    });
    const bool must_wait =
        waits == Waits::always || to_pageable || (from_pageable && waits == Waits::for_pageable);
    if (must_wait && !stream->capture) finish(end_of(stream));
}

bool is_device_memory(const void* address) {
    const Allocation* allocation = allocation_at(address);
    return allocation && !allocation->is_pinned;
}

}  // namespace

hipError_t hipMemcpy(void* target, const void* source, size_t bytes, hipMemcpyKind kind) {
    return call([&] {
        require_no_capture();
        const bool is_within = is_device_memory(target) && is_device_memory(source);
        copy_rectangle({target, bytes, source, bytes, bytes, 1}, kind, nullptr,
                       is_within ? Waits::for_pageable : Waits::always);
    });
}

hipError_t hipMemcpyAsync(void* target, const void* source, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream) {
    return call([&] {
        copy_rectangle({target, bytes, source, bytes, bytes, 1}, kind, stream, Waits::for_pageable);
    });
}

// Unlike CUDA, HIP may read a pageable source after this has returned.
hipError_t hipMemcpy2DAsync(void* target, size_t target_pitch, const void* source,
                            size_t source_pitch, size_t width, size_t height, hipMemcpyKind kind,
                            hipStream_t stream) {
    const Rectangle rectangle = {target, target_pitch, source, source_pitch, width, height};
    return call([&] { copy_rectangle(rectangle, kind, stream, Waits::for_pageable_target); });
}

hipError_t hipMemsetD8Async(hipDeviceptr_t target, unsigned char value, size_t bytes,
                            hipStream_t handle) {
    return call([&] {
        const auto stream = stream_for(handle);
        require(is_reachable(stream->device, target, bytes), hipErrorInvalidValue,
                "the stream's device cannot reach all of that");
        if (bytes > 0) add_work(stream, [=] { std::memset(target, value, bytes); });
    });
}
