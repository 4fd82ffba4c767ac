#include <magmablas_v1.h>

#include <cstddef>

#include "harness/harness.hpp"

namespace {

// What a real MAGMA reads from a queue when this library is preloaded over it.
struct MagmaQueue {
    int owned, device, batch_chunk;
    void* pointer_arrays[4];
    cudaStream_t stream;
    cublasHandle_t blas;
    cusparseHandle_t sparse;
};
static_assert(offsetof(MagmaQueue, pointer_arrays) == 16 && offsetof(MagmaQueue, sparse) == 64);
constexpr int owns_stream = 1, owns_blas = 2, owns_sparse = 4;

MagmaQueue& fields(magma_queue_t queue) { return *reinterpret_cast<MagmaQueue*>(queue); }

void check_layout(magma_queue_t queue, int owned) {
    const MagmaQueue& seen = fields(queue);
    CHECK_EQ(seen.owned & (owns_stream | owns_blas), owned);
    CHECK_EQ(seen.device, magma_queue_get_device(queue));
    CHECK_EQ(seen.batch_chunk, 65534);
    for (void* array : seen.pointer_arrays) CHECK_EQ(array, nullptr);
    CHECK(seen.blas != nullptr);
    CHECK_EQ(seen.blas, blas_in(queue));
    CHECK_EQ(seen.stream, stream_in(queue));
}

// A byte that reaches the host only after a long wait in a queue.
struct LateByte {
    void write(int value, magma_queue_t queue) const {
        backlog.add_to(queue);
        magma_memset_async(device, value, 1, queue);
    }
    void read(magma_queue_t queue) const { magma_getvector_async(1, 1, device, 1, host, 1, queue); }

    Backlog backlog;
    DeviceMemory<unsigned char> device{1};
    Pinned<unsigned char> host{1};
};

}  // namespace

TEST(a_queue_starts_with_magmas_layout) {
    Queue queue, other;
    check_layout(queue, owns_stream | owns_blas);
    CHECK_EQ(magma_queue_get_device(queue), current_device());
    CHECK(fields(queue).stream && fields(queue).stream != fields(other).stream);
    CHECK(fields(queue).blas != fields(other).blas);
    const cusparseHandle_t sparse = sparse_in(queue);
    CHECK_EQ(sparse == nullptr, on_cpu());
    CHECK_EQ(fields(queue).sparse, sparse);
    if (sparse) CHECK(fields(queue).owned & owns_sparse);
}

TEST(destroy_frees_the_array_that_magma_attached) {
    void* array = nullptr;
    REQUIRE(equal(magma_malloc(&array, 8 << 20), MAGMA_SUCCESS));
    {
        Queue queue;
        for (int i = 0; i < 4; ++i)
            fields(queue).pointer_arrays[i] = static_cast<char*>(array) + 64 * i;
    }
    CHECK_EQ(magma_is_devptr(array), 0);
    for (int round = 0; round < sized(5000, 10); ++round)
        check_layout(Queue(), owns_stream | owns_blas);
}

TEST(a_queue_borrows_what_it_is_given) {
    Stream stream;
    Blas blas;
    for (cudaStream_t given_stream : {stream.native(), cudaStream_t()}) {
        for (cublasHandle_t given_blas : {blas.native(), cublasHandle_t()}) {
            magma_queue_t queue = nullptr;
            create_borrowing(0, given_stream, given_blas, nullptr, &queue);
            REQUIRE(queue != nullptr);
            check_layout(queue, given_blas ? 0 : owns_blas);
            CHECK_EQ(stream_in(queue), given_stream);
            if (given_blas) CHECK_EQ(blas_in(queue), given_blas);
            CHECK(multiplies(queue));
            magma_queue_destroy_internal(queue, __func__, __FILE__, __LINE__);
        }
    }
    gpu_set_stream(blas, stream);
    CHECK(multiplies_with_handle(blas));
}

TEST(a_queues_handles_work_in_the_gpu_calls) {
    Queue queue;
    CHECK(multiplies_with_handle(blas_in(queue)));
    gpu_stream_synchronize(stream_in(queue));
}

