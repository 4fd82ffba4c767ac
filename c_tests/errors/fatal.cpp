// Failures with no way to report them: a line, then abort, unless the program has chosen
// MAGMARS_ON_ERROR=continue or a handler.
#include <magmablas_v1.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "harness/harness.hpp"

namespace {

constexpr double one = 1;
constexpr float one_single = 1;
constexpr int64_t huge = int64_t(1) << 61;

template <class Handle>
Handle unreadable() {
    return reinterpret_cast<Handle>(0x1230);
}

struct Scene {
    // Made together, since a later create would take a destroyed handle out of its pool.
    Scene() {
        Queue doomed_queue;
        Event doomed_event;
        Stream doomed_stream;
        Blas doomed_blas;
        stale_queue = doomed_queue;
        stale_event = doomed_event;
        stale_stream = doomed_stream;
        stale_blas = doomed_blas;
    }

    void gemm_on(magma_queue_t on) {
        magma_dgemm(MagmaNoTrans, MagmaNoTrans, 2, 2, 2, 1, a, 2, a, 2, 1, c, 2, on);
    }
    void dot(void* handle, int64_t n, const double* x, int64_t incx) {
        gpu_ddot(handle, n, x, incx, a, 1, host.data());
    }
    void gemv(const char* trans, int64_t m, int64_t n, int64_t lda, int64_t incx, int64_t incy) {
        gpu_dgemv(blas, trans, m, n, &one, a, lda, a, incx, &one, c, incy);
    }
    void gemm(const char* trans, int64_t m, int64_t n, int64_t k, int64_t lda, int64_t ldb,
              int64_t ldc) {
        gpu_dgemm(blas, trans, trans + 1, m, n, k, &one, a, lda, a, ldb, &one, c, ldc);
    }
    void geam(const char* trans, int64_t m, int64_t n, int64_t lda, int64_t ldb, int64_t ldc) {
        gpu_dgeam(blas, trans, trans + 1, m, n, &one, a, lda, &one, a, ldb, c, ldc);
    }
    float* single(double* array) { return reinterpret_cast<float*>(array); }

