// Each allocation and each vendor call of each operation fails in turn.
#include <algorithm>
#include <climits>
#include <deque>
#include <utility>

#include "boundary.hpp"
#include "harness/child.hpp"
#include "harness/runner.hpp"
#include "sweep.hpp"
#include "workbench.hpp"

using namespace harness;
using namespace torture;

namespace {

void sweep_operation(const Operation& operation, int order, int rounds,
                     std::initializer_list<Fault> faults) {
    Workbench workbench(order);
    // Small blocks would come from the library's reserve, where no leak shows.
    const size_t whole_matrix = std::max<size_t>(64 << 10, sizeof(double) * order * order);
    const auto work = [&](int& code) { code = workbench.run(operation); };
    Tally tally, of_heap;
    for (Fault fault : faults) {
        expose_heap(fault == Fault::no_heap ? 1 : whole_matrix);
        if (fault == Fault::exhaustion) sweep_first_use(Fault::shortage, work, tally);
        sweep(fault, rounds, work, fault == Fault::no_heap ? of_heap : tally);
    }
    expose_heap(SIZE_MAX);
    const int struck = tally.faults + of_heap.faults;
    const bool calls_vendor = !on_cpu() && *faults.begin() != Fault::no_heap;
    if (calls_vendor) CHECK(tally.faults > 0);
    else if (struck == 0) skip("nothing can fail");
    report(format("      %d faults, %d reported", struck, tally.reported + of_heap.reported));
}

template <size_t index>
void at_small_order() {
    sweep_operation(operations()[index], small_order(), in_full() ? INT_MAX : 1,
                    {Fault::exhaustion, Fault::error, Fault::shortage, Fault::no_heap});
}

// These take long, so each kind of fault is a case that can run beside the others.
template <size_t index, Fault fault>
void at_large_order() {
    const Operation& operation = operations()[index];
    if (!in_full() && (!on_cpu() || operation.large_order > 256))
        skip("it needs MAGMARS_TEST_FULL=1");
    sweep_operation(operation, operation.large_order, 1, {fault});
    if (operation.gpu_order > 0 && on_real_gpu())
        sweep_operation(operation, operation.gpu_order, 1, {fault});
}

}  // namespace

// It comes first, so that the device has not been started.
TEST(faults_at_the_start) {
    Tally tally;
    const auto allocate = [](int& code) {
        code = outcome_of([] {
            void* memory = nullptr;
            CALL(magma_malloc(&memory, 8));
            FINALLY(magma_free(memory));
        });
    };
    sweep_first_use(Fault::error, allocate, tally);
    sweep_first_use(Fault::exhaustion, allocate, tally);
    CHECK(tally.reported > 0);
}

TEST(faults_behind_a_copy_that_has_started) {
    require_gpu();
    for (const char* name : {"dealt_copies", "transposed_copies", "two_devices"})
        sweep_operation(operation_named(name), small_order(), 2, {Fault::error});
}

namespace {

// Strikes once, in the matrix product of this number, counted from 1.
class ShortageInProduct final : public Saboteur {
public:
    explicit ShortageInProduct(int number) : left_(number) {}
    bool has_struck() const { return left_ <= 0; }

    Effect effect_on(const std::string& function, bool, size_t) override {
        return contains(function, "gemm").ok && --left_ == 0 ? Effect::out_of_memory : Effect::none;
    }

private:
    int left_;
};

}  // namespace

TEST(faults_midway_send_lu_out_of_core) {
    require_gpu();
    ShortageInProduct shortage(1);
    Workbench workbench(on_hip_double() ? 140 : 1030);
    set_saboteur(&shortage);
    const int code = workbench.run(operation_named("lu_on_host"));
    set_saboteur(nullptr);
    if (!shortage.has_struck()) skip("the vendor's solver needs no product");
    CHECK_EQ(code, 0);
}