TEST(the_null_queue_is_the_default_streams) {
    CHECK_EQ(stream_in(nullptr), nullptr);
    CHECK_EQ(magma_queue_get_device(nullptr), current_device());
    CHECK_EQ(blas_in(nullptr), blas_in(magmablasGetQueue()));
    CHECK(multiplies(nullptr));
    magma_queue_destroy(nullptr);
    magma_event_destroy(nullptr);
}

TEST(every_way_to_wait_completes_the_queue) {
    const LateByte late;
    Queue queue;
    Event timed, untimed(magma_event_create_untimed);
    int value = 0;
    const auto check = [&](const char* way, Callback<> wait) {
        NOTE("%s", way);
        late.write(++value, queue);
        late.read(queue);
        wait();
        CHECK_EQ(late.host[0], value);
    };
    check("queue", [&] { magma_queue_sync_internal(queue, __func__, __FILE__, __LINE__); });
    check("clock", [&] { magma_sync_wtime(queue); });
    check("device", [&] { magma_device_sync(); });
    check("event", [&] { magma_event_record(timed, queue), magma_event_sync(timed); });
    check("untimed event", [&] { magma_event_record(untimed, queue), magma_event_sync(untimed); });
}

TEST(an_event_orders_two_queues) {
    const LateByte late;
    Queue producer, consumer;
    Event written, never_recorded;
    magma_event_sync(never_recorded);
    magma_queue_wait_event(consumer, never_recorded);
    for (int value : {1, 2}) {
        late.write(value, producer);
        magma_event_record(written, producer);
        magma_queue_wait_event(consumer, written);
        late.read(consumer);
        magma_queue_sync(consumer);
        CHECK_EQ(late.host[0], value);
    }
}

TEST(our_streams_are_ordered_with_the_default_stream) {
    const LateByte late;
    Queue queue;
    int value = 0;
    const magma_queue_t orders[][2] = {{queue, nullptr}, {nullptr, queue}};
    for (const auto& [writer, reader] : orders) {
        late.write(++value, writer);
        late.read(reader);
        magma_queue_sync(reader);
        CHECK_EQ(late.host[0], value);
    }
}

TEST(the_v1_queue_belongs_to_its_thread) {
    const magma_queue_t fallback = magmablasGetQueue();
    REQUIRE(fallback != nullptr);
    CHECK_EQ(stream_in(fallback), nullptr);
    Queue mine;
    CHECK_EQ(magmablasSetKernelStream(mine), MAGMA_SUCCESS);
    in_threads(4, [&](int) {
        magma_queue_t seen = mine, own = nullptr;
        CHECK_EQ(magmablasGetKernelStream(&seen), MAGMA_SUCCESS);
        CHECK_EQ(seen, nullptr);
        CHECK_EQ(magmablasGetQueue(), fallback);
        magma_queue_create_v1_internal(&own, __func__, __FILE__, __LINE__);
        magmablasSetKernelStream(own);
        magmablasGetKernelStream(&seen);
        CHECK(own && seen == own && magmablasGetQueue() == own);
        magma_queue_destroy(own);
    });
    CHECK_EQ(magmablasGetQueue(), mine.handle);
    CHECK_EQ(magmablasSetKernelStream(nullptr), MAGMA_SUCCESS);
    CHECK_EQ(magmablasGetQueue(), fallback);
}

TEST(many_queues_live_at_once) {
    std::vector<Queue> queues(on_cpu() ? 3000 : sized(40, 20));
    for (const Queue& queue : queues) check_layout(queue, owns_stream | owns_blas);
    CHECK(multiplies(queues.front()));
    CHECK(multiplies(queues.back()));
}

TEST(threads_share_the_runtime) {
    Queue shared;
    in_threads(sized(16, 4), [&](int index) {
        for (int round = 0; round < sized(20, 2); ++round) {
            CHECK_EQ(magma_init(), MAGMA_SUCCESS);
            Queue own;
            Event event;
            Stream stream;
            Blas blas;
            gpu_set_stream(blas, stream);
            CHECK(multiplies(own, round == 1 ? sized(200, 20) : 5 + index));
            CHECK(multiplies(round % 2 ? shared.handle : nullptr));
            CHECK(multiplies_with_handle(blas));
            magma_event_record(event, own);
            magma_event_sync(event);
            CHECK_EQ(magma_finalize(), MAGMA_SUCCESS);
        }
        CHECK_EQ(std::string(magmars_last_error()), "");
    });
}
