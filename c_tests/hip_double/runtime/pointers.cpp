// Questions about an address.
#include "memory.hpp"

using namespace hip_double;

hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer) {
    return call([&] {
        require(pointer, hipErrorInvalidValue, "a null pointer");
        hipPointerAttribute_t& it = output(attributes);
        it = {};
        it.type = hipMemoryTypeUnregistered;
        it.device = hipInvalidDeviceId;
        const Allocation* allocation = allocation_at(pointer);
        if (!allocation) return;
        it.type = allocation->is_pinned ? hipMemoryTypeHost : hipMemoryTypeDevice;
        it.device = allocation->device;
        it.devicePointer = const_cast<void*>(pointer);
        it.hostPointer = allocation->is_pinned ? it.devicePointer : nullptr;
        it.allocationFlags = allocation->flags;
    });
}

hipError_t hipPointerGetAttribute(void* value, hipPointer_attribute attribute,
                                  hipDeviceptr_t pointer) {
    return call([&] {
        require(attribute == HIP_POINTER_ATTRIBUTE_BUFFER_ID, hipErrorInvalidValue,
                "the double knows no other attribute than the buffer's id");
        // HIP writes 32 bits, where CUDA writes 64.
        const Allocation* allocation = allocation_at(pointer);
        output(static_cast<uint32_t*>(value)) = allocation ? allocation->id : 0;
        require(allocation, hipErrorInvalidValue, "no allocation is there");
    });
}

hipError_t hipMemGetAddressRange(hipDeviceptr_t* start, size_t* bytes, hipDeviceptr_t pointer) {
    return call([&] {
        const Allocation* allocation = allocation_at(pointer);
        require(allocation, hipErrorNotFound, "no allocation is there");
        output(start) = allocation->start;
        output(bytes) = allocation->bytes;
    });
}
