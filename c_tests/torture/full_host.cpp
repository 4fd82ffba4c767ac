// A process with almost no memory left.
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <fstream>
#include <optional>
#include <thread>

#include "boundary.hpp"
#include "harness/harness.hpp"
#include "harness/runner.hpp"
#include "workbench.hpp"

using namespace harness;
using namespace torture;

namespace {

class NoHeap final : Saboteur {
public:
    explicit NoHeap(size_t least_spared = SIZE_MAX) : least_spared_(least_spared) {
        expose_heap(1);
        set_saboteur(this);
    }

    ~NoHeap() {
        set_saboteur(nullptr);
        expose_heap(SIZE_MAX);
    }

private:
    Effect effect_on(const std::string&, bool, size_t heap_bytes) override {
        return heap_bytes > 0 && heap_bytes < least_spared_ ? Effect::out_of_memory : Effect::none;
    }

    const size_t least_spared_;
};

class NoHeapForWorkers final : Saboteur {
public:
    NoHeapForWorkers() {
        expose_heap(1 << 20);
        set_saboteur(this);
    }

    ~NoHeapForWorkers() { set_saboteur(nullptr); }

    std::atomic<bool> has_refused = false;

private:
    Effect effect_on(const std::string&, bool, size_t) override {
        if (std::this_thread::get_id() == owner_) return Effect::none;
        has_refused = true;
        return Effect::out_of_memory;
    }

    const std::thread::id owner_ = std::this_thread::get_id();
};

// As `ulimit -v`, with so many bytes to spare.
class AddressLimit {
public:
    explicit AddressLimit(size_t room) {
        size_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        REQUIRE(pages > 0 && getrlimit(RLIMIT_AS, &former_) == 0);
        const rlimit limit = {pages * size_t(getpagesize()) + room, former_.rlim_max};
        REQUIRE(setrlimit(RLIMIT_AS, &limit) == 0);
    }

    ~AddressLimit() { setrlimit(RLIMIT_AS, &former_); }

private:
    rlimit former_;
};

}  // namespace

// The back end starts, and kernels are loaded, from the reserve.
TEST_IN_CHILD(full_host_from_the_start, "MAGMARS_NUM_THREADS=2") {
    {
        const NoHeap no_heap;
        CHECK_EQ(magma_init(), 0);
    }
    Workbench workbench(small_order());
    int succeeded = 0;
    for (const Operation& operation : operations()) {
        int code = 0;
        stderr_of([&] {
            const NoHeap no_heap;
            code = workbench.run(operation);
        });
        CHECK(code != MAGMA_ERR_UNKNOWN);
        succeeded += code == 0;
    }
    CHECK(succeeded > 0);
    for (const Operation& operation : operations()) CHECK_EQ(workbench.run(operation), 0);
}

TEST_IN_CHILD(full_host_leaves_no_work_for_a_stalled_worker, cpu_backend, "MAGMARS_NUM_THREADS=2") {
    const NoHeapForWorkers no_heap;
    const auto multiply = [] { CHECK(multiplies(nullptr, 128)); };
    multiply();
    while (!no_heap.has_refused) std::this_thread::yield();
    const long before = heap_bytes();
    constexpr int products = 400, less_than_a_task = 16;
    for (int i = 0; i < products; ++i) multiply();
    CHECK(heap_bytes() - before < products * less_than_a_task);
}

// Together, their packing buffers would be more than the reserve.
template <class T>
static void check_new_threads_multiply(size_t least_spared) {
    if (!on_cpu()) skip("a GPU's products need no buffer");
    auto gemm = SDCZ(magma_sgemm, magma_dgemm, magma_cgemm, magma_zgemm);
    constexpr int threads = 20, m = 37, n = 29, k = 400;
    const auto a = Matrix<T>::random(k, m), b = Matrix<T>::random(k, n);
    const auto old = Matrix<T>::random(m, n), unset = Matrix<T>(m, n);
    const DeviceMatrix<T> da(a), db(b);
    const T alpha = scalar<T>(2, -1);
    std::atomic<int> finished = 0;
    const NoHeap no_heap(least_spared);
    const Truce truce;
    in_threads(threads, [&](int index) {
        std::optional<Truce> truce(std::in_place);
        const auto& c = index % 2 ? old : unset;
        const T beta = scalar<T>(index % 2 * 3);
        const DeviceMatrix<T> dc(c);
        const Queue queue;
        truce.reset();
        gemm(MagmaConjTrans, MagmaNoTrans, m, n, k, alpha, da, da.ld, db, db.ld, beta, dc, dc.ld,
             queue);
        truce.emplace();
        for (++finished; finished < threads;) std::this_thread::yield();
        CHECK(is_gemm(dc.download(), 'C', 'N', alpha, a, b, beta, c));
    });
}

TEST_SDCZ(full_host_lets_new_threads_multiply) { check_new_threads_multiply<T>(SIZE_MAX); }

// The library first asks for 8 MiB, to see whether there is room for a buffer.
TEST(full_host_between_the_question_and_the_buffer) { check_new_threads_multiply<double>(8 << 20); }

TEST(full_host_under_an_address_limit) {
    if (!on_cpu()) skip("a GPU's driver needs room of its own");
    for (const char* threads : {"MAGMARS_NUM_THREADS=1", "MAGMARS_NUM_THREADS=16"}) {
        for (int mebibytes : {0, 1, 3, 10, 40, 130, 200, 400}) {
            NOTE("%s and %d MiB to spare", threads, mebibytes);
            CHECK(run_child("under_an_address_limit", {threads}, format("%d", mebibytes)).exited());
        }
    }
}

CHILD(under_an_address_limit) {
    constexpr int n = 300;
    const Problem problem(n);
    Numbers a(n * n), result(n), work(4 * n * n);
    std::vector<int> integers(8 * n);
    const auto solve = [&](int* info) {
        a = problem.g;
        result = problem.c;
        magma_dgesv(n, 1, a.data(), n, integers.data(), result.data(), n, info);
    };
    const auto decompose = [&](int* info) {
        a = problem.a;
        magma_dsyevd(MagmaVec, MagmaLower, n, a.data(), n, result.data(), work.data(),
                     int(work.size()), integers.data(), int(integers.size()), info);
    };
    const auto check = [&](const auto& routine, const Numbers& expected) {
        int info = 1;
        {
            const AddressLimit limit(std::stoul(child_argument()) << 20);
            routine(&info);
        }
        if (info == MAGMA_ERR_HOST_ALLOC || info == MAGMA_ERR_DEVICE_ALLOC) {
            CHECK(contains(magmars_last_error(), "memory"));
            magmars_clear_error();
            routine(&info);
        }
        CHECK_EQ(info, 0);
        CHECK(is_near(result, expected));
    };
    check(solve, problem.x);
    check(decompose, problem.spectrum);
}
