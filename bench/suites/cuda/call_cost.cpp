// The host time that a call through magmars adds to cuBLAS's own, on 4x4 products.
// cuBLAS is timed on the very handle that magmars uses, so that only the way in differs.

#include "cuda/product.h"

namespace bench {
namespace {

const Target target = at_most(0.3);

Sampler host_sampler(const Work &work) {
    if (!work) return {};
    return [work] {
        // The first launch on an idle stream is slower. The batch is far from filling the launch
        // queue.
        work();
        const double seconds = time_batch(work, 32);
        synchronize();
        return seconds;
    };
}

void compare(const char *name, const Work &us, const Work &vendor, const Work &magma, Target goal) {
    const auto times =
        interleave({host_sampler(us), host_sampler(vendor), host_sampler(magma)}, {400, 0.15});
    report::row(cost_over_vendor(name, {times[0], times[1], times[2]}, goal));
}

void run() {
    const Product<double> doubles(4);
    const Product<float> floats(4);
    const BlasHandle handle = BlasHandle::from_gpu_interface(), native = BlasHandle::from_vendor();
    const Queue queue(ours());
    const auto magma_queue = real_magma_queue();
    const cublasHandle_t queue_handle = BENCH_FIND(ours(), magma_queue_get_cublas_handle)(queue);

    compare("gpu_dgemm 4", doubles.by_gpu_interface(handle), doubles.by_vendor(handle), {}, target);
    compare("gpu_sgemm 4", floats.by_gpu_interface(handle), floats.by_vendor(handle), {}, target);
    compare("gpu_dgemm 4, the caller's handle", doubles.by_gpu_interface(native),
            doubles.by_vendor(native), {}, target);
    compare("magma_dgemm 4", doubles.by_magma_interface(&queue), doubles.by_vendor(queue_handle),
            doubles.by_magma_interface(magma_queue.get()), target);
    compare("noise: cuBLAS against itself", doubles.by_vendor(native), doubles.by_vendor(native),
            {}, {});
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
