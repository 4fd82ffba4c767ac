// The back end under test, and its resources with automatic lifetimes.
#pragma once

#include <magma_v2.h>
#include <magmars.h>
#include <simple_gpu.h>

#include "harness/case.hpp"

namespace harness {

bool on_cpu();
bool on_hip();
// Whether the GPU is the stand-in of c_tests/hip_double, which is only as fast as one core.
bool on_hip_double();
void require_gpu();
int current_device();
int device_count();

// The calls that MAGMA names after a vendor, in the spelling that the back end takes.
cudaStream_t stream_in(magma_queue_t queue);
cublasHandle_t blas_in(magma_queue_t queue);
cusparseHandle_t sparse_in(magma_queue_t queue);
void create_borrowing(int device, cudaStream_t stream, cublasHandle_t blas, cusparseHandle_t sparse,
                      magma_queue_t* queue);
// The name of such a routine on this back end, from CUDA's.
std::string vendor_spelling(std::string routine);

// Holds a handle or pointer, converts to it, and is not copied.
template <class Handle>
struct Owner {
    Owner() = default;
    Owner(const Owner&) = delete;
    operator Handle() const { return handle; }
    Handle handle = nullptr;
};

struct Queue : Owner<magma_queue_t> {
    explicit Queue(int device = current_device()) { magma_queue_create(device, &handle); }
    Queue(cudaStream_t stream, cublasHandle_t blas, cusparseHandle_t sparse = nullptr) {
        create_borrowing(current_device(), stream, blas, sparse, &handle);
    }
    ~Queue() { magma_queue_destroy(handle); }
};

struct Event : Owner<magma_event_t> {
    explicit Event(void (*create)(magma_event_t*) = magma_event_create) { create(&handle); }
    ~Event() { magma_event_destroy(handle); }
};

struct Stream : Owner<void*> {
    Stream() { gpu_stream_create(&handle); }
    ~Stream() { gpu_stream_destroy(&handle); }
    cudaStream_t native() const { return static_cast<cudaStream_t>(handle); }
};

struct Blas : Owner<void*> {
    Blas() { gpu_blas_create(&handle); }
    ~Blas() { gpu_blas_destroy(&handle); }
    cublasHandle_t native() const { return static_cast<cublasHandle_t>(handle); }
};

// Uninitialised device memory.
template <class T>
struct DeviceMemory : Owner<T*> {
    explicit DeviceMemory(size_t count) {
        void* memory = nullptr;
        REQUIRE(equal(magma_malloc(&memory, count * sizeof(T)), MAGMA_SUCCESS));
        this->handle = static_cast<T*>(memory);
    }
    ~DeviceMemory() { magma_free(this->handle); }
};

// Zeroed pinned memory.
template <class T>
struct Pinned : Owner<T*> {
    explicit Pinned(size_t count) {
        void* memory = nullptr;
        REQUIRE(equal(magma_malloc_pinned(&memory, count * sizeof(T)), MAGMA_SUCCESS));
        this->handle = static_cast<T*>(memory);
        for (size_t i = 0; i < count; ++i) this->handle[i] = T{};
    }
    ~Pinned() { magma_free_pinned(this->handle); }
};

// Keeps a GPU queue busy for tens of milliseconds, so that a missing wait gives a wrong result.
// Make it, and all other memory, before the work under test: allocating and freeing synchronise.
// The HIP double needs none: it puts off all work until something waits.
// When quick() it adds nothing, since a sanitizer takes seconds over the smallest product.
class Backlog {
public:
    Backlog();
    void add_to(magma_queue_t queue) const;
    // Whether `call` waits for the queue. Run it once before: loading a kernel waits too.
    bool is_awaited_by(magma_queue_t queue, Callback<> call) const;

private:
    const int n_;
    DeviceMemory<double> matrices_;
};

// Multiplies random n x n matrices on the queue, or with the gpu_* handle, and checks the product.
Verdict multiplies(magma_queue_t queue, int n = 24);
Verdict multiplies_with_handle(void* blas, int n = 24);

}  // namespace harness
