// The CPU back end's potrf against OpenBLAS, on both triangles.

#include "harness/host_factorization.h"

namespace bench {
namespace {

template <class T>
void compare(const Library* openblas, bool is_lower) {
    using Lapack = void(const char*, const int*, T*, const int*, int*, size_t);
    HostFactorization<T> it;
    const int n = it.n;
    for (int j = 0; j < n; ++j) {
        it.input[j + j * n] = narrow<T>(3 * std::sqrt(n));
        for (int i = 0; i < j; ++i)
            it.input[i + j * n] = narrow<T>(std::conj(widen(it.input[j + i * n])));
    }
    const auto potrf = BENCH_SDCZ(ours(), magma_spotrf, magma_dpotrf, magma_cpotrf, magma_zpotrf);
    const auto stored = [&](int i, int j) { return is_lower ? i >= j : i <= j; };
    it.template compare<Lapack>(
        openblas, "potrf", is_lower ? " L" : " U",
        [&] { potrf(is_lower ? MagmaLower : MagmaUpper, n, it.a.data(), n, &it.info); },
        [&](Lapack* lapack) { lapack(is_lower ? "L" : "U", &n, it.a.data(), &n, &it.info, 1); },
        [&] {
            return it.times(it.a, stored, it.times(it.a, stored, it.probe, is_lower), !is_lower);
        });
}

void run() {
    against_openblas([](auto zero, const Library* openblas) {
        for (const bool is_lower : {true, false}) compare<decltype(zero)>(openblas, is_lower);
    });
}

BENCH_SUITE(Process::cpu_backend, run);

}  // namespace
}  // namespace bench
