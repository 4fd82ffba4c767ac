// What the library keeps between calls, in streams that are not ordered with each other.
#include "native.hpp"

namespace {

size_t free_bytes() {
    size_t free = 0, total = 0;
    CHECK_HIP(hipMemGetInfo(&free, &total));
    return free;
}

// Reverses a matrix's rows by interchanges, whose list goes into workspace.
struct Reversal {
    static constexpr int n = 200;

    void start() const {
        std::vector<magma_int_t> pivots;
        for (int i = 0; i < n / 2; ++i) pivots.push_back(n - i);
        magmablas_dlaswp(1, da, 1, 1, n / 2, pivots.data(), 1, queue);
    }

    void check() const {
        const auto result = da.download();
        for (int i = 0; i < n; ++i) CHECK_EQ(result(i, 0), a(n - 1 - i, 0));
    }

    const Matrix<double> a = Matrix<double>::random(n, 1);
    const DeviceMatrix<double> da{a};
    const HipStream stream;
    const HipQueue queue{stream};
};

}  // namespace

TEST_HIP(workspace_in_use_on_one_stream_does_not_hold_up_another) {
    const Reversal slow, fast;
    hold_back(slow.stream);
    slow.start();
    CHECK_HIP(hipGetLastError());
    fast.start();
    CHECK_HIP(hipGetLastError());
    CHECK_HIP(hipStreamSynchronize(fast.stream));
    slow.check();
    fast.check();
}

// A real GPU's free memory also changes for other reasons.
TEST_DOUBLE(idle_workspace_serves_any_stream) {
    const Reversal reversals[6];
    size_t after_first = 0;
    for (const Reversal& reversal : reversals) {
        reversal.start();
        reversal.check();
        if (!after_first) after_first = free_bytes();
        CHECK_EQ(free_bytes(), after_first);
    }
}

TEST_HIP(workspace_outlives_its_stream) {
    for (int round = 0; round < 3; ++round) {
        const Reversal reversal;
        reversal.start();
        if (round > 0) reversal.check();
    }
}

TEST_HIP(a_pooled_event_outlives_its_stream) {
    {
        const HipStream stream;
        const HipQueue queue(stream);
        for (const Event& event : std::vector<Event>(80)) magma_event_record(event, queue);
    }
    for (const Event& event : std::vector<Event>(80)) magma_event_sync(event);
}

TEST_HIP(a_borrowed_handle_outlives_its_stream) {
    const HipBlas blas;
    for (int round = 0; round < 2; ++round) {
        const HipStream stream;
        CHECK(multiplies(HipQueue(stream, blas)));
    }
}

TEST_DOUBLE(events_and_handles_serve_the_legacy_stream) {
    const HipBlas blas;
    const HipQueue queue(hipStreamLegacy, blas);
    const Event event;
    magma_event_record(event, queue);
    magma_queue_wait_event(queue, event);
    CHECK(multiplies(queue));
}

TEST_HIP(a_pageable_source_may_change_once_its_copy_has_been_started) {
    const HipStream own;
    // The larger size is staged by several threads, each with its own hipStreamPerThread.
    for (int rows : {10, 300007}) {
        for (hipStream_t stream : {own.handle, hipStreamPerThread}) {
            NOTE("%d rows in stream %p", rows, static_cast<void*>(stream));
            const HipQueue queue(stream);
            const auto expected = Matrix<double>::random(rows, 7);
            auto host = expected;
            const DeviceMemory<double> device(7 * rows);
            hold_back(stream);
            CHECK_HIP(hipMemsetD8Async(device, 0, 7 * rows * sizeof(double), stream));
            magma_dsetmatrix_async(rows, 7, host.data(), host.ld, device, rows, queue);
            host.randomize();
            magma_dgetmatrix(rows, 7, device, rows, host.data(), host.ld, queue);
            CHECK(same_entries(host, expected));
        }
    }
}
