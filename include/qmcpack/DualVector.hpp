// A dataset for QMCPACK's Queue: a fixed number of elements in pinned memory and on a device.
#ifndef MAGMARS_QMCPACK_DUAL_VECTOR_HPP
#define MAGMARS_QMCPACK_DUAL_VECTOR_HPP

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <stdexcept>
#include <type_traits>

#include "../magma_auxiliary.h"

namespace magmars {

// The host side starts filled and the device side undefined; only a queue copies between them.
template <class T>
class DualVector {
    static_assert(std::is_trivially_copyable<T>::value, "a queue copies elements as bytes");

public:
    using value_type = T;
    using size_type = std::size_t;

    DualVector() = default;

    // Allocates on the current device.
    explicit DualVector(size_type count, const T& value = T()) : size_(count) {
        if (count > SIZE_MAX / sizeof(T)) throw std::length_error("DualVector: too many elements");
        if (count == 0) return;
        device_.reset(allocate(magma_malloc));
        host_.reset(allocate(magma_malloc_pinned));
        std::uninitialized_fill_n(data(), count, value);
    }

    // A vector that was moved from is empty.
    size_type size() const { return host_ ? size_ : 0; }

    T* data() { return host_.get(); }
    const T* data() const { return host_.get(); }
    T* device_data() { return device_.get(); }
    const T* device_data() const { return device_.get(); }

    T& operator[](size_type index) { return data()[index]; }
    const T& operator[](size_type index) const { return data()[index]; }
    T* begin() { return data(); }
    const T* begin() const { return data(); }
    T* end() { return data() + size(); }
    const T* end() const { return data() + size(); }

private:
    struct FreePinned {
        void operator()(T* block) const { magma_free_pinned(block); }
    };
    struct FreeDevice {
        void operator()(T* block) const { magma_free(block); }
    };

    T* allocate(magma_int_t (*allocator)(void**, std::size_t)) const {
        void* block = nullptr;
        if (allocator(&block, size_ * sizeof(T)) != MAGMA_SUCCESS) throw std::bad_alloc();
        return static_cast<T*>(block);
    }

    size_type size_ = 0;
    std::unique_ptr<T, FreePinned> host_;
    std::unique_ptr<T, FreeDevice> device_;
};

}  // namespace magmars

#endif
