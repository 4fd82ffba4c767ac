// Batched QR factorization.

#include "cuda/batch.h"

namespace bench {
namespace {

/// Q R x, from factors in LAPACK's form.
Probe through_factors(const Probe& factors, const Probe& tau, const Probe& x) {
    const size_t n = x.size();
    Probe y(n);
    for (size_t j = 0; j < n; ++j)
        for (size_t i = 0; i <= j; ++i) y[i] += factors[i + j * n] * x[j];
    for (size_t j = n; j-- > 0;) {
        std::complex<double> weight = y[j];
        for (size_t i = j + 1; i < n; ++i) weight += std::conj(factors[i + j * n]) * y[i];
        weight *= tau[j];
        y[j] -= weight;
        for (size_t i = j + 1; i < n; ++i) y[i] -= weight * factors[i + j * n];
    }
    return y;
}

template <class T>
BatchedWork geqrf(int n, int count) {
    const DeviceBatch<T> original(n, n, count), a(n, n, count), tau(n, 1, count);
    // Its entries are as large as an int.
    const DeviceMatrix<float> info_room(count, 1);
    const auto infos = [info_room] { return reinterpret_cast<int*>(info_room.data()); };
    const Probe x = random_probe<T>(n);
    const auto check = [=](const std::string& who) {
        for (int index : checked_members(count)) {
            const Probe entries = original.member(index);
            Probe image(x.size());
            for (size_t k = 0; k < entries.size(); ++k)
                image[k % x.size()] += entries[k] * x[k / x.size()];
            require_same_action<T>(who, through_factors(a.member(index), tau.member(index), x),
                                   image);
        }
    };
    const auto call = [=](const Queue& queue) {
        require_no_info(BENCH_SDCZ(queue.library, magma_sgeqrf_batched, magma_dgeqrf_batched,
                                   magma_cgeqrf_batched, magma_zgeqrf_batched)(
            n, n, a.pointers(), n, tau.pointers(), infos(), count, queue));
    };
    const auto vendor = [=] {
        int info = 0;
        BENCH_CUDA(pick<T>(cublasSgeqrfBatched, cublasDgeqrfBatched, cublasCgeqrfBatched,
                           cublasZgeqrfBatched)(checker(), n, n, a.pointers(), n, tau.pointers(),
                                                &info, count));
        require_no_info(info);
    };
    return {{[=] { a.copy_from(original); }, check}, call, vendor, a.all.bytes()};
}

BENCH_BATCHED("geqrf", geqrf);

}  // namespace
}  // namespace bench
