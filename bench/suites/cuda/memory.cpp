// Memory, as the kernel and the driver count it: staging buffers, and growth over many cycles.

#include <future>

#include "cuda/queue_cycle.h"
#include "cuda/transfer.h"
#include "harness/process.h"

namespace bench {
namespace {

constexpr size_t copy_bytes = 128 * MiB;
constexpr int callers = 3;

/// One thread's arrays, with the library and the driver's own buffers already started.
struct Caller {
    Array<double> host{Memory::pageable, copy_bytes / sizeof(double)};
    Array<double> device{Memory::device, copy_bytes / sizeof(double)};
    Queue queue{ours()};

    Caller() { copy_both_ways(64 * KiB); }

    void copy_both_ways(size_t bytes) const {
        for (const auto &[from, to] : {std::pair{&host, &device}, std::pair{&device, &host}}) {
            const Transfer whole(*from, *to, bytes), strided(*from, *to, bytes / 2, 16);
            whole.checked(whole.gpu_interface_name(), whole.by_gpu_interface());
            strided.checked(strided.magma_interface_name(), strided.by_magma_interface(&queue));
        }
    }
};

void staging() {
    const Caller threads[callers];
    const double unpinned = resident_bytes();
    const auto yardstick = allocate(Memory::pinned, 32 * MiB);
    const double before = resident_bytes();
    if (before - unpinned < 24 * MiB)
        return report::skipped("staging: this system does not count pinned memory as resident");

    std::vector<std::future<void>> copies;
    for (const Caller &caller : threads)
        copies.push_back(
            std::async(std::launch::async, &Caller::copy_both_ways, &caller, copy_bytes));
    for (auto &copy : copies) copy.get();
    report::row(memory_used(format("staging: peak with %d callers", callers),
                            peak_resident_bytes() - before, at_most(128)));
}

void growth(const char *objects, const Work &cycle) {
    constexpr int full_count = 100000, step = 1000;
    time_batch(cycle, step);  // fills the pools
    const double host = resident_bytes(), device = device_bytes_in_use();
    int count = 0;
    for (const double end = now() + (options().quick ? 0.1 : 4); count < full_count && now() < end;
         count += step)
        time_batch(cycle, step);

    // Flat is about 10 bytes a cycle on the host, and one allocation granule on the device.
    const bool judged = count == full_count;
    report::row(memory_used(format("host growth, %d %s", count, objects), resident_bytes() - host,
                            judged ? at_most(1) : Target{}));
    report::row(memory_used(format("device growth, %d %s", count, objects),
                            device_bytes_in_use() - device, judged ? at_most(2) : Target{}));
    if (!judged && !options().quick) report::skipped("too slow to finish the cycles");
}

Work gpu_cycle(void (*create)(void **), void (*destroy)(void **)) {
    return [=] { gpu_object(create, destroy); };
}

void run() {
    const Library &us = ours();
    staging();
    growth("queues", queue_cycle(&us));
    growth("streams",
           gpu_cycle(BENCH_FIND(us, gpu_stream_create), BENCH_FIND(us, gpu_stream_destroy)));
    growth("BLAS handles",
           gpu_cycle(BENCH_FIND(us, gpu_blas_create), BENCH_FIND(us, gpu_blas_destroy)));
}

BENCH_SUITE(Process::fresh, run);

}  // namespace
}  // namespace bench
