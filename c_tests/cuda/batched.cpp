// Batched routines on a stream that is not ordered with the default one.
#include "harness/batch.hpp"
#include "native.hpp"

namespace {

constexpr int count = 3;

struct Operands {
    explicit Operands(int order) : n(order) {}

    const int n;
    DeviceBatch<double> a{{Matrix<double>(n, n, 0)}, count}, b{{Matrix<double>(n, n, 0)}, count};
    DeviceBatch<int> pivots{{Matrix<int>(n, 1)}, count};
    const DeviceIntegers infos = DeviceIntegers::unset(count);
};

using Job = Callback<const Operands&, magma_queue_t>;

// The operands hold NaN until the delay is over, so a kernel on any other stream comes too early.
void check_on_late_stream(const char* name, Job job) {
    const NativeStream stream(cudaStreamNonBlocking);
    const Queue ordinary, late(stream, nullptr);
    for (int n : {8, sized(70, 9)}) {
        NOTE("%s, n = %d", name, n);
        Operands expected(n), found(n);
        const auto run = [&](Operands& x, magma_queue_t queue) {
            magmablas_dlaset_batched(MagmaFull, n, n, 1, 2 * n, x.a, n, count, queue);
            magmablas_dlaset_batched(MagmaFull, n, n, 2, 3, x.b, n, count, queue);
            job(x, queue);
            x.a.download();
            x.b.download();
        };
        run(expected, ordinary);
        delay(stream);
        run(found, late);
        CHECK(same_entries(found.a.member(count - 1), expected.a.member(count - 1)));
        CHECK(same_entries(found.b.member(count - 1), expected.b.member(count - 1)));
    }
}

}  // namespace

TEST_CUDA(batched_work_stays_on_a_non_blocking_stream) {
    check_on_late_stream("gemm", [](const Operands& x, magma_queue_t queue) {
        magmablas_dgemm_batched(MagmaNoTrans, MagmaTrans, x.n, x.n, x.n, 1, x.a, x.n, x.a, x.n, 1,
                                x.b, x.n, count, queue);
    });
    check_on_late_stream("gemv", [](const Operands& x, magma_queue_t queue) {
        magmablas_dgemv_batched(MagmaNoTrans, x.n, x.n, 1, x.a, x.n, x.a, 1, 1, x.b, 1, count,
                                queue);
    });
    check_on_late_stream("gesv", [](const Operands& x, magma_queue_t queue) {
        CHECK_EQ(magma_dgesv_batched(x.n, x.n, x.a, x.n, x.pivots, x.b, x.n, x.infos, count, queue),
                 0);
    });
    check_on_late_stream("posv", [](const Operands& x, magma_queue_t queue) {
        CHECK_EQ(
            magma_dposv_batched(MagmaUpper, x.n, x.n, x.a, x.n, x.b, x.n, x.infos, count, queue),
            0);
    });
    check_on_late_stream("gbsv", [](const Operands& x, magma_queue_t queue) {
        CHECK_EQ(
            magma_dgbsv_batched(4, 1, 1, 2, x.a, x.n, x.pivots, x.b, x.n, x.infos, count, queue),
            0);
    });
    check_on_late_stream("geqrf", [](const Operands& x, magma_queue_t queue) {
        CHECK_EQ(magma_dgeqrf_batched(x.n, x.n, x.a, x.n, x.b, x.infos, count, queue), 0);
    });
}
