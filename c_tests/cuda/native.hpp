// What a CUDA program makes for itself.
#pragma once

#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <unistd.h>

#include "harness/harness.hpp"

// Both the runtime and cuBLAS report success as 0.
#define CHECK_CUDA(call) CHECK_EQ(int(call), 0)

// A case that needs a GPU, and must leave no error for the program's cudaGetLastError.
#define TEST_CUDA(name)                 \
    static void name##_body();          \
    TEST(name) {                        \
        require_gpu();                  \
        name##_body();                  \
        CHECK_CUDA(cudaGetLastError()); \
    }                                   \
    static void name##_body()

struct NativeStream : Owner<cudaStream_t> {
    explicit NativeStream(unsigned flags) { CHECK_CUDA(cudaStreamCreateWithFlags(&handle, flags)); }
    ~NativeStream() { CHECK_CUDA(cudaStreamDestroy(handle)); }
};

struct NativeBlas : Owner<cublasHandle_t> {
    NativeBlas() { CHECK_CUDA(cublasCreate(&handle)); }
    ~NativeBlas() { CHECK_CUDA(cublasDestroy(handle)); }
};

inline int attribute(cudaDeviceAttr which) {
    int value = -1;
    CHECK_CUDA(cudaDeviceGetAttribute(&value, which, current_device()));
    return value;
}

inline cudaStream_t stream_of(cublasHandle_t blas) {
    cudaStream_t stream = nullptr;
    CHECK_CUDA(cublasGetStream(blas, &stream));
    return stream;
}

// Holds back the stream's later work for a while.
inline void delay(cudaStream_t stream) {
    CHECK_CUDA(cudaLaunchHostFunc(stream, [](void*) { usleep(50000); }, nullptr));
}
