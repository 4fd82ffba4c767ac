// The CPU back end's dgetrf against OpenBLAS.

#include "harness/data.h"
#include "harness/openblas.h"
#include "harness/pivots.h"
#include "harness/suite.h"

namespace bench {
namespace {

using Values = std::vector<double>;
using LapackGetrf = void(const int *, const int *, double *, const int *, int *, int *);

/// The entries of `matrix` that `is_used(i, j)`, times x, added to y.
template <class Mask>
Values add_product(Values y, const Values &matrix, const Values &x, Mask is_used) {
    const size_t n = x.size();
    for (size_t j = 0; j < n; ++j)
        for (size_t i = 0; i < n; ++i) y[i] += is_used(i, j) ? matrix[i + j * n] * x[j] : 0;
    return y;
}

void run() {
    const Library *openblas = openblas_on_our_threads();
    if (our_backend() != "cpu") throw std::runtime_error("the back end is " + our_backend());

    const int n = options().quick ? 512 : 2048;
    const Values original = random_values<double>(n * n), probe = random_values<double>(n);
    const Values image = add_product(Values(n), original, probe, [](auto, auto) { return true; });
    Values a = original;
    std::vector<int> pivots(n);
    int info = 0;

    const auto checked = [&](const char *who, const Work &getrf) -> Sampler {
        const Sampler sampler = [&a, &original, getrf] {
            a = original;
            wait_until_idle();
            return time_batch(getrf, 1);
        };
        sampler();
        if (info != 0) throw std::runtime_error(format("%s gave info = %d", who, info));
        const Values upper = add_product(Values(n), a, probe, std::less_equal<>());
        require_close(who, add_product(upper, a, upper, std::greater<>()), swapped(image, pivots),
                      n * n);
        return sampler;
    };

    const auto dgetrf = BENCH_FIND(ours(), magma_dgetrf);
    const Sampler us = checked("magmars", [&] { dgetrf(n, n, a.data(), n, pivots.data(), &info); });
    Sampler vendor;
    if (openblas)
        vendor = checked("OpenBLAS", [&, lapack_dgetrf = openblas->find<LapackGetrf>("dgetrf_")] {
            lapack_dgetrf(&n, &n, a.data(), &n, pivots.data(), &info);
        });

    const auto times = interleave({us, vendor}, {8, 1});
    report::row(speed_over_vendor(format("magma_dgetrf %d", n), {times[0], times[1], {}},
                                  options().quick ? Target{} : at_least(0.7)));
}

BENCH_SUITE(Process::cpu_backend, run);

}  // namespace
}  // namespace bench
