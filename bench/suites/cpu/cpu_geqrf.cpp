// The CPU back end's geqrf against OpenBLAS.

#include "harness/host_factorization.h"

namespace bench {
namespace {

template <class T>
Probe q_times(const std::vector<T>& factors, const std::vector<T>& tau, Probe y) {
    const size_t n = y.size();
    for (size_t j = n; j-- > 0;) {
        const T* column = factors.data() + j * n;
        auto weight = y[j];
        for (size_t i = j + 1; i < n; ++i) weight += std::conj(widen(column[i])) * y[i];
        weight *= widen(tau[j]);
        y[j] -= weight;
        for (size_t i = j + 1; i < n; ++i) y[i] -= weight * widen(column[i]);
    }
    return y;
}

template <class T>
void compare(const Library* openblas) {
    using Lapack = void(const int*, const int*, T*, const int*, T*, T*, const int*, int*);
    HostFactorization<T> it;
    const int n = it.n, lwork = 256 * n;
    std::vector<T> tau(n), work(lwork);
    const auto geqrf = BENCH_SDCZ(ours(), magma_sgeqrf, magma_dgeqrf, magma_cgeqrf, magma_zgeqrf);
    it.template compare<Lapack>(
        openblas, "geqrf", "",
        [&] { geqrf(n, n, it.a.data(), n, tau.data(), work.data(), lwork, &it.info); },
        [&](Lapack* lapack) {
            lapack(&n, &n, it.a.data(), &n, tau.data(), work.data(), &lwork, &it.info);
        },
        [&] { return q_times(it.a, tau, it.times(it.a, std::less_equal<>(), it.probe)); });
}

void run() {
    against_openblas([](auto zero, const Library* openblas) { compare<decltype(zero)>(openblas); });
}

BENCH_SUITE(Process::cpu_backend, run);

}  // namespace
}  // namespace bench
