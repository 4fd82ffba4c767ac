// Start, finalize, fork and exit.
#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "harness/harness.hpp"

namespace {

constexpr int threaded_size = 300;

// Threaded arithmetic and a staged copy, with new handles and with the default queue.
bool does_real_work() {
    const auto large = Matrix<double>::random(2200000, 1);
    Matrix<double> result(large.rows, 1);
    const DeviceMemory<double> device(large.rows);
    Queue queue;
    magma_dsetvector(large.rows, large.data(), 1, device, 1, queue);
    magma_dgetvector(large.rows, device, 1, result.data(), 1, queue);
    return CHECK(same_entries(result, large)) && CHECK(multiplies(queue, threaded_size)) &&
           CHECK(multiplies(nullptr)) && CHECK(multiplies_with_handle(Blas()));
}

void check_unmatched_finalize() {
    CHECK(refused("magma_finalize", [] { CHECK_EQ(magma_finalize(), MAGMA_ERR_NOT_INITIALIZED); }));
}

bool works_in_a_fork(int generations) {
    const pid_t process = fork();
    if (process == 0) {
        alarm(60);
        _exit(does_real_work() && (generations == 1 || works_in_a_fork(generations - 1)) ? 0 : 1);
    }
    int status = -1;
    return waitpid(process, &status, 0) == process && status == 0;
}

}  // namespace

TEST_IN_CHILD(init_and_finalize_nest_and_are_optional, "MAGMARS_ON_ERROR=abort") {
    CHECK(does_real_work());
    check_unmatched_finalize();
    for (int round = 0; round < 2; ++round) {
        CHECK_EQ(magma_init(), MAGMA_SUCCESS);
        CHECK_EQ(magma_init(), MAGMA_SUCCESS);
        Queue survivor;
        const DeviceMatrix<double> data(Matrix<double>::random(3, 3));
        CHECK_EQ(magma_finalize(), MAGMA_SUCCESS);
        CHECK(multiplies(nullptr));
        CHECK_EQ(magma_finalize(), MAGMA_SUCCESS);
        check_unmatched_finalize();
        CHECK(multiplies(survivor));
        CHECK(data.unchanged());
        CHECK(does_real_work());
    }
}

TEST_IN_CHILD(threads_race_to_make_the_first_call, "MAGMARS_ON_ERROR=abort") {
    in_threads(12, [](int index) {
        if (index % 3 == 0) CHECK(multiplies(Queue()));
        if (index % 3 == 1) CHECK(multiplies(nullptr));
        if (index % 3 == 2) CHECK(multiplies_with_handle(Blas()));
    });
}

TEST_IN_CHILD(a_fork_works_after_threaded_work, cpu_backend, "MAGMARS_NUM_THREADS=3") {
    CHECK(does_real_work());
    CHECK(works_in_a_fork(2));
    CHECK(does_real_work());
}

TEST_IN_CHILD(a_fork_works_while_other_threads_are_in_the_library, cpu_backend,
              "MAGMARS_NUM_THREADS=3") {
    CHECK(does_real_work());
    std::atomic<bool> done(false);
    std::thread busy([&] {
        in_threads(8, [&](int) {
            while (!done) {
                Queue queue;
                Event event;
                Blas blas;
                const DeviceMemory<double> memory(8);
            }
        });
    });
    for (int round = 0; round < 5; ++round) {
        if (!CHECK(works_in_a_fork(1))) break;
    }
    done = true;
    busy.join();
}

TEST_IN_CHILD(the_programs_fork_handlers_may_call_the_library, cpu_backend,
              "MAGMARS_NUM_THREADS=3") {
    const auto handler = [] { CHECK(multiplies(Queue(), threaded_size)); };
    pthread_atfork(handler, handler, handler);
    CHECK(does_real_work());
    CHECK(works_in_a_fork(1));
}

