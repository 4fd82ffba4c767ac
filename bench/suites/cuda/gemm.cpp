// Large products against cuBLAS.

#include "cuda/product.h"

namespace bench {
namespace {

template <class T>
void compare(char precision) {
    const BlasHandle vendor = BlasHandle::from_vendor(), handle = BlasHandle::from_gpu_interface();
    const Queue queue(ours());
    const auto magma_queue = real_magma_queue();
    const Target within_two_percent = at_least(0.9804);

    for (int n = 1024; n <= (options().quick ? 2048 : 8192); n *= 2) {
        const Product<T> product(n);
        const int batch = n == 1024 ? 16 : n == 2048 ? 2 : 1;
        const auto times =
            interleave({device_sampler(product.by_vendor(vendor), batch),
                        device_sampler(product.by_gpu_interface(handle), batch),
                        device_sampler(product.by_magma_interface(&queue), batch),
                        device_sampler(product.by_magma_interface(magma_queue.get()), batch)},
                       {12, 0.2});
        report::row(speed_over_vendor(format("gpu_%cgemm %d", precision, n),
                                      {times[1], times[0], {}}, within_two_percent));
        report::row(speed_over_vendor(format("magma_%cgemm %d", precision, n),
                                      {times[2], times[0], times[3]}, within_two_percent));
    }
}

void run() {
    compare<double>('d');
    compare<float>('s');
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
