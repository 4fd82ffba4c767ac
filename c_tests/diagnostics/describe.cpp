// magmars_describe. The command's tests parse its JSON; these compare it with the other routines.
#include <cstdlib>

#include "harness/harness.hpp"

namespace {

// The text that follows the first "key": in `json`, up to the end of a number or a plain string.
std::string field(const std::string& json, const std::string& key) {
    const std::string label = '"' + key + "\":";
    const size_t place = json.find(label);
    REQUIRE(Verdict(place != std::string::npos, "no " + label + " in " + json));
    const size_t start = place + label.size();
    return json.substr(start, json.find_first_of(",}]", start) - start);
}

int handles(const char* kind) { return std::atoi(field(magmars_describe(), kind).c_str()); }

}  // namespace

TEST(describe_agrees_with_the_other_routines) {
    const std::string json = magmars_describe();
    NOTE("%s", json.c_str());
    CHECK_EQ(field(json, "backend"), show(magmars_backend()));
    CHECK(contains(json, "\"version\":" + show(magmars_version())));
    CHECK_EQ(field(json, "magma_version"), show("2.9.0"));
    CHECK(field(json, "reason").size() > 2);
    CHECK(contains(json, format("\"index\":%d", device_count() - 1)));
    CHECK(!contains(json, format("\"index\":%d", device_count())).ok);
    CHECK_EQ(field(json, "multiprocessors"), show(magma_getdevice_multiprocessor_count()));
    size_t free = 0, total = 0;
    gpu_get_memory(&free, &total);
    CHECK_EQ(field(json, "memory_bytes"), show(total));
    const int arch = magma_getdevice_arch();
    CHECK_EQ(field(json, "capability"),
             on_cpu() ? "null" : format("\"%d.%d\"", arch / 100, arch % 100 / 10));
    CHECK_EQ(contains(json, on_hip() ? "hipBLAS" : "cuBLAS").ok, !on_cpu());
}

TEST_IN_CHILD(describe_counts_handles, "MAGMARS_TRACE=off") {
    const int streams = handles("streams"), events = handles("events"), blas = handles("blas");
    const Stream first, second;
    const Event event;
    CHECK_EQ(handles("streams"), streams + 2);
    CHECK_EQ(handles("events"), events + 1);
    CHECK_EQ(handles("blas"), blas);
    const Blas handle;
    CHECK(handles("blas") > blas);
}

TEST_IN_CHILD(describe_follows_the_settings, cpu_backend, "MAGMARS_CPU_DEVICES=3",
              "MAGMARS_NUM_THREADS=1") {
    const std::string json = magmars_describe();
    CHECK_EQ(field(json, "host_threads"), "1");
    CHECK(contains(json, "\"index\":2"));
    CHECK(contains(field(json, "reason"), "MAGMARS_BACKEND"));
}

TEST_IN_CHILD(describe_says_why_there_is_no_back_end, "MAGMARS_BACKEND=aba\"cus") {
    const std::string json = magmars_describe();
    CHECK_EQ(field(json, "backend"), "null");
    CHECK(contains(json, "\"devices\":[]"));
    CHECK(contains(json, "\\\"cus"));
}

TEST(describe_gives_each_thread_its_own_text) {
    const char* mine = magmars_describe();
    const std::string before = mine;
    in_threads(4, [&](int) { CHECK(magmars_describe() != mine); });
    CHECK_EQ(before, mine);
}
