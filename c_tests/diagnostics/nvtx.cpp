// Ranges for a profiler, seen by nvtx_tool.c.
#include "workloads.hpp"

namespace {

const std::string with_tool = "NVTX_INJECTION64_PATH=" NVTX_TOOL;
const std::string attached = "attached to NVTX 3\n";

Verdict balanced(const std::string& log) {
    return equal(count_starting(log, "pop "), count_starting(log, "push "));
}

}  // namespace

TEST(nvtx_gives_each_call_a_range_with_its_name) {
    const Child child = run_child("products", {with_tool});
    REQUIRE(child.exited());
    NOTE("%s", child.err.c_str());
    CHECK(balanced(child.err));
    CHECK_EQ(count_starting(child.err, "push 0 magma_dgemm"), 3);
    CHECK_EQ(count_starting(child.err, "push 0 gpu_dgemm"), 1);
    CHECK_EQ(count_starting(child.err, "magmars: call"), 0);
}

TEST(nvtx_ends_the_range_of_a_refused_call) {
    const Child child = run_child("a_refused_call_then_a_good_one", {cpu_backend, with_tool});
    REQUIRE(child.exited());
    CHECK(contains(child.err, attached + "push 0 magma_dgemm\n"));
    CHECK(contains(child.err, "push 0 magma_wtime\npop 0\n"));
    CHECK(balanced(child.err));
}

TEST(nvtx_attaches_once_and_misses_no_thread) {
    const Child child = run_child("calls_from_threads", {cpu_backend, with_tool});
    REQUIRE(child.exited());
    CHECK_EQ(count_starting(child.err, "attached"), 1);
    CHECK_EQ(count_starting(child.err, "push 0 magma_wtime"), caller_threads * calls_per_thread);
    CHECK(balanced(child.err));
}

TEST(nvtx_leaves_alone_a_tool_that_wants_no_ranges) {
    for (const char* mode : {"NVTX_TOOL_MODE=decline", "NVTX_TOOL_MODE=idle"}) {
        const Child child = run_child("products", {cpu_backend, with_tool, mode});
        CHECK(child.exited());
        CHECK_EQ(child.err, attached);
    }
}

TEST(nvtx_ignores_a_path_that_names_no_tool) {
    for (const std::string path : {"", NVTX_TOOL ".absent", "libm.so.6"}) {
        NOTE("%s", path.c_str());
        CHECK(run_child("products", {cpu_backend, "NVTX_INJECTION64_PATH=" + path})
                  .passed_silently());
    }
}
