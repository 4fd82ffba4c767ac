// The CPU back end's dgemm against OpenBLAS.

#include "harness/data.h"
#include "harness/openblas.h"
#include "harness/suite.h"

namespace bench {
namespace {

using Values = std::vector<double>;
using CblasDgemm = void(int, int, int, int, int, int, double, const double *, int, const double *,
                        int, double, double *, int);
constexpr int cblas_column_major = 102, cblas_no_transpose = 111;

Values times_vector(const Values &matrix, const Values &x) {
    const size_t n = x.size();
    Values y(n);
    for (size_t j = 0; j < n; ++j)
        for (size_t i = 0; i < n; ++i) y[i] += matrix[i + j * n] * x[j];
    return y;
}

void run() {
    const Library *openblas = openblas_on_our_threads();
    if (our_backend() != "cpu") throw std::runtime_error("the back end is " + our_backend());

    const int n = options().quick ? 512 : 2048;
    const Values a = random_values<double>(n * n), b = random_values<double>(n * n);
    const Values probe = random_values<double>(n);
    const Values expected = times_vector(a, times_vector(b, probe));
    Values c(a.size());

    const auto checked = [&](const char *who, const Work &product) -> Sampler {
        c.assign(c.size(), NAN);
        product();
        require_close(who, times_vector(c, probe), expected, n);
        return [product] {
            // Either library's workers spin for a while after a call, on the other's cores.
            wait_until_idle();
            return time_batch(product, 1);
        };
    };

    const Queue queue(ours());
    const auto dgemm = BENCH_FIND(ours(), magma_dgemm);
    const Sampler us = checked("magmars", [&] {
        dgemm(MagmaNoTrans, MagmaNoTrans, n, n, n, 1, a.data(), n, b.data(), n, 0, c.data(), n,
              queue);
    });
    Sampler vendor;
    if (openblas)
        vendor = checked("OpenBLAS", [&, cblas_dgemm = openblas->find<CblasDgemm>("cblas_dgemm")] {
            cblas_dgemm(cblas_column_major, cblas_no_transpose, cblas_no_transpose, n, n, n, 1,
                        a.data(), n, b.data(), n, 0, c.data(), n);
        });

    const auto times = interleave({us, vendor}, {10, 1.5});
    report::row(speed_over_vendor(format("magma_dgemm %d", n), {times[0], times[1], {}},
                                  options().quick ? Target{} : at_least(0.9)));
}

BENCH_SUITE(Process::cpu_backend, run);

}  // namespace
}  // namespace bench
