// Large pageable copies, which magmars stages through pinned buffers on several threads.

#include "cuda/transfer.h"

namespace bench {
namespace {

constexpr Effort effort = {3, 0.3};

void contiguous(const Transfer &copy, size_t bytes, Target target) {
    const std::string name = copy.gpu_interface_name();
    const auto times = interleave({device_sampler(copy.checked(name, copy.by_gpu_interface()), 1),
                                   device_sampler(copy.checked("cudaMemcpy", copy.by_vendor()), 1)},
                                  effort);
    report::row(speed_over_vendor(name + " " + size_name(bytes), {times[0], times[1], {}}, target));
}

void strided(const Transfer &copy, size_t bytes, Target target) {
    const Queue queue(ours());
    const auto magma_queue = real_magma_queue();
    const std::string name = copy.magma_interface_name();
    const auto times = interleave(
        {device_sampler(copy.checked(name, copy.by_magma_interface(&queue)), 1),
         device_sampler(copy.checked("cudaMemcpy2D", copy.by_vendor()), 1),
         device_sampler(copy.checked("the real MAGMA", copy.by_magma_interface(magma_queue.get())),
                        1)},
        effort);
    report::row(speed_over_vendor(name + " strided " + size_name(bytes),
                                  {times[0], times[1], times[2]}, target));
}

void one_direction(const Array<double> &from, const Array<double> &to, Target target) {
    for (size_t bytes = 256 * MiB; bytes <= largest_copy(); bytes *= 2)
        contiguous({from, to, bytes}, bytes, target);
    // A quarter of the array leaves room for the padding.
    const size_t bytes = largest_copy() / 4;
    strided({from, to, bytes, 100}, bytes, options().quick ? Target{} : target);
}

void run() {
    one_direction(copy_array(Memory::pageable), copy_array(Memory::device), at_least(4));
    one_direction(copy_array(Memory::device), copy_array(Memory::pageable), at_least(2.5));
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
