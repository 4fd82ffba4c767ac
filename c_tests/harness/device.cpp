#include "harness/device.hpp"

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

}  // namespace

bool on_cpu() {
    const char* backend = magmars_backend();
    REQUIRE(backend != nullptr);
    return std::string(backend) == "cpu";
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

Backlog::Backlog() : n_(on_cpu() || quick() ? 8 : 4096), matrices_(size_t(2) * n_ * n_) {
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
