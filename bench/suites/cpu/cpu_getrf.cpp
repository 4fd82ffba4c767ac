// The CPU back end's getrf against OpenBLAS.

#include "harness/host_factorization.h"
#include "harness/pivots.h"

namespace bench {
namespace {

template <class T>
void compare(const Library* openblas) {
    using Lapack = void(const int*, const int*, T*, const int*, int*, int*);
    HostFactorization<T> it;
    const int n = it.n;
    std::vector<int> pivots(n);
    const auto getrf = BENCH_SDCZ(ours(), magma_sgetrf, magma_dgetrf, magma_cgetrf, magma_zgetrf);
    it.template compare<Lapack>(
        openblas, "getrf", "", [&] { getrf(n, n, it.a.data(), n, pivots.data(), &it.info); },
        [&](Lapack* lapack) { lapack(&n, &n, it.a.data(), &n, pivots.data(), &it.info); },
        [&] {
            const Probe upper = it.times(it.a, std::less_equal<>(), it.probe);
            Probe y = it.times(it.a, std::greater<>(), upper);
            for (int i = 0; i < n; ++i) y[i] += upper[i];
            return unswapped(y, pivots);
        });
}

void run() {
    against_openblas([](auto zero, const Library* openblas) { compare<decltype(zero)>(openblas); });
}

BENCH_SUITE(Process::cpu_backend, run);

}  // namespace
}  // namespace bench
