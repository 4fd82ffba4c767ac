// Every Hermitian driver behind one untyped call.
#pragma once

#include "harness/harness.hpp"

// Converts to whichever pointer the routine takes.
struct Array {
    void* address = nullptr;

    template <class X>
    operator X*() const {
        return static_cast<X*>(address);
    }
};

// The arguments of all the drivers. Each takes those that it has.
struct Call {
    int itype = 1;
    magma_vec_t jobz = MagmaVec;
    magma_range_t range = MagmaRangeAll;
    magma_uplo_t uplo = MagmaLower;
    int n = 0, lda = 1, ldb = 1, ldz = 1, ldwa = 1, ldwz = 1;
    double vl = 0, vu = 0;
    int il = 0, iu = 0, lwork = -1, lrwork = -1, liwork = -1;
    // `notes` is isuppz or ifail.
    Array a, b, z, w, notes, wa, wz, work, rwork, iwork;
    int mout = -7, info = -7;
};

struct Precision {
    size_t element_size, real_size;

    bool is_complex() const { return element_size > real_size; }
    // Their entries are NaN.
    HostArray matrix(int rows, int cols) const {
        return {element_size, real_size, rows, cols, default_padding};
    }
    HostArray reals(int count) const { return {real_size, real_size, count, 1, default_padding}; }
};

template <class T>
constexpr Precision precision_of{sizeof(T), sizeof(Real<T>)};

inline Array first_of(HostArray& array) { return {array.bytes.data() + array.guard}; }

// A DeviceMatrix of any precision.
struct OnDevice : DeviceArray {
    using DeviceArray::DeviceArray;
    using DeviceArray::fetch;
    Array first() const { return {base + uploaded.guard}; }
};

// What a driver does can be read from its name.
struct Door {
    std::string name;
    Precision precision;
    void (*enter)(Call&);
    void (*getworksize)(Call&, int threads);

    bool has(const char* part) const { return name.find(part, sizeof "magma_") != name.npos; }
    bool is_generalized() const { return has("gv"); }
    bool is_on_device() const { return has("_gpu"); }
    bool has_z() const { return has("vr") || has("vx"); }
    bool has_range() const { return has("vdx") || has_z(); }
    bool is_alias() const { return has("_m") || has("_2stage"); }
};

template <class T>
const std::vector<Door>& doors();

// The one whose name ends so.
const Door& find_door(const std::vector<Door>& all, const char* ending);

// Sets lwork, lrwork and liwork to the least that MAGMA documents.
void set_documented_lengths(const Door& door, Call& call);
