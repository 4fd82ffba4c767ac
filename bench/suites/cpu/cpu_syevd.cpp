// The CPU back end's dsyevd, with vectors, against OpenBLAS.

#include "harness/host_factorization.h"

namespace bench {
namespace {

void compare(const Library* openblas, bool is_lower) {
    using Lapack = void(const char*, const char*, const int*, double*, const int*, double*, double*,
                        const int*, int*, const int*, int*, size_t, size_t);
    HostFactorization<double> it{options().quick ? 512 : 1024};
    const int n = it.n, lwork = 2 * n * n + 72 * n, liwork = 3 + 5 * n;
    for (int j = 0; j < n; ++j)
        for (int i = 0; i < j; ++i) it.input[i + j * n] = it.input[j + i * n];
    std::vector<double> w(n), work(lwork);
    std::vector<int> iwork(liwork);
    const auto syevd = BENCH_FIND(ours(), magma_dsyevd);
    it.compare<Lapack>(
        openblas, "syevd", is_lower ? " L" : " U",
        [&] {
            syevd(MagmaVec, is_lower ? MagmaLower : MagmaUpper, n, it.a.data(), n, w.data(),
                  work.data(), lwork, iwork.data(), liwork, &it.info);
        },
        [&](Lapack* lapack) {
            lapack("V", is_lower ? "L" : "U", &n, it.a.data(), &n, w.data(), work.data(), &lwork,
                   iwork.data(), &liwork, &it.info, 1, 1);
        },
        [&] {
            const auto all = [](int, int) { return true; };
            Probe x = it.times(it.a, all, it.probe, true);
            for (int i = 0; i < n; ++i) x[i] *= w[i];
            return it.times(it.a, all, x);
        });
}

void run() {
    against_openblas([](auto zero, const Library* openblas) {
        if (std::is_same_v<decltype(zero), double>)
            for (const bool is_lower : {true, false}) compare(openblas, is_lower);
    });
}

BENCH_SUITE(Process::cpu_backend, run);

}  // namespace
}  // namespace bench
