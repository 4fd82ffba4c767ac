// When a caller may reuse what it gave to a factorization.
#include "members.hpp"

TEST(getrf_waits_where_magma_does) {
    const Getrf getrf = Getrf::of<double>();
    const Backlog backlog;
    const Queue queue;
    const auto check_waits = [&](int m, int n, bool is_pivoted) {
        const Members members = getrf.random_batch(1, m, n, is_pivoted);
        Factoring first(members), second(members);
        CHECK_EQ(getrf.call(first, is_pivoted, queue), 0);
        CHECK(backlog.is_awaited_by(queue, [&] { getrf.call(second, is_pivoted, queue); }));
        second.check(is_pivoted);
    };
    check_waits(33, 33, true);
    check_waits(5, 2, true);
    check_waits(4, 4, false);
}

// PyTorch makes such a queue for each call, and reuses its pinned array as soon as that is gone.
TEST(destroying_a_borrowed_queue_waits_for_its_batches) {
    ours_only("MAGMA waits only if it has allocated pointer arrays for the queue");
    const int n = 8, count = 3;
    const Members members = Precision::of<double>().random_batch(count, n, n);
    Factoring first(members), second(members);
    DeviceArrays bystanders(members);
    const Pinned<double*> pointers(count);
    const auto point_at = [&](const DeviceArrays& batch) {
        for (int i = 0; i < count; ++i) pointers[i] = static_cast<double*>(batch.address(i));
    };
    const Backlog backlog;
    const Stream stream;
    const Blas blas;
    // The first call loads a kernel, which waits for the device.
    for (Factoring* f : {&first, &second}) {
        point_at(f->a);
        {
            const Queue borrowed(stream.native(), blas.native());
            backlog.add_to(borrowed);
            CHECK_EQ(magma_dgetrf_batched(n, n, pointers, f->a.ld, f->pivots.as<int>(), f->infos,
                                          count, borrowed),
                     0);
        }
        point_at(bystanders);
        f->check(true);
        bystanders.download(Region::nothing);
    }
}
