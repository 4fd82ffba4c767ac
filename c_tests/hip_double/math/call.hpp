// A call that computes: the checks of its arguments, and its export under the real prototype.
#pragma once

#include <hipblas/hipblas.h>

#include "math/handles.hpp"
#include "math/view.hpp"

namespace hip_double {

inline bool is_transposed(hipblasOperation_t op) {
    require(op == HIPBLAS_OP_N || op == HIPBLAS_OP_T || op == HIPBLAS_OP_C, "that is no operation",
            Flaw::enumerator);
    return op != HIPBLAS_OP_N;
}

inline bool is_upper(hipblasFillMode_t uplo) {
    require(uplo != HIPBLAS_FILL_MODE_FULL, "a triangle cannot be full");
    require(uplo == HIPBLAS_FILL_MODE_UPPER || uplo == HIPBLAS_FILL_MODE_LOWER,
            "that is no fill mode", Flaw::enumerator);
    return uplo == HIPBLAS_FILL_MODE_UPPER;
}

inline bool is_left(hipblasSideMode_t side) {
    require(side != HIPBLAS_SIDE_BOTH, "a factor cannot be on both sides");
    require(side == HIPBLAS_SIDE_LEFT || side == HIPBLAS_SIDE_RIGHT, "that is no side",
            Flaw::enumerator);
    return side == HIPBLAS_SIDE_LEFT;
}

inline bool is_unit(hipblasDiagType_t diag) {
    require(diag == HIPBLAS_DIAG_UNIT || diag == HIPBLAS_DIAG_NON_UNIT, "that is no diagonal type",
            Flaw::enumerator);
    return diag == HIPBLAS_DIAG_UNIT;
}

inline bool is_stored(bool upper, Index i, Index j) { return upper ? i <= j : i >= j; }

// A factor, which the work reads from the device if the pointer mode says so.
template <class T>
struct Scalar {
    const T* on_device;
    T value;

    T operator*() const { return on_device ? *on_device : value; }
    bool may_count() const { return on_device || value != T(0); }
};

class Call {
public:
    [[gnu::noinline]] explicit Call(const Handle& handle) : handle(handle) {
        require(handle.device == current_device(), "the handle is another device's");
        require(device_of(handle.stream) == handle.device,
                "the handle's stream was destroyed, or is another device's");
    }

    [[gnu::noinline]] void on_device(const void* start, Index bytes) const {
        require(is_reachable(handle.device, start, bytes),
                "an array does not lie within one allocation that the device can reach");
    }

    [[gnu::noinline]] void as_the_mode_says(const void* start, Index bytes) const {
        if (handle.has_scalars_on_device) return on_device(start, bytes);
        require(start, "a scalar is NULL");
        hipPointerAttribute_t found;
        require(!is_reachable(handle.device, start, 1) ||
                    hipPointerGetAttributes(&found, start) != hipSuccess ||
                    found.type != hipMemoryTypeDevice,
                "a scalar is on the device, but the pointer mode is the host's");
    }

    template <class T>
    Scalar<T> scalar(const T* value) const {
        as_the_mode_says(value, sizeof(T));
        return handle.has_scalars_on_device ? Scalar<T>{value, T()} : Scalar<T>{nullptr, *value};
    }

    template <class T>
    [[gnu::noinline]] View<T> matrix(const T* first, Index rows, Index cols, Index ld,
                                     bool is_used = true) const {
        require(rows >= 0 && cols >= 0, "a size is negative");
        require(ld >= rows, "a leading dimension is too small");
        if (is_used && rows > 0 && cols > 0) on_device(first, ((cols - 1) * ld + rows) * sizeof(T));
        return {const_cast<T*>(first), rows, cols, 1, ld};
    }

    // op(A), which is rows x cols.
    template <class T>
    View<T> operand(hipblasOperation_t op, const T* first, Index rows, Index cols, Index ld,
                    bool is_used = true) const {
        if (!is_transposed(op)) return matrix(first, rows, cols, ld, is_used);
        return matrix(first, cols, rows, ld, is_used).mirrored(op == HIPBLAS_OP_C);
    }

    // Level 1 takes any increment, and a negative length as 0.
    template <class T>
    [[gnu::noinline]] View<T> any_vector(const T* lowest, Index n, Index inc) const {
        if (n <= 0) return {nullptr, 0, 1, 1, 0};
        on_device(lowest, ((n - 1) * std::abs(inc) + 1) * sizeof(T));
        return {const_cast<T*>(lowest) + (inc < 0 ? (1 - n) * inc : 0), n, 1, inc, n};
    }

    template <class T>
    View<T> vector(const T* lowest, Index n, Index inc) const {
        require(n >= 0 && inc != 0, "a length is negative, or an increment 0");
        return any_vector(lowest, n, inc);
    }

    void run(std::function<void()> work) const {
        require(enqueue(handle.stream, std::move(work)) == hipSuccess, "the stream takes no work",
                Flaw::internal);
    }

    // For work whose result goes where the pointer mode says. The host waits for its own.
    void run_for(void* result, Index bytes, std::function<void()> work) const {
        as_the_mode_says(result, bytes);
        run(std::move(work));
        require(handle.has_scalars_on_device || hipStreamSynchronize(handle.stream) == hipSuccess,
                "the stream cannot be waited for", Flaw::internal);
    }

    const Handle& handle;
};

// An argument's type with std::complex in place of ROCm's complex types.
template <class X>
struct Native {
    using Type = X;
};
template <class X>
struct Native<X*> {
    using Type = typename Native<X>::Type*;
};
template <class X>
struct Native<const X> {
    using Type = const typename Native<X>::Type;
};
#define NATIVE(theirs, ours) \
    template <>              \
    struct Native<theirs> {  \
        using Type = ours;   \
    };
NATIVE(hipFloatComplex, Complex)
NATIVE(hipDoubleComplex, DoubleComplex)
NATIVE(hipblasComplex, Complex)
NATIVE(hipblasDoubleComplex, DoubleComplex)

template <auto body, const char* name, class Prototype>
struct Entry;

template <auto body, const char* name, class Status, class... Arguments>
struct Entry<body, name, Status(void*, Arguments...)> {
    static Status call(void* handle, Arguments... arguments) {
        try {
            body(Call(Library<Status>::find(handle)),
                 (typename Native<Arguments>::Type)arguments...);
            return Status{};
        } catch (const Refusal& refusal) {
            return Library<Status>::refuse(name, refusal);
        }
    }
};

}  // namespace hip_double

// Defines `name` as a call of the function that follows. An indirect function needs no parameter
// list, so the parameters are exactly those of ROCm's header.
#define EXPORT(name, ...)                                                      \
    static constexpr char name##_text[] = #name;                               \
    extern "C" [[gnu::visibility("hidden")]] decltype(&name) name##_finder() { \
        using namespace hip_double;                                            \
        return Entry<__VA_ARGS__, name##_text, decltype(name)>::call;          \
    }                                                                          \
    extern "C" decltype(name) name __attribute__((ifunc(#name "_finder")));
