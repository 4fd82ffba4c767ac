// The CPU back end's dpotrf against OpenBLAS, on both triangles.

#include "harness/data.h"
#include "harness/openblas.h"
#include "harness/suite.h"

namespace bench {
namespace {

using Values = std::vector<double>;
using LapackPotrf = void(const char *, const int *, double *, const int *, int *, size_t);

/// L x, or its transpose's product, where L is the stored triangle as a lower one.
Values factor_times(bool is_lower, bool is_transposed, const Values &a, const Values &x) {
    const size_t n = x.size();
    Values y(n);
    for (size_t j = 0; j < n; ++j)
        for (size_t i = j; i < n; ++i)
            y[is_transposed ? j : i] +=
                a[is_lower ? i + j * n : j + i * n] * x[is_transposed ? i : j];
    return y;
}

void compare(const Library *openblas, bool is_lower) {
    const int n = options().quick ? 512 : 2048;
    const Values probe = random_values<double>(n);
    Values input = random_values<double>(n * n), a;
    for (int k = 0; k < n; ++k) input[k * (n + 1)] = 0;
    // The symmetric matrix is this triangle, its transpose, and a shift.
    const double shift = 3 * std::sqrt(n);
    Values image = factor_times(is_lower, false, input, probe);
    const Values mirrored = factor_times(is_lower, true, input, probe);
    for (int k = 0; k < n; ++k) {
        input[k * (n + 1)] = shift;
        image[k] += mirrored[k] + shift * probe[k];
    }

    int info;
    const auto sampler = [&](const char *who, const Work &potrf) -> Sampler {
        const auto sample = [&, potrf] {
            a = input;
            wait_until_idle();
            return time_batch(potrf, 1);
        };
        sample();
        const Values half = factor_times(is_lower, true, a, probe);
        require_close(who, factor_times(is_lower, false, a, half), image, n);
        return sample;
    };
    const Sampler us = sampler("magmars", [&, dpotrf = BENCH_FIND(ours(), magma_dpotrf)] {
        dpotrf(is_lower ? MagmaLower : MagmaUpper, n, a.data(), n, &info);
    });
    const char *uplo = is_lower ? "L" : "U";
    Sampler vendor;
    if (openblas)
        vendor = sampler("OpenBLAS", [&, dpotrf = openblas->find<LapackPotrf>("dpotrf_")] {
            dpotrf(uplo, &n, a.data(), &n, &info, 1);
        });

    const auto times = interleave({us, vendor}, {8, 0.5});
    report::row(speed_over_vendor(format("magma_dpotrf %s %d", uplo, n), {times[0], times[1], {}},
                                  options().quick ? Target{} : at_least(0.7)));
}

void run() {
    const Library *openblas = openblas_on_our_threads();
    if (our_backend() != "cpu") throw std::runtime_error("the back end is " + our_backend());
    for (const bool is_lower : {true, false}) compare(openblas, is_lower);
}

BENCH_SUITE(Process::cpu_backend, run);

}  // namespace
}  // namespace bench