TEST(faults_midway_send_qr_out_of_core) {
    require_gpu();
    const int rows = on_hip_double() ? 256 : 1030, cols = on_hip_double() ? 70 : 600;
    Numbers a(rows * cols), tau(cols), work(rows * magma_get_dgeqrf_nb(rows, cols));
    for (double& entry : a) entry = double(random_bits() % 201) - 100;
    const auto factors = [&] {
        Numbers copy = a;
        int info, lwork = int(work.size());
        magma_dgeqrf(rows, cols, copy.data(), rows, tau.data(), work.data(), lwork, &info);
        return std::pair(info, copy);
    };
    // The first product only forms a Gram matrix.
    ShortageInProduct shortage(2);
    set_saboteur(&shortage);
    const auto [info, disturbed] = factors();
    set_saboteur(nullptr);
    if (!shortage.has_struck()) skip("the vendor's solver needs no product");
    CHECK_EQ(info, 0);
    CHECK(is_near(disturbed, factors().second));
}

TEST_IN_CHILD(faults_in_transit_from_pinned_memory, in_transit, "MAGMARS_NUM_THREADS=2") {
    require_gpu();
    sweep_operation(operation_named("lu_from_pinned"), transit_order, 1,
                    {Fault::error, Fault::exhaustion});
}

TEST_IN_CHILD(faults_in_transit_from_pageable_memory, in_transit, "MAGMARS_NUM_THREADS=2") {
    require_gpu();
    sweep_operation(operation_named("cholesky_on_host"), transit_order, 1, {Fault::error});
}

TEST(faults_leave_a_borrowed_handle_as_it_was) {
    require_gpu();
    Workbench workbench(small_order());
    void* const blas = blas_in(workbench.queue);
    using Set = int (*)(void*, uintptr_t);
    using Get = int (*)(void*, uintptr_t*);
    const auto set_mode = Set(blas_function("cublasSetPointerMode_v2", "hipblasSetPointerMode"));
    const auto get_mode = Get(blas_function("cublasGetPointerMode_v2", "hipblasGetPointerMode"));
    const auto set_stream = Set(blas_function("cublasSetStream_v2", "hipblasSetStream"));
    const auto get_stream = Get(blas_function("cublasGetStream_v2", "hipblasGetStream"));
    const uintptr_t scalars_on_device = 1, default_stream = 0;
    const auto multiply = [&](int& code) {
        REQUIRE(set_mode(blas, scalars_on_device) == 0 && set_stream(blas, default_stream) == 0);
        code = workbench.run(operation_named("gemm"));
        NOTE("a fault in %s", failed_function().c_str());
        // If the very call that puts a setting back fails, that can only be reported.
        const auto is_excused = [&](const char* setter) {
            return code != 0 && contains(failed_function(), setter).ok;
        };
        uintptr_t mode = 0, stream = 0;
        REQUIRE(get_mode(blas, &mode) == 0 && get_stream(blas, &stream) == 0);
        CHECK(mode == scalars_on_device || is_excused("SetPointerMode"));
        CHECK(stream == default_stream || is_excused("SetStream"));
    };
    Tally tally;
    sweep(Fault::error, INT_MAX, multiply, tally);
    CHECK(tally.reported > 0);
}

namespace {

template <size_t... index>
bool add_cases(std::index_sequence<index...>) {
    static std::deque<std::string> names;
    const char* const kinds[] = {"small", "large/exhaustion", "large/error", "large/shortage",
                                 "large/no_heap"};
    void (*const bodies[][std::size(kinds)])() = {
        {at_small_order<index>, at_large_order<index, Fault::exhaustion>,
         at_large_order<index, Fault::error>, at_large_order<index, Fault::shortage>,
         at_large_order<index, Fault::no_heap>}...};
    for (size_t at = 0; at < operations().size(); ++at) {
        const Operation& operation = operations()[at];
        for (size_t kind = 0; kind < (operation.large_order > 0 ? std::size(kinds) : 1); ++kind) {
            names.push_back(format("faults/%s/%s", operation.name, kinds[kind]));
            add_case(names.back().c_str(), bodies[at][kind]);
        }
    }
    return true;
}

constexpr size_t most_operations = 64;
const bool cases_added = add_cases(std::make_index_sequence<most_operations>());

}  // namespace
