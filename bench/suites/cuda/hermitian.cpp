// magma_syevd_gpu and magma_heevd_gpu, with vectors, against cuSOLVER.

#include "cuda/hermitian.h"

namespace bench {
namespace {

template <class T>
void compare(int n, magma_uplo_t uplo) {
    const auto fill = uplo == MagmaLower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER;
    HermitianProblem<T> it(Driver::evd_gpu, n, MagmaVec, uplo);
    const DeviceMatrix<Real<T>> values(n, 1);
    Solver solver;
    const auto call = [&](auto function, auto... rest) {
        BENCH_CUDA(function(solver, solver.params(), CUSOLVER_EIG_MODE_VECTOR, fill, n,
                            data_type<T>, it.on_device.data(), n, data_type<Real<T>>, values.data(),
                            data_type<T>, rest...));
    };
    call(cusolverDnXsyevd_bufferSize, &solver.device_bytes, &solver.host_bytes);
    solver.allocate_workspaces();

    const Trial trial = it.trial(),
                vendor_trial{trial.restore, [&](const std::string& who) {
                                 BENCH_CUDA(cudaMemcpy(it.w.data(), values.data(), values.bytes(),
                                                       cudaMemcpyDefault));
                                 it.check(who);
                             }};
    const Sampler us = trial.sampler("magmars", it.call(ours()));
    const Sampler vendor = vendor_trial.sampler("cuSOLVER", [&] {
        call(cusolverDnXsyevd, solver.device_work(), solver.device_bytes, solver.host_work(),
             solver.host_bytes, solver.info());
    });
    const auto samples = interleave({us, vendor}, {2, 0.1});
    const Times times{samples[0], samples[1], {}};
    Row row = time_over_vendor(it.name(), times, !is_single<T>);
    row.score = median(by_round(times.ours, times.vendor,
                                [](double mine, double theirs) { return (mine - 1e-4) / theirs; }));
    report::row(row);
}

void run() {
    for (const int n : {256, 1024, 4096})
        for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
            if (n > 1024 && (options().quick || uplo == MagmaUpper)) continue;
            compare<double>(n, uplo);
            compare<cuDoubleComplex>(n, uplo);
        }
    compare<float>(1024, MagmaLower);
    compare<cuFloatComplex>(1024, MagmaLower);
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
