// MAGMARS_TRACE. Child::exited also requires an empty stdout.
#include <cstdio>
#include <map>

#include "workloads.hpp"

namespace {

// Each routine's count. Every line must have the summary's form, with the longest time first.
std::map<std::string, int> summary_of(const Child& child) {
    std::map<std::string, int> counts;
    double previous = 1e9;
    for (const std::string& line : lines_of(child.err)) {
        if (line.find("using the CPU back end") != std::string::npos) continue;
        NOTE("%s", line.c_str());
        char name[100] = "";
        int count = 0, end = 0;
        double seconds = -1;
        std::sscanf(line.c_str(), "magmars: summary: %99s %d calls %lf s%n", name, &count, &seconds,
                    &end);
        CHECK_EQ(size_t(end), line.size());
        CHECK(count > 0 && seconds >= 0 && seconds <= previous);
        CHECK(counts.emplace(name, count).second);
        previous = seconds;
    }
    return counts;
}

}  // namespace

TEST(trace_off_prints_nothing) {
    for (const char* setting : {"MAGMARS_TRACE", "MAGMARS_TRACE=", "MAGMARS_TRACE= Off "}) {
        NOTE("%s", setting);
        CHECK(run_child("products", {cpu_backend, setting}).passed_silently());
    }
}

TEST(trace_calls_shows_each_call_with_its_arguments) {
    const Child child = run_child("products", {"MAGMARS_TRACE=calls"});
    REQUIRE(child.exited());
    NOTE("%s", child.err.c_str());
    const std::string start = "magmars: call magma_dgemm(";
    CHECK_EQ(count_starting(child.err, start), 3);
    CHECK_EQ(count_starting(child.err, start + "transa=111, transb=111, m=4, n=4, k=4, "), 1);
    CHECK_EQ(count_starting(child.err, start + "transa=112, transb=111, m=0, n=0, k=0, alpha=2.5"),
             1);
    CHECK_EQ(count_starting(child.err, "magmars: call gpu_dgemm(handle=0x"), 1);
    CHECK(contains(child.err, ", lddc=7, queue=0x"));
    CHECK(child.err.find("m=4") < child.err.find("m=5"));
    CHECK_EQ(count_starting(child.err, "magmars: summary"), 0);
}

TEST(trace_calls_names_the_call_that_aborts) {
    const Child child = run_child("a_fatal_call", {cpu_backend, "MAGMARS_TRACE=calls"});
    REQUIRE(child.aborted());
    CHECK_EQ(lines_of(child.err).at(0), "magmars: call gpu_set_device(igpu=-7)");
}

TEST(trace_calls_keeps_the_lines_of_threads_whole) {
    const Child child = run_child("calls_from_threads", {cpu_backend, "MAGMARS_TRACE= CALLS "});
    REQUIRE(child.exited());
    const auto lines = lines_of(child.err);
    CHECK_EQ(int(lines.size()), caller_threads * calls_per_thread);
    for (const std::string& line : lines) REQUIRE(equal(line, "magmars: call magma_wtime()"));
}

TEST(trace_summary_counts_each_routine) {
    const Child child = run_child("products", {"MAGMARS_TRACE=summary"});
    REQUIRE(child.exited());
    auto counts = summary_of(child);
    CHECK_EQ(counts["magma_dgemm"], 3);
    CHECK_EQ(counts["gpu_dgemm"], 1);
    CHECK_EQ(counts["magma_queue_destroy_internal"], 1);
    CHECK_EQ(counts["magma_sgemm"], 0);
}

TEST(trace_summary_counts_threads_that_have_ended) {
    const Child child = run_child("calls_from_threads", {cpu_backend, "MAGMARS_TRACE=Summary"});
    REQUIRE(child.exited());
    CHECK_EQ(summary_of(child)["magma_wtime"], caller_threads * calls_per_thread);
}

TEST(trace_with_an_unknown_keyword_lists_the_valid_ones) {
    const Child child = run_child("products", {cpu_backend, "MAGMARS_TRACE=verbose"});
    CHECK(child.exited());
    CHECK_EQ(count_lines(child.err), 1);
    for (const char* word : {"MAGMARS_TRACE", "verbose", "off", "calls", "summary"})
        CHECK(contains(child.err, word));
}