    Matrix<double> host = Matrix<double>::random(4, 4);
    const Matrix<double> host_before = host;
    const DeviceMatrix<double> a{Matrix<double>::random(4, 4)}, c{Matrix<double>::random(4, 4)};
    Queue queue;
    Event event;
    Blas blas;
    magma_queue_t stale_queue;
    magma_event_t stale_event;
    void *stale_stream, *stale_blas;
};

// Runs a call whose output handle must end up NULL.
template <class Handle, class Call>
void must_clear(Call call) {
    Handle handle = unreadable<Handle>();
    call(&handle);
    CHECK_EQ(handle, nullptr);
}

constexpr int any_code = 0, bad_handle = MAGMA_ERR_INVALID_PTR,
              bad_device = MAGMA_ERR_ILLEGAL_VALUE;
constexpr int no_memory = MAGMA_ERR_DEVICE_ALLOC;

struct Misuse {
    const char* routine;
    int code;
    void (*call)(Scene&);
    int line;
};

#define MISUSE(routine, code, ...) \
    {#routine, code, []([[maybe_unused]] Scene& s) { __VA_ARGS__; }, __LINE__}

const Misuse misuses[] = {
    MISUSE(magma_dgemm, bad_handle, s.gemm_on(s.stale_queue)),
    MISUSE(gpu_dgemm, any_code, s.gemm("NN", -1, 2, 2, 2, 2, 2)),

    MISUSE(magma_dgemm, bad_handle, s.gemm_on(unreadable<magma_queue_t>())),
    MISUSE(magma_dgemm, bad_handle, s.gemm_on(reinterpret_cast<magma_queue_t>(s.host.data()))),
    MISUSE(magma_dgemm, bad_handle,
           s.gemm_on(reinterpret_cast<magma_queue_t>(uintptr_t(s.queue.handle) + 8))),
    MISUSE(magma_queue_destroy_internal, bad_handle, magma_queue_destroy(s.stale_queue)),
    MISUSE(magma_queue_destroy_internal, bad_handle,
           magma_queue_destroy(unreadable<magma_queue_t>())),
    MISUSE(magma_queue_sync_internal, bad_handle, magma_queue_sync(s.stale_queue)),
    MISUSE(magma_queue_get_device, bad_handle, magma_queue_get_device(s.stale_queue)),
    MISUSE(magma_queue_get_cuda_stream, bad_handle, CHECK(!stream_in(s.stale_queue))),
    MISUSE(magma_queue_get_cublas_handle, bad_handle, CHECK(!blas_in(s.stale_queue))),
    MISUSE(magma_queue_get_cusparse_handle, bad_handle, CHECK(!sparse_in(s.stale_queue))),
    MISUSE(magma_mem_size, bad_handle, magma_mem_size(s.stale_queue)),
    MISUSE(magma_sync_wtime, bad_handle, magma_sync_wtime(s.stale_queue)),
    MISUSE(magma_setvector_internal, bad_handle,
           magma_dsetvector(2, s.host.data(), 1, s.c, 1, s.stale_queue)),
    MISUSE(magma_getmatrix_async_internal, bad_handle,
           magma_dgetmatrix_async(2, 2, s.a, 2, s.host.data(), 2, s.stale_queue)),
    MISUSE(magma_event_record, bad_handle, magma_event_record(s.event, s.stale_queue)),
    MISUSE(magma_event_record, bad_handle, magma_event_record(s.stale_event, s.queue)),
    MISUSE(magma_event_sync, bad_handle, magma_event_sync(s.stale_event)),
    MISUSE(magma_event_sync, bad_handle, magma_event_sync(unreadable<magma_event_t>())),
    MISUSE(magma_event_destroy, bad_handle, magma_event_destroy(s.stale_event)),
    MISUSE(magma_queue_wait_event, bad_handle, magma_queue_wait_event(s.queue, s.stale_event)),
    MISUSE(
        magma_queue_create_from_cuda_internal, bad_handle, must_clear<magma_queue_t>([&](auto out) {
            create_borrowing(0, static_cast<cudaStream_t>(s.stale_stream), nullptr, nullptr, out);
        })),
    MISUSE(magma_queue_create_from_cuda_internal, bad_handle,
           must_clear<magma_queue_t>([&](auto out) {
               create_borrowing(0, nullptr, unreadable<cublasHandle_t>(), nullptr, out);
           })),

    MISUSE(magma_setdevice, bad_device, magma_setdevice(-1)),
    MISUSE(magma_setdevice, bad_device, magma_setdevice(device_count())),
    MISUSE(gpu_set_device, bad_device, gpu_set_device(-1)),
    MISUSE(gpu_set_device, bad_device, gpu_set_device(device_count())),
    MISUSE(magma_queue_create_internal, bad_device,
           must_clear<magma_queue_t>([](auto out) { magma_queue_create(99, out); })),
    MISUSE(magma_queue_create_from_cuda_internal, bad_device,
           must_clear<magma_queue_t>(
               [](auto out) { create_borrowing(-1, nullptr, nullptr, nullptr, out); })),

    MISUSE(gpu_allocate, no_memory, must_clear<void*>([](auto out) { gpu_allocate(out, huge); })),
    MISUSE(gpu_allocate, any_code, must_clear<void*>([](auto out) { gpu_allocate(out, -1); })),
    MISUSE(gpu_allocate, any_code, gpu_allocate(nullptr, 8)),
    MISUSE(gpu_free, bad_handle, void* wrong = s.host.data(); gpu_free(&wrong)),
    MISUSE(gpu_get_memory, any_code, gpu_get_memory(nullptr, nullptr)),
    MISUSE(gpu_upload, any_code, gpu_upload(s.host.data(), s.c, -8)),
    MISUSE(gpu_upload, any_code, gpu_upload(nullptr, s.c, 8)),
    MISUSE(gpu_upload, any_code, gpu_upload(s.host.data(), nullptr, 8)),
    MISUSE(gpu_download, any_code, gpu_download(s.a, s.host.data(), INT64_MIN)),
    MISUSE(gpu_download, any_code, gpu_download(nullptr, s.host.data(), 8)),
    MISUSE(gpu_copy, any_code, gpu_copy(s.a, s.c, -1)),
    MISUSE(gpu_copy, any_code, gpu_copy(s.a, nullptr, 8)),

    MISUSE(gpu_stream_create, any_code, gpu_stream_create(nullptr)),
    MISUSE(gpu_blas_create, any_code, gpu_blas_create(nullptr)),
    MISUSE(gpu_stream_destroy, bad_handle, void* copy = s.stale_stream; gpu_stream_destroy(&copy)),
    MISUSE(gpu_blas_destroy, bad_handle, void* copy = s.stale_blas; gpu_blas_destroy(&copy)),
    MISUSE(gpu_blas_destroy, bad_handle, magma_init(); magma_finalize(); void* copy = s.stale_blas;
           gpu_blas_destroy(&copy)),
    MISUSE(gpu_blas_destroy, bad_handle, void* wild = unreadable<void*>(); gpu_blas_destroy(&wild)),
    MISUSE(gpu_stream_synchronize, bad_handle, gpu_stream_synchronize(s.stale_stream)),
    MISUSE(gpu_stream_synchronize, bad_handle, gpu_stream_synchronize(unreadable<void*>())),
    MISUSE(gpu_set_stream, bad_handle, gpu_set_stream(s.blas, s.stale_stream)),
    MISUSE(gpu_set_stream, bad_handle, gpu_set_stream(s.stale_blas, nullptr)),
    MISUSE(gpu_set_stream, any_code, gpu_set_stream(nullptr, nullptr)),

    MISUSE(gpu_ddot, any_code, s.dot(nullptr, 2, s.a, 1)),
    MISUSE(gpu_ddot, bad_handle, s.dot(s.stale_blas, 2, s.a, 1)),
    MISUSE(gpu_ddot, bad_handle, s.dot(unreadable<void*>(), 2, s.a, 1)),
    MISUSE(gpu_ddot, any_code, s.dot(s.blas, -1, s.a, 1)),
    MISUSE(gpu_ddot, any_code, s.dot(s.blas, 2, nullptr, 1)),
    MISUSE(gpu_ddot, any_code, s.dot(s.blas, 9, s.a, huge)),
    MISUSE(gpu_ddot, any_code, s.dot(s.blas, 2, s.a, INT64_MIN)),
    MISUSE(gpu_sdot, any_code, gpu_sdot(s.blas, 2, s.single(s.a), 1, s.single(s.a), 1, nullptr)),
    MISUSE(gpu_dgemv, any_code, s.gemv("X", 2, 2, 2, 1, 1)),
    MISUSE(gpu_dgemv, any_code, s.gemv(nullptr, 2, 2, 2, 1, 1)),
    MISUSE(gpu_dgemv, any_code, s.gemv("N", 2, -1, 2, 1, 1)),
    MISUSE(gpu_dgemv, any_code, s.gemv("T", 3, 2, 2, 1, 1)),
    MISUSE(gpu_dgemv, any_code, s.gemv("N", 2, 2, 2, 0, 1)),
    MISUSE(gpu_dgemv, any_code, s.gemv("N", 2, 2, 2, 1, 0)),
    MISUSE(gpu_sgemv, any_code,
           gpu_sgemv(s.blas, "N", 2, 2, nullptr, s.single(s.a), 2, s.single(s.a), 1, &one_single,
                     s.single(s.c), 1)),
    MISUSE(gpu_dgemm, any_code, s.gemm("NX", 2, 2, 2, 2, 2, 2)),
    MISUSE(gpu_dgemm, any_code, s.gemm("NN", 2, 2, -1, 2, 2, 2)),
    MISUSE(gpu_dgemm, any_code, s.gemm("TN", 2, 2, 3, 2, 3, 2)),
    MISUSE(gpu_dgemm, any_code, s.gemm("NN", 2, 2, 3, 2, 2, 2)),
    MISUSE(gpu_dgemm, any_code, s.gemm("NN", 3, 2, 2, 3, 2, 2)),
    MISUSE(gpu_dgemm, any_code, s.gemm("NN", 2, 9, 2, 2, 2, huge)),
    MISUSE(gpu_sgemm, any_code,
           gpu_sgemm(s.blas, "N", "N", 2, 2, 2, &one_single, s.single(s.a), 2, nullptr, 2,
                     &one_single, s.single(s.c), 2)),
    MISUSE(gpu_dgeam, any_code, s.geam("XN", 2, 2, 2, 2, 2)),
    MISUSE(gpu_dgeam, any_code, s.geam("NN", -2, 2, 2, 2, 2)),
    MISUSE(gpu_dgeam, any_code, s.geam("TN", 2, 3, 2, 2, 2)),
    MISUSE(gpu_dgeam, any_code, s.geam("NN", 3, 2, 3, 2, 3)),
    MISUSE(gpu_dgeam, any_code, s.geam("NN", 3, 2, 3, 3, 2)),
    MISUSE(gpu_dgeam, any_code, s.geam("NN", huge, huge, huge, huge, huge)),
    MISUSE(gpu_sgeam, any_code,
           gpu_sgeam(s.blas, "N", "N", 2, 2, &one_single, s.single(s.a), 2, &one_single,
                     s.single(s.a), 2, nullptr, 2)),
};
// So many of the first misuses also abort on the back end under test.
constexpr int aborts_on_every_backend = 2;

std::string prefix(const std::string& routine) { return "magmars: " + routine + ": "; }

void survive_every_misuse(RecordingHandler* handler) {
    Scene scene;
    for (const Misuse& misuse : misuses) {
        NOTE("the misuse at line %d", misuse.line);
        const std::string routine = vendor_spelling(misuse.routine);
        if (handler) handler->calls = 0;
        CHECK(refused(prefix(routine), [&] { misuse.call(scene); }));
        if (!handler) continue;
        CHECK_EQ(handler->calls, 1);
        CHECK(misuse.code == any_code ? Verdict(handler->code < 0)
                                      : equal(handler->code, misuse.code));
        CHECK(contains(handler->message, routine));
    }
    CHECK_EQ(current_device(), 0);
    CHECK(multiplies(scene.queue));
    CHECK(multiplies_with_handle(scene.blas));
}

const Scene* dying_scene;

// Reads device memory directly, which only the CPU back end allows.
void exit_if_data_was_written(int) {
    const Scene& scene = *dying_scene;
    const Bytes& before = scene.c.uploaded.bytes;
    const auto* now =
        reinterpret_cast<const unsigned char*>(scene.c.data()) - scene.c.uploaded.guard;
    if (std::memcmp(now, before.data(), before.size()) != 0 ||
        scene.host.bytes != scene.host_before.bytes)
        _exit(3);
}

}  // namespace

CHILD(commit_misuse) {
    Scene scene;
    dying_scene = &scene;
    if (on_cpu()) std::signal(SIGABRT, exit_if_data_was_written);
    misuses[std::stoi(child_argument())].call(scene);
}

TEST(misuse_aborts_by_default) {
    int index = 0;
    for (const Misuse& misuse : misuses) {
        NOTE("the misuse at line %d", misuse.line);
        const bool use_gpu = index < aborts_on_every_backend && !on_cpu() && !quick();
        const Child child = run_child(
            "commit_misuse", use_gpu ? Environment() : Environment{cpu_backend}, show(index++));
        CHECK(child.aborted());
        CHECK(contains(child.err, prefix(misuse.routine)));
        CHECK_EQ(count_lines(child.err), 1);
    }
}

TEST_IN_CHILD(misuse_returns_when_told_to_continue, "MAGMARS_ON_ERROR=continue") {
    survive_every_misuse(nullptr);
}

TEST(misuse_goes_to_the_handler) {
    RecordingHandler handler;
    survive_every_misuse(&handler);
}

CHILD(fail_after_removing_the_handler) {
    RecordingHandler();
    gpu_set_device(-1);
}

TEST(removing_the_handler_restores_the_abort) {
    CHECK(run_child("fail_after_removing_the_handler", {cpu_backend}).aborted());
}

TEST_IN_CHILD(a_handler_may_call_the_library, cpu_backend) {
    int calls = 0;
    magmars_set_error_handler(
        [](magma_int_t, const char* message, void* count) {
            CHECK_EQ(std::string(message), magmars_last_error());
            CHECK(multiplies(Queue()));
            magmars_set_error_handler(nullptr, nullptr);
            ++*static_cast<int*>(count);
        },
        &calls);
    magma_queue_destroy(unreadable<magma_queue_t>());
    CHECK_EQ(calls, 1);
}

TEST(a_message_names_the_value_and_the_caller) {
    RecordingHandler handler;
    magma_queue_t queue = nullptr;
    const auto create = [&] { magma_queue_create_internal(99, &queue, "solve", "solver.c", 12); };
    CHECK(refused(" 99", create));
    CHECK(refused("(called from solve at solver.c:12)", create));
    CHECK(refused("= -5", [] { gpu_copy(nullptr, nullptr, -5); }));
}

TEST(a_stale_queue_stays_stale_while_others_come_and_go) {
    RecordingHandler handler;
    const magma_queue_t stale = Queue().handle;
    for (int round = 0; round < 50; ++round) CHECK(Queue().handle != stale);
    Queue live;
    CHECK(refused("magma_queue_sync", [&] { magma_queue_sync(stale); }));
}

TEST(a_destroyed_v1_queue_is_never_used) {
    RecordingHandler handler;
    const DeviceMatrix<double> a(Matrix<double>::random(2, 2)), c(Matrix<double>::random(2, 2));
    magmablasSetKernelStream(Queue());
    CHECK(refused("magma_dgemm", [&] {
        magma_dgemm_v1(MagmaNoTrans, MagmaNoTrans, 2, 2, 2, 1, a, 2, a, 2, 1, c, 2);
    }));
    CHECK_EQ(handler.code, bad_handle);
    magmablasSetKernelStream(nullptr);
}
