// Allocations, each in a mapping of its own.
#include "memory.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cstring>

#include "devices.hpp"
#include "streams.hpp"

using namespace hip_double;

namespace {

constexpr size_t allocation_alignment = 256, most_poisoned_bytes = 4 << 20;
const size_t page_bytes = sysconf(_SC_PAGESIZE);
const int protection_key = pkey_alloc(0, PKEY_DISABLE_ACCESS);

// By the start of the mapping.
auto& allocations = immortal<std::map<const char*, Allocation>>();
size_t used_bytes[device_count];
uint32_t last_allocation_id = 0;

size_t round_up(size_t bytes, size_t unit) { return (bytes + unit - 1) / unit * unit; }

const Allocation* mapping_at(const void* address) {
    const auto next = allocations.upper_bound(static_cast<const char*>(address));
    if (next == allocations.begin()) return nullptr;
    const Allocation& found = std::prev(next)->second;
    return uintptr_t(address) - uintptr_t(found.mapping) < found.mapped_bytes ? &found : nullptr;
}

bool can_reach(int device, const Allocation& allocation) {
    return allocation.is_pinned || has_access(device, allocation.device);
}

void* allocate(size_t bytes, bool is_pinned, unsigned flags) {
    require_no_capture();
    if (bytes == 0) return nullptr;
    const int device = current_device();
    const size_t room = device_bytes - (is_pinned ? 0 : used_bytes[device]);
    require(bytes <= room, hipErrorOutOfMemory, "there is not that much");
    const size_t usable = round_up(bytes, page_bytes), mapped = usable + 2 * page_bytes;
    const auto mapping = static_cast<char*>(
        mmap(nullptr, mapped, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
    require(mapping != MAP_FAILED, hipErrorOutOfMemory, "the host has no room for it");
    char* const first_page = mapping + page_bytes;
    if (pkey_mprotect(first_page, usable, PROT_READ | PROT_WRITE,
                      is_pinned ? -1 : protection_key) != 0) {
        munmap(mapping, mapped);
        throw Refusal{hipErrorOutOfMemory, "the host will not commit that much"};
    }
    const DeviceAccess access;
    std::memset(first_page, 0xff, std::min(usable, most_poisoned_bytes));
    // As near to the inaccessible page as its alignment allows.
    char* const start = first_page + usable - round_up(bytes, allocation_alignment);
    const uint32_t id = ++last_allocation_id;
    allocations[mapping] = {start, bytes, device, is_pinned, flags, id, mapping, mapped};
    if (!is_pinned) used_bytes[device] += bytes;
    return start;
}

void release(Allocation allocation) {
    if (!allocation.is_pinned) used_bytes[allocation.device] -= allocation.bytes;
    munmap(allocation.mapping, allocation.mapped_bytes);
    allocations.erase(allocation.mapping);
}

// HIP's two calls free either kind.
void free_either_kind(void* pointer) {
    require_no_capture();
    if (!pointer) return;
    const Allocation* allocation = allocation_at(pointer);
    require(allocation && allocation->start == pointer, hipErrorInvalidValue,
            "no allocation starts there");
    finish_device(allocation->device);
    release(*allocation);
}

}  // namespace

DeviceAccess::DeviceAccess() {
    if (protection_key < 0) return;
    earlier_rights_ = pkey_get(protection_key);
    pkey_set(protection_key, 0);
}

DeviceAccess::~DeviceAccess() {
    if (protection_key >= 0) pkey_set(protection_key, earlier_rights_);
}

const Allocation* hip_double::allocation_at(const void* address) {
    const Allocation* found = mapping_at(address);
    return found && found->holds(address, 1) ? found : nullptr;
}

bool hip_double::is_reachable(int device, const void* start, size_t bytes) {
    bool answer = bytes == 0;
    locked([&] {
        const Allocation* found = allocation_at(start);
        answer |= found && found->holds(start, bytes) && can_reach(device, *found);
    });
    return answer;
}

bool hip_double::is_foreign(int device, const void* address) {
    if (const Allocation* found = mapping_at(address)) return !can_reach(device, *found);
    // A smaller value is far more likely a size than an address.
    if (uintptr_t(address) >> 40 == 0 || uintptr_t(address) >> 48 != 0) return false;
    unsigned char is_resident = 0;
    const auto page = reinterpret_cast<void*>(uintptr_t(address) / page_bytes * page_bytes);
    return mincore(page, 1, &is_resident) == 0;
}

void hip_double::destroy_allocations(int device) {
    for (const auto& entry : std::map(allocations)) {
        if (entry.second.device == device) release(entry.second);
    }
}

hipError_t hipMalloc(void** pointer, size_t bytes) {
    return call([&] {
        output(pointer) = nullptr;
        *pointer = allocate(bytes, false, 0);
    });
}

hipError_t hipHostMalloc(void** pointer, size_t bytes, unsigned flags) {
    constexpr unsigned coherence = hipHostMallocCoherent | hipHostMallocNonCoherent;
    constexpr unsigned known = hipHostMallocPortable | hipHostMallocMapped |
                               hipHostMallocWriteCombined | hipHostMallocNumaUser | coherence;
    return call([&] {
        output(pointer) = nullptr;
        require(!(flags & ~known) && (flags & coherence) != coherence, hipErrorInvalidValue,
                "wrong flags");
        *pointer = allocate(bytes, true, flags);
    });
}

hipError_t hipFree(void* pointer) {
    return call([&] { free_either_kind(pointer); });
}

hipError_t hipHostFree(void* pointer) {
    return call([&] { free_either_kind(pointer); });
}

hipError_t hipMemGetInfo(size_t* free, size_t* total) {
    return call([&] {
        output(free) = device_bytes - used_bytes[current_device()];
        output(total) = device_bytes;
    });
}
