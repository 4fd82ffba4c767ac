// The Bunch-Kaufman factorization against MAGMA's.

#include "cuda/solver.h"

namespace bench {
namespace {

template <class T>
void compare(int n, bool has_target) {
    const DeviceMatrix<T> source(n, n), input(n, n), a(n, n);
    const T one = narrow<T>(1);
    BENCH_CUDA(pick<T>(cublasSgeam, cublasDgeam, cublasCgeam, cublasZgeam)(
        checker(), CUBLAS_OP_N, CUBLAS_OP_C, n, n, &one, source.data(), n, &one, source.data(), n,
        input.data(), n));
    const Queue queue(ours());
    std::vector<int> ipiv(n);
    int info = 0;

    const auto factor = [&](const Library &library, int order) {
        BENCH_SDCZ(library, magma_ssytrf_gpu, magma_dsytrf_gpu, magma_chetrf_gpu, magma_zhetrf_gpu)
        (MagmaLower, order, a.data(), n, ipiv.data(), &info);
        require_no_info(info);
    };
    const auto check = [&](const std::string &who) {
        const Probe b = random_probe<T>(n);
        const DeviceMatrix<T> dx(b);
        BENCH_SDCZ(ours(), magma_ssytrs_gpu, magma_dsytrs_gpu, magma_chetrs_gpu, magma_zhetrs_gpu)
        (MagmaLower, n, 1, a.data(), n, ipiv.data(), dx.data(), n, &info, queue);
        require_no_info(info);
        synchronize();
        const Probe x = dx.column(0);
        require_same_action<T>(who, input.times(x), b, norm(input.column(0)) * norm(x));
    };
    const Trial trial{[&] { a.copy_from(input.data()); }, check};

    Samples magma;
    if (has_target && real_magma()) {
        trial.restore();
        factor(*real_magma(), n / 8);
        magma = trial.best_of_magma({[&](const Library &library) { factor(library, n); }});
    }
    const Times times = race(trial.sampler("magmars", [&] { factor(ours(), n); }), {}, magma);
    const auto work = format("%c%strf_gpu %d", letter<T>, is_complex<T> ? "he" : "sy", n);
    report::row(speed_over_magma(work, times, has_target ? at_least(1) : Target{}));
}

void run() {
    const int n = options().quick ? 1024 : 4096;
    compare<double>(n, true);
    compare<cuDoubleComplex>(n, true);
    compare<float>(n, false);
    compare<cuFloatComplex>(n, false);
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
