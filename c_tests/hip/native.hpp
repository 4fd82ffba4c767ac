// What a HIP program makes for itself.
#pragma once

#include <hip/hip_runtime_api.h>
#include <hipblas/hipblas.h>
#include <magmars_hip.h>
#include <unistd.h>

#include "harness/harness.hpp"

// All of ROCm's libraries report success as 0.
#define CHECK_HIP(call) CHECK_EQ(int(call), 0)

// A case that must leave no error for the program's hipGetLastError.
#define TEST_HIP(name)                     \
    static void name##_body();             \
    TEST(name) {                           \
        if (!on_hip()) skip("no AMD GPU"); \
        name##_body();                     \
        CHECK_HIP(hipGetLastError());      \
    }                                      \
    static void name##_body()

// A case about the double itself, which a real ROCm is not held to.
#define TEST_DOUBLE(name)                                    \
    static void name##_on_double();                          \
    TEST_HIP(name) {                                         \
        if (!on_hip_double()) skip("about the test double"); \
        name##_on_double();                                  \
    }                                                        \
    static void name##_on_double()

#define CHECK_REFUSED(error, call) (CHECK_EQ(call, error), CHECK_EQ(hipGetLastError(), error))

struct HipStream : Owner<hipStream_t> {
    explicit HipStream(unsigned flags = hipStreamNonBlocking) {
        CHECK_HIP(hipStreamCreateWithFlags(&handle, flags));
    }
    ~HipStream() { CHECK_HIP(hipStreamDestroy(handle)); }
};

struct HipBlas : Owner<hipblasHandle_t> {
    HipBlas() { CHECK_HIP(hipblasCreate(&handle)); }
    ~HipBlas() { CHECK_HIP(hipblasDestroy(handle)); }
};

struct HipQueue : Owner<magma_queue_t> {
    explicit HipQueue(hipStream_t stream, hipblasHandle_t blas = nullptr, void* sparse = nullptr) {
        magma_queue_create_from_hip(current_device(), stream, blas, sparse, &handle);
    }
    ~HipQueue() { magma_queue_destroy(handle); }
};

// The thread's device while it is in scope.
struct OnDevice {
    explicit OnDevice(int device) { CHECK_HIP(hipSetDevice(device)); }
    ~OnDevice() { CHECK_HIP(hipSetDevice(earlier)); }
    const int earlier = current_device();
};

// Holds back the stream's later work for a while.
inline void hold_back(hipStream_t stream) {
    CHECK_HIP(hipLaunchHostFunc(stream, [](void*) { usleep(20000); }, nullptr));
}
