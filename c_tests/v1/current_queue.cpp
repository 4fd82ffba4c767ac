// The v1 calls run on the calling thread's current queue, and on no other.
#include "v1/v1.hpp"

namespace {

constexpr int n = 4;

// A call of each kind that uses the current queue.
struct Calls {
    void for_each(Callback<const char*, Callback<>> use) {
        use("daxpy", [&] { magma_daxpy(n, 1, a, 1, b, 1); });
        use("dnrm2", [&] { magma_dnrm2(n, a, 1); });
        use("dlascl", [&] { magmablas_dlascl(MagmaFull, 0, 0, 1, 2, n, n, b, b.ld, &info); });
        use("dslaswp", [&] { magmablas_dslaswp(n, a, a.ld, single, n, rows, 1); });
        use("setvector", [&] { magma_dsetvector(n, host, 1, b, 1); });
        use("getvector", [&] { magma_dgetvector(n, a, 1, host, 1); });
        use("copyvector", [&] { magma_dcopyvector(n, a, 1, b, 1); });
    }

    // MAGMA gives these queues of their own.
    void for_each_transposing(Callback<const char*, Callback<>> use) {
        use("dsetmatrix_transpose",
            [&] { magmablas_dsetmatrix_transpose(n, 1, host, n, a, a.ld, b, b.ld, 1); });
        use("dgetmatrix_transpose",
            [&] { magmablas_dgetmatrix_transpose(n, 1, a, a.ld, host, n, b, b.ld, 1); });
    }

    const DeviceMatrix<double> a{Matrix<double>::random(n, n)}, b{Matrix<double>::random(n, n)};
    const DeviceMatrix<float> single{Matrix<float>(n, n)};
    const Pinned<int> rows{n};
    const Pinned<double> host{n};
    int info = 0;
};

}  // namespace

TEST(every_kind_of_call_asks_for_the_current_queue) {
    RecordingHandler handler;
    Calls calls;
    const Current destroyed{Queue()};
    calls.for_each([](const char* name, Callback<> call) { CHECK(refused(name, call)); });
}

TEST(transposing_copies_need_no_current_queue) {
    const Current destroyed{Queue()};
    check_transposing_copies<double>();
}

// Every CPU device reaches the same memory, so there the wrong one would not show.
TEST(transposing_copies_run_on_the_current_device) {
    if (on_cpu() || device_count() < 2) skip("it needs two GPUs");
    const Queue elsewhere(0);
    const Current current(elsewhere);
    magma_setdevice(1);
    check_transposing_copies<double>();
    magma_setdevice(0);
}

TEST(another_threads_current_queue_is_not_used) {
    const Current destroyed{Queue()};
    in_threads(3, [](int index) {
        const Queue own;
        const Current current(index == 0 ? nullptr : own.handle);
        const auto x = Matrix<double>::random(n, 1);
        const DeviceMatrix<double> dx(x);
        magma_dscal(n, index + 2, dx, 1);
        CHECK(is_geam(dx.download(), 'N', 'N', index + 2, x, 0, x));
    });
}

TEST(calls_keep_their_place_among_asynchronous_copies) {
    const Backlog backlog;
    const Queue first, second;
    const Event uploaded;
    const Pinned<double> value(1);
    const DeviceMemory<double> x(1);
    // Twice, since loading a kernel waits for the device.
    for (const double start : {3.0, 5.0}) {
        value[0] = start;
        backlog.add_to(first);
        magma_dsetvector_async(1, value, 1, x, 1, first);
        magmablasSetKernelStream(first);
        magma_dscal(1, 2, x, 1);
        magma_event_record(uploaded, first);
        magma_queue_wait_event(second, uploaded);
        const Current current(second);
        magma_dscal(1, 7, x, 1);
        magma_dgetvector_async(1, x, 1, value, 1, second);
        magma_queue_sync(second);
        CHECK_EQ(value[0], 14 * start);
    }
}

// Work on the default stream would wait for every queue. Only the double shows that without a
// clock.
TEST(no_call_waits_for_another_queue) {
    if (!on_hip_double()) skip("it needs the HIP test double");
    const Backlog backlog;
    const Queue busy, idle;
    Calls calls;
    const auto check = [&](const char* name, Callback<> call) {
        NOTE("%s", name);
        const Current current(idle);
        auto finish = [&] { call(), magma_queue_sync(idle); };
        finish();
        CHECK(!backlog.is_awaited_by(busy, finish));
    };
    calls.for_each(check);
    calls.for_each_transposing(check);
    CHECK(backlog.is_awaited_by(busy, [&] { magma_dnrm2(n, calls.a, 1); }));
}

TEST(matrix_copies_wait_for_every_queue) {
    const Backlog backlog;
    const Queue busy, idle;
    Calls it;
    const Current current(idle);
    double* shares[] = {it.a};
    CHECK(backlog.is_awaited_by(busy, [&] { magma_dgetmatrix(n, 1, it.a, n, it.host, n); }));
    CHECK(backlog.is_awaited_by(busy, [&] { magma_dsetmatrix(n, 1, it.host, n, it.a, n); }));
    CHECK(backlog.is_awaited_by(
        busy, [&] { magma_dgetmatrix_1D_col_bcyclic(n, 1, shares, n, it.host, n, 1, 1); }));
}
