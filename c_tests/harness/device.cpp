#include "harness/device.hpp"

#include <magmars_hip.h>

#include "harness/oracle.hpp"

namespace harness {
namespace {

Verdict checked_product(int n, Callback<const double*, const double*, double*, int> multiply) {
    const auto a = Matrix<double>::random(n, n), b = Matrix<double>::random(n, n),
               c = Matrix<double>(n, n);
    const DeviceMatrix<double> da(a), db(b), dc(c);
    multiply(da, db, dc, dc.ld);
    return is_gemm(dc.download(), 'N', 'N', 1, a, b, 0, c);
}

std::string backend_name() {
    const char* backend = magmars_backend();
    REQUIRE(backend != nullptr);
    return backend;
}

}  // namespace

bool on_cpu() { return backend_name() == "cpu"; }
bool on_hip() { return backend_name() == "hip"; }
bool on_hip_double() { return on_hip() && contains(magmars_describe(), "(test double)").ok; }

cudaStream_t stream_in(magma_queue_t queue) {
    if (!on_hip()) return magma_queue_get_cuda_stream(queue);
    return reinterpret_cast<cudaStream_t>(magma_queue_get_hip_stream(queue));
}

cublasHandle_t blas_in(magma_queue_t queue) {
    if (!on_hip()) return magma_queue_get_cublas_handle(queue);
    return static_cast<cublasHandle_t>(magma_queue_get_hipblas_handle(queue));
}

cusparseHandle_t sparse_in(magma_queue_t queue) {
    if (!on_hip()) return magma_queue_get_cusparse_handle(queue);
    return static_cast<cusparseHandle_t>(magma_queue_get_hipsparse_handle(queue));
}

void create_borrowing(int device, cudaStream_t stream, cublasHandle_t blas, cusparseHandle_t sparse,
                      magma_queue_t* queue) {
    if (!on_hip()) return magma_queue_create_from_cuda(device, stream, blas, sparse, queue);
    magma_queue_create_from_hip(device, reinterpret_cast<hipStream_t>(stream), blas, sparse, queue);
}

std::string vendor_spelling(std::string routine) {
    if (!on_hip()) return routine;
    for (const std::string prefix : {"_cuda", "_cu"}) {
        const size_t place = routine.find(prefix);
        if (place != std::string::npos) return routine.replace(place, prefix.size(), "_hip");
    }
    return routine;
}

void require_gpu() {
    if (on_cpu()) skip("no GPU");
}

int current_device() {
    magma_device_t device = -1;
    magma_getdevice(&device);
    return device;
}

int device_count() {
    constexpr int room = 64;
    magma_device_t devices[room];
    magma_int_t count = -1;
    magma_getdevices(devices, room, &count);
    return count;
}

Backlog::Backlog()
    : n_(on_cpu() || on_hip_double() || quick() ? 8 : 4096), matrices_(size_t(2) * n_ * n_) {
    if (quick()) return;
    REQUIRE(equal(magma_memset(matrices_, 0, sizeof(double) * n_ * n_), MAGMA_SUCCESS));
    // The first product loads a kernel, which waits for the device.
    add_to(Queue());
    gpu_synchronize();
}

void Backlog::add_to(magma_queue_t queue) const {
    double* zeros = matrices_;
    for (int round = 0; round < sized(10, 0); ++round) {
        magma_dgemm(MagmaNoTrans, MagmaNoTrans, n_, n_, n_, 1, zeros, n_, zeros, n_, 0,
                    zeros + n_ * n_, n_, queue);
    }
}

bool Backlog::is_awaited_by(magma_queue_t queue, Callback<> call) const {
    const Pinned<unsigned char> mark(1);
    const DeviceMemory<unsigned char> source(1);
    add_to(queue);
    magma_memset_async(source, 1, 1, queue);
    magma_getvector_async(1, 1, source, 1, mark, 1, queue);
    call();
    return mark[0] == 1;
}

Verdict multiplies(magma_queue_t queue, int n) {
    return checked_product(n, [&](const double* a, const double* b, double* c, int ld) {
        magma_dgemm(MagmaNoTrans, MagmaNoTrans, n, n, n, 1, a, ld, b, ld, 0, c, ld, queue);
    });
}

Verdict multiplies_with_handle(void* blas, int n) {
    return checked_product(n, [&](const double* a, const double* b, double* c, int ld) {
        const double one = 1, zero = 0;
        gpu_dgemm(blas, "N", "N", n, n, n, &one, a, ld, b, ld, &zero, c, ld);
    });
}

}  // namespace harness
