#pragma once

#include "harness/device.hpp"

namespace harness {

// Uninitialised device memory for columns that lie far apart. Skips the case if there is no room.
template <class T>
struct FarMemory : Owner<T*> {
    explicit FarMemory(size_t count) {
        void* memory = nullptr;
        if (magma_malloc(&memory, count * sizeof(T)) != MAGMA_SUCCESS) {
            magmars_clear_error();
            skip("too little device memory");
        }
        this->handle = static_cast<T*>(memory);
    }
    ~FarMemory() { magma_free(this->handle); }
};

}  // namespace harness
