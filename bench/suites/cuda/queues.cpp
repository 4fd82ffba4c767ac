// Creating and destroying a queue. The vendor's figure is for a stream and a cuBLAS handle.

#include "cuda/product.h"
#include "cuda/queue_cycle.h"

namespace bench {
namespace {

Sampler warm_sampler(const Work &cycle) {
    if (!cycle) return {};
    cycle();
    return [cycle] { return time_batch(cycle, 8); };
}

void run() {
    const auto times = interleave(
        {warm_sampler(queue_cycle(&ours())), warm_sampler([] { BlasHandle::from_vendor(); }),
         warm_sampler(queue_cycle(real_magma()))},
        {20, 0.2});
    // A queue made of recycled parts must still compute.
    const Queue recycled(ours());
    Product<double>(64).by_magma_interface(&recycled);
    report::row(
        speed_over_magma("queue create + destroy", {times[0], times[1], times[2]}, at_least(10)));
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
