// The four main batched routines in double precision, against the faster of MAGMA and NVIDIA.

#include "cuda/batch.h"

namespace bench {
namespace {

constexpr std::pair<int, int> sizes[] = {{4, 1'000'000}, {8, 500'000}, {16, 200'000},
                                         {32, 50'000},   {48, 20'000}, {64, 10'000},
                                         {128, 4'000},   {256, 1'000}, {512, 250}};

/// A product reads two batches and writes one, which is one and a half copies.
void compare_with_floor(const Row& gemm, int n, int count) {
    const DeviceBatch<double> from(n, n, count), to(n, n, count);
    const Sampler copy = device_sampler(
        [&] {
            BENCH_CUDA(cudaMemcpyAsync(to.all.data(), from.all.data(), from.all.bytes(),
                                       cudaMemcpyDefault));
        },
        1);
    copy();
    const double floor = 1.5 * median(interleave({copy}, {9, 0})[0]);
    report::row(
        {gemm.work, "s", gemm.ours, floor, NAN, "t/floor", gemm.ours / floor, at_most(1.5)});
}

void run() {
    double log_sum = 0, cells = 0;
    for (const std::string name : {"dgetrf", "dpotrf", "dgeqrf", "dgemm"})
        for (const auto& [n, full_count] : sizes) {
            const int count = options().quick ? full_count / 10 : full_count;
            const Row row = batched_speed(name, n, count, Peers::both, at_least(0.9));
            report::row(row);
            log_sum += std::log(row.score), ++cells;
            if (name == "dgemm" && n <= 16) compare_with_floor(row, n, count);
        }
    report::row({"geometric mean", "s", NAN, NAN, NAN, "x peers", std::exp(log_sum / cells),
                 at_least(1.4)});
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
