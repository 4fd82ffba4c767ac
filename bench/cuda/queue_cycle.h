#pragma once

#include "cuda/device.h"

namespace bench {

/// Creates a queue of `library`, takes its stream and BLAS handle, so that making them late saves
/// nothing, and destroys it. Empty if `library` is null.
inline Work queue_cycle(const Library *library) {
    if (!library) return {};
    const auto create = BENCH_FIND(*library, magma_queue_create_internal);
    const auto stream_of = BENCH_FIND(*library, magma_queue_get_cuda_stream);
    const auto handle_of = BENCH_FIND(*library, magma_queue_get_cublas_handle);
    const auto destroy = BENCH_FIND(*library, magma_queue_destroy_internal);
    return [=] {
        magma_queue_t queue = nullptr;
        create(0, &queue, "queue_cycle", __FILE__, __LINE__);
        if (!queue || !stream_of(queue) || !handle_of(queue))
            throw std::runtime_error("a new queue lacks its stream or BLAS handle");
        destroy(queue, "queue_cycle", __FILE__, __LINE__);
    };
}

}  // namespace bench
