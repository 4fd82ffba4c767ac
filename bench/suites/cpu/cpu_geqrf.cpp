// The CPU back end's dgeqrf against OpenBLAS.

#include <numeric>

#include "harness/data.h"
#include "harness/openblas.h"
#include "harness/suite.h"

namespace bench {
namespace {

using Values = std::vector<double>;
using LapackGeqrf = void(const int *, const int *, double *, const int *, double *, double *,
                         const int *, int *);

/// Q R x. Row j of R x is complete just when reflector j is due.
Values factors_times(const Values &factors, const Values &tau, const Values &x) {
    const size_t n = x.size();
    Values y(n);
    for (size_t j = n; j-- > 0;) {
        const double *column = factors.data() + j * n;
        for (size_t i = 0; i <= j; ++i) y[i] += column[i] * x[j];
        const double weight =
            tau[j] * std::inner_product(column + j + 1, column + n, y.data() + j + 1, y[j]);
        y[j] -= weight;
        for (size_t i = j + 1; i < n; ++i) y[i] -= weight * column[i];
    }
    return y;
}

void run() {
    const Library *openblas = openblas_on_our_threads();
    if (our_backend() != "cpu") throw std::runtime_error("the back end is " + our_backend());

    const int n = options().quick ? 512 : 2048, lwork = 256 * n;
    const Values input = random_values<double>(n * n), x = random_values<double>(n);
    Values a, tau(n), work(lwork), image(n);
    for (size_t at = 0; at < input.size(); ++at) image[at % n] += input[at] * x[at / n];

    const auto sampler = [&](const char *who, const Work &geqrf) -> Sampler {
        const auto sample = [&, geqrf] {
            a = input;
            wait_until_idle();
            return time_batch(geqrf, 1);
        };
        sample();
        require_close(who, factors_times(a, tau, x), image, n);
        return sample;
    };
    int info;
    const Sampler us = sampler("magmars", [&, dgeqrf = BENCH_FIND(ours(), magma_dgeqrf)] {
        dgeqrf(n, n, a.data(), n, tau.data(), work.data(), lwork, &info);
    });
    Sampler vendor;
    if (openblas)
        vendor = sampler("OpenBLAS", [&, dgeqrf = openblas->find<LapackGeqrf>("dgeqrf_")] {
            dgeqrf(&n, &n, a.data(), &n, tau.data(), work.data(), &lwork, &info);
        });

    const auto times = interleave({us, vendor}, {4, 0.5});
    report::row(speed_over_vendor(format("magma_dgeqrf %d", n), {times[0], times[1], {}},
                                  options().quick ? Target{} : at_least(0.7)));
}

BENCH_SUITE(Process::cpu_backend, run);

}  // namespace
}  // namespace bench
