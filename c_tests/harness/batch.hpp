// Batches of matrices on the device, in poisoned surroundings.
#pragma once

#include <memory>

#include "harness/matrix.hpp"

namespace harness {

// Small counts, and those around the limits of a grid and of the vendor's batched routines.
std::vector<int> testing_batch_counts();

// An array of integers on the device, such as sizes or info.
struct DeviceIntegers : DeviceMatrix<int> {
    explicit DeviceIntegers(const std::vector<int>& values);
    // Entries of any value.
    static DeviceIntegers unset(int count) { return DeviceIntegers(Matrix<int>(count, 1)); }
    std::vector<int> values() const;

private:
    using DeviceMatrix::DeviceMatrix;
};

// The untyped part of DeviceBatch.
class DeviceArrays : public Watched {
public:
    // Each source in an allocation of its own. With a `total` that is not negative, sources of one
    // shape are repeated in turn until there are so many, one entry apart.
    explicit DeviceArrays(std::vector<HostArray> sources, int total = -1);
    DeviceArrays(const DeviceArrays&) = delete;
    virtual ~DeviceArrays();
    Bytes contents() const override;

    // Waits for the device, and fails the case if anything outside the members' region was written.
    void download(Region written = Region::entries, const char* file = __builtin_FILE(),
                  int line = __builtin_LINE());
    // Whether the member came down with the bits of the previous copy of its source.
    bool repeats(int index) const;
    const HostArray& source(int index) const { return sources_[size_t(index) % sources_.size()]; }
    HostArray downloaded(int index) const;
    void* address(int index) const { return addresses_[size_t(index)]; }
    void* first() const { return count > 0 ? address(0) : nullptr; }
    template <class T>
    T** as() const {
        return reinterpret_cast<T**>(pointers_);
    }
    // For variable-size routines, with the spare entry that MAGMA needs.
    DeviceIntegers all_rows() const { return gather(&HostArray::rows); }
    DeviceIntegers all_cols() const { return gather(&HostArray::cols); }
    DeviceIntegers all_lds() const { return gather(&HostArray::ld); }

    const int count;
    // The first source's.
    const int ld;
    // In entries; 0 if each member has its own allocation.
    const int stride;

private:
    DeviceIntegers gather(int HostArray::* size) const;
    Bytes repeated_sources() const;
    void upload();

    std::vector<HostArray> sources_;
    // Where each allocation is, what it was given, and what it held at the last download.
    std::vector<unsigned char*> allocations_;
    std::vector<Bytes> given_, found_;
    std::vector<void*> addresses_;
    void** pointers_ = nullptr;
};

// It converts to its array of pointers.
template <class T>
struct DeviceBatch : DeviceArrays {
    explicit DeviceBatch(const std::vector<Matrix<T>>& members)
        : DeviceArrays({members.begin(), members.end()}) {}
    DeviceBatch(const std::vector<Matrix<T>>& repeated, int total)
        : DeviceArrays({repeated.begin(), repeated.end()}, total) {}
    T** pointers() const { return as<T>(); }
    operator T**() const { return pointers(); }
    T* data(int index = 0) const {
        return index < count ? static_cast<T*>(address(index)) : nullptr;
    }
    // As of the last download.
    Matrix<T> member(int index) const { return Matrix<T>(downloaded(index)); }
};

template <class T>
std::vector<Matrix<T>> random_members(int count, int rows, int cols,
                                      int padding = default_padding) {
    std::vector<Matrix<T>> members;
    for (int i = 0; i < count; ++i) members.push_back(Matrix<T>::random(rows, cols, padding));
    return members;
}

// The members whose check covers all: the rest repeat an earlier one in each downloaded batch.
std::vector<int> distinct_members(std::initializer_list<const DeviceArrays*> batches);

}  // namespace harness

// A case in each precision with one compiled body, whose `parameter` is `value`, an expression in
// T.
#define TEST_SDCZ_WITH(name, value, parameter) \
    static void name##_body(parameter);        \
    TEST_SDCZ(name) { name##_body(value); }    \
    static void name##_body(parameter)
