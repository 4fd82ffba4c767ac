// magma_potrf_gpu against cuSOLVER and the real MAGMA, on both triangles.

#include "cuda/positive_definite.h"

namespace bench {
namespace {

template <class T>
void compare(int n, magma_uplo_t uplo, bool has_target) {
    const auto fill = uplo == MagmaLower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER;
    const DeviceMatrix<T> input = positive_definite<T>(n), a(n, n);
    const Trial trial{[&] { a.copy_from(input.data()); },
                      [&](const std::string &who) { require_cholesky(who, fill, input, a); }};
    const auto call = [&](auto potrf) {
        int info;
        require_no_info(potrf(uplo, n, a.data(), n, &info));
    };
    const auto potrf_gpu = [](const Library &library) {
        return BENCH_SDCZ(library, magma_spotrf_gpu, magma_dpotrf_gpu, magma_cpotrf_gpu,
                          magma_zpotrf_gpu);
    };

    Solver solver;
    BENCH_CUDA(cusolverDnXpotrf_bufferSize(solver, solver.params(), fill, n, data_type<T>, a.data(),
                                           n, data_type<T>, &solver.device_bytes,
                                           &solver.host_bytes));
    solver.allocate_workspaces();
    const Sampler vendor = trial.sampler("cuSOLVER", [&] {
        BENCH_CUDA(cusolverDnXpotrf(solver, solver.params(), fill, n, data_type<T>, a.data(), n,
                                    data_type<T>, solver.device_work(), solver.device_bytes,
                                    solver.host_work(), solver.host_bytes, solver.info()));
    });
    const Sampler us = trial.sampler("magmars", [&, potrf = potrf_gpu(ours())] { call(potrf); });

    Samples magma;
    if constexpr (std::is_same_v<T, double>) {
        std::vector<std::function<void(const Library &)>> variants{
            [&](const Library &library) { call(potrf_gpu(library)); }};
        // MAGMA's native kernels are for the lower triangle.
        if (uplo == MagmaLower)
            variants.push_back(
                [&](const Library &library) { call(BENCH_FIND(library, magma_dpotrf_native)); });
        magma = trial.best_of_magma(variants);
    }
    const Times times = race(us, vendor, magma);
    const auto work = format("%cpotrf_gpu %c %d", letter<T>, uplo == MagmaLower ? 'L' : 'U', n);
    report::row(time_over_vendor(work, times, has_target));
    if (!magma.empty() && uplo == MagmaLower)
        report::row(speed_over_magma(work, times, has_target ? at_least(1) : Target{}));
}

void run() {
    const bool quick = options().quick;
    for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper})
        for (const int n : {256, 1024, 4096, 16384})
            if (!quick || n <= 1024) compare<double>(n, uplo, !quick);
    const int n = quick ? 256 : 4096;
    compare<float>(n, MagmaLower, false);
    compare<cuFloatComplex>(n, MagmaLower, false);
    compare<cuDoubleComplex>(n, MagmaLower, false);
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
