// The device memory that batched routines take beside their batch, at once and over many calls.

#include "cuda/batch.h"

namespace bench {
namespace {

void measure_peak(const std::string& name, int n, int count) {
    const BatchedWork work = batched_work(name, n, count);
    const Queue queue(ours());
    work.trial.sampler("magmars", [&] { work.call(queue); });
    work.trial.restore();
    empty_workspace_pool();
    const double extra = extra_device_memory([&] { work.call(queue), synchronize(); });
    const double allowed = std::floor(0.25 * static_cast<double>(work.bytes) / MiB) + 64;
    report::row(memory_used(format("%s %d x %d", name.c_str(), n, count), extra, at_most(allowed)));
}

/// The input is not restored: whatever the calls make of it must not leak either.
void measure_growth(const std::string& name) {
    const BatchedWork work = batched_work(name, 40, 8), larger = batched_work(name, 160, 8);
    const Queue queue(ours());
    const auto call = [&](int times) {
        for (int i = 0; i < times; ++i) (i % 20 == 0 ? larger : work).call(queue);
        synchronize();
    };
    work.trial.restore(), larger.trial.restore();
    call(100);
    const double before = device_bytes_in_use();
    call(options().quick ? 500 : 10'000);
    report::row(memory_used(name + ", 10,000 calls", device_bytes_in_use() - before, at_most(2)));
}

void run() {
    for (const char* name : {"dgetrf", "dgetri", "dpotrf", "dgeqrf", "dgemm"}) {
        measure_peak(name, 8, 500'000);
        measure_peak(name, 512, 250);
        measure_growth(name);
    }
}

BENCH_SUITE(Process::fresh, run);

}  // namespace
}  // namespace bench
