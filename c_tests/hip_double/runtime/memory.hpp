#pragma once

#include "call.hpp"

namespace hip_double {

struct Allocation {
    bool holds(const void* first, size_t count) const {
        const size_t offset = uintptr_t(first) - uintptr_t(start);
        return offset <= bytes && count <= bytes - offset;
    }

    char* start;
    size_t bytes;
    int device;
    bool is_pinned;
    unsigned flags;
    uint32_t id;
    // With an inaccessible page at each end.
    char* mapping;
    size_t mapped_bytes;
};

// The allocation that holds this byte, or null for pageable memory.
const Allocation* allocation_at(const void* address);

// Whether this is the address of something that a kernel on `device` must not touch.
bool is_foreign(int device, const void* address);

void destroy_allocations(int device);

// While one exists, its thread can touch device memory. Where the processor has no protection
// keys, every thread always can.
class DeviceAccess {
public:
    DeviceAccess();
    DeviceAccess(const DeviceAccess&) = delete;
    ~DeviceAccess();

private:
    int earlier_rights_ = 0;
};

}  // namespace hip_double