// Its constructor runs under the loader's lock, which a new thread needs too.
static void load_eager_library() {
    void* library = dlopen(EAGER_LIBRARY, RTLD_NOW);
    REQUIRE(library != nullptr);
    CHECK_EQ(*static_cast<double*>(dlsym(library, "corner")), 3000);
}

TEST_IN_CHILD(a_librarys_constructor_may_compute, "MAGMARS_NUM_THREADS=3") { load_eager_library(); }

TEST_IN_CHILD(a_constructor_may_use_workers_that_have_started, "MAGMARS_NUM_THREADS=3") {
    CHECK(multiplies(nullptr, threaded_size));
    load_eager_library();
}

namespace {

// Uses a queue, and makes a new one, when it is destroyed. It avoids the harness's matrices, whose
// thread-local state is gone by then.
struct LateUser {
    explicit LateUser(const char* name) : name(name) {}
    ~LateUser() {
        if (!queue) return;
        const std::vector<double> ones(threaded_size * threaded_size, 1);
        constexpr int n = threaded_size;
        const DeviceMemory<double> a(ones.size()), c(ones.size());
        for (magma_queue_t on : {queue, magma_queue_t()}) {
            double corner = 0;
            magma_memset(c, 0, sizeof(double) * ones.size());
            magma_dsetmatrix(n, n, ones.data(), n, a, n, Queue());
            magma_dgemm(MagmaNoTrans, MagmaNoTrans, n, n, n, 1, a, n, a, n, 0, c, n, on);
            magma_dgetvector(1, c + ones.size() - 1, 1, &corner, 1, on);
            if (corner != n) _exit(2);
        }
        magma_queue_destroy(queue);
        magma_iprint(-1, 0, nullptr, 1);
        std::fprintf(stderr, "%s worked\n", name);
    }
    void arm() { magma_queue_create(0, &queue); }

    const char* name;
    magma_queue_t queue = nullptr;
};

LateUser static_user("the static destructor");

}  // namespace

CHILD(use_the_library_at_exit) {
    // Registered before the library starts, so it runs after whatever that registers.
    static auto* handler_user = new LateUser("the exit handler");
    std::atexit([] { delete handler_user; });
    in_threads(1, [](int) {
        // Between a small product and a large one, which is the first to need a buffer.
        CHECK(multiplies(nullptr, 2));
        thread_local LateUser thread_user("the thread destructor");
        thread_user.arm();
        CHECK(multiplies(nullptr, 64));
    });
    handler_user->arm();
    static_user.arm();
    CHECK(does_real_work());
}

TEST(the_library_works_in_destructors_and_exit_handlers) {
    const Child child = run_child("use_the_library_at_exit", {cpu_backend});
    CHECK(child.exited());
    for (const char* user : {"thread destructor", "exit handler", "static destructor"}) {
        CHECK(contains(child.err, format("the %s worked", user)));
    }
}

// The vendor's libraries may have shut down by then, so a GPU program can only count on cleaning
// up.
CHILD(clean_up_at_exit) {
    static struct Resources {
        ~Resources() {
            magma_queue_destroy(queue);
            magma_event_destroy(event);
            gpu_blas_destroy(&blas);
            gpu_stream_destroy(&stream);
            gpu_free(&memory);
            if (magma_finalize() != MAGMA_SUCCESS) _exit(2);
        }
        magma_queue_t queue;
        magma_event_t event;
        void *blas, *stream, *memory;
    } resources;
    magma_init();
    magma_queue_create(0, &resources.queue);
    magma_event_create(&resources.event);
    gpu_blas_create(&resources.blas);
    gpu_stream_create(&resources.stream);
    gpu_allocate(&resources.memory, 64);
    CHECK(does_real_work());
    // Another program leaves its queue for the system to reclaim.
    CHECK(multiplies(*new Queue));
}

TEST(a_static_destructor_can_clean_up) {
    CHECK(run_child("clean_up_at_exit", {format("MAGMARS_BACKEND=%s", magmars_backend())})
              .passed_silently());
}
