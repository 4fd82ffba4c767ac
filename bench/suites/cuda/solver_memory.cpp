// The device memory that the three factorizations take beside their matrix.

#include "cuda/positive_definite.h"

namespace bench {
namespace {

template <class T>
void measure(const std::string& name, int n, const std::function<int(int, T*)>& factor) {
    empty_workspace_pool();
    require_no_info(factor(1024, positive_definite<T>(1024).data()));
    const auto a = positive_definite<T>(n);
    const double allowed = std::floor(0.1 * static_cast<double>(a.bytes()) / MiB) + 64;
    const double extra = extra_device_memory([&] { require_no_info(factor(n, a.data())); });
    report::row(memory_used(format("%c%s %d", letter<T>, name.c_str(), n), extra,
                            if_double<T>(at_most(allowed))));
}

template <class T>
void measure_factorizations(int order) {
    std::vector<int> pivots(order);
    std::vector<T> tau(order);
    int info;
    measure<T>("getrf_gpu", order, [&](int n, T* a) {
        return BENCH_SDCZ(ours(), magma_sgetrf_gpu, magma_dgetrf_gpu, magma_cgetrf_gpu,
                          magma_zgetrf_gpu)(n, n, a, n, pivots.data(), &info);
    });
    for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper})
        measure<T>(uplo == MagmaLower ? "potrf_gpu L" : "potrf_gpu U", order, [&](int n, T* a) {
            return BENCH_SDCZ(ours(), magma_spotrf_gpu, magma_dpotrf_gpu, magma_cpotrf_gpu,
                              magma_zpotrf_gpu)(uplo, n, a, n, &info);
        });
    measure<T>("geqrf2_gpu", order, [&](int n, T* a) {
        return BENCH_SDCZ(ours(), magma_sgeqrf2_gpu, magma_dgeqrf2_gpu, magma_cgeqrf2_gpu,
                          magma_zgeqrf2_gpu)(n, n, a, n, tau.data(), &info);
    });
}

void run() {
    in_each_precision(
        [](auto zero) { measure_factorizations<decltype(zero)>(options().quick ? 2048 : 16384); });
}

BENCH_SUITE(Process::fresh, run);

}  // namespace
}  // namespace bench
