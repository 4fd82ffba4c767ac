#include <sched.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "harness/harness.hpp"

namespace {

int cores_in_affinity() {
    cpu_set_t cores;
    REQUIRE(sched_getaffinity(0, sizeof cores, &cores) == 0);
    return CPU_COUNT(&cores);
}

// The child must succeed after one line that holds all of the words.
void check_warns(const Child& child, std::initializer_list<const char*> words) {
    CHECK(child.exited());
    CHECK_EQ(count_lines(child.err), 1);
    for (const char* word : words) CHECK(contains(child.err, word));
}

}  // namespace

CHILD(expect_backend) {
    const char* backend = magmars_backend();
    CHECK_EQ(std::string(backend ? backend : "none"), child_argument());
}

TEST(backend_setting) {
    for (std::string value : {"cpu", "CPU", " \tCpu  "}) {
        CHECK(run_child("expect_backend", {"MAGMARS_BACKEND=" + value}, "cpu").passed_silently());
    }
    check_warns(run_child("expect_backend", {"MAGMARS_BACKEND=opencl"}, "none"),
                {"MAGMARS_BACKEND", "opencl", "auto", "cuda", "cpu"});
    check_warns(run_child("expect_backend", {"MAGMARS_BACKEND=\xff\xfe"}, "none"),
                {"MAGMARS_BACKEND"});
    check_warns(run_child("expect_backend", {"MAGMARS_BACKEND=hip"}, "none"), {"hip"});
}

TEST(auto_is_the_default_backend) {
    for (const char* setting :
         {"MAGMARS_BACKEND", "MAGMARS_BACKEND=", "MAGMARS_BACKEND=  ", "MAGMARS_BACKEND= Auto"}) {
        check_warns(run_child("expect_backend", {setting, "CUDA_VISIBLE_DEVICES="}, "cpu"),
                    {"using the CPU back end"});
    }
}

TEST(auto_prefers_the_gpu) {
    require_gpu();
    CHECK(run_child("expect_backend", {"MAGMARS_BACKEND"}, "cuda").passed_silently());
}

CHILD(expect_devices) {
    CHECK_EQ(show(device_count()), child_argument());
    // Settings are read once.
    setenv("MAGMARS_CPU_DEVICES", "5", 1);
    magma_init();
    magma_finalize();
    CHECK_EQ(show(device_count()), child_argument());
}

TEST(cpu_devices_setting) {
    const auto with = [](const std::string& value, const char* expected) {
        return run_child("expect_devices", {cpu_backend, "MAGMARS_CPU_DEVICES=" + value}, expected);
    };
    CHECK(with("", "1").passed_silently());
    CHECK(with(" 3 ", "3").passed_silently());
    for (const char* bad : {"0", "-2", "three", "2x", "99999999999999999999"}) {
        check_warns(with(bad, "1"), {"MAGMARS_CPU_DEVICES", bad});
    }
}

CHILD(expect_threads) {
    CHECK_EQ(show(magma_get_parallel_numthreads()), child_argument());
    CHECK(multiplies(nullptr, 200));
}

CHILD(print_threads) { std::fprintf(stderr, "%d", magma_get_parallel_numthreads()); }

TEST(thread_settings) {
    // A container's CPU quota can make the default smaller than the affinity.
    const int cores = std::atoi(run_child("print_threads", {cpu_backend}).err.c_str());
    REQUIRE(1 <= cores && cores <= cores_in_affinity());
    const int two = std::min(2, cores);
    const auto with = [](Environment settings, int expected) {
        settings.push_back(cpu_backend);
        return run_child("expect_threads", settings, show(expected));
    };
    CHECK(with({"MAGMARS_NUM_THREADS="}, cores).passed_silently());
    CHECK(with({"MAGMARS_NUM_THREADS= 1 "}, 1).passed_silently());
    CHECK(with({"OMP_NUM_THREADS=1"}, 1).passed_silently());
    CHECK(with({"OMP_NUM_THREADS=1,4"}, 1).passed_silently());
    CHECK(with({"OMP_NUM_THREADS=9999"}, cores).passed_silently());
    CHECK(with({"OMP_NUM_THREADS=1", "MAGMARS_NUM_THREADS=" + show(two)}, two).passed_silently());
    CHECK(with({"MAGMA_NUM_THREADS=1"}, 1).passed_silently());
    CHECK(with({"MAGMA_NUM_THREADS=999"}, cores).passed_silently());
    for (const char* bad : {"0", "-1", "many"}) {
        check_warns(with({std::string("MAGMARS_NUM_THREADS=") + bad}, cores),
                    {"MAGMARS_NUM_THREADS", bad});
    }
}

TEST_IN_CHILD(threads_respect_the_affinity, cpu_backend) {
    cpu_set_t one_core;
    CPU_ZERO(&one_core);
    CPU_SET(sched_getcpu(), &one_core);
    REQUIRE(sched_setaffinity(0, sizeof one_core, &one_core) == 0);
    CHECK_EQ(magma_get_parallel_numthreads(), 1);
}

CHILD(fail_fatally) { gpu_set_device(-1); }

TEST(on_error_setting) {
    const auto with = [](const std::string& value) {
        return run_child("fail_fatally", {cpu_backend, "MAGMARS_ON_ERROR=" + value});
    };
    check_warns(with(" Continue\t"), {"gpu_set_device"});
    for (const char* value : {"", "abort", " ABORT "}) {
        const Child child = with(value);
        CHECK(child.aborted());
        CHECK_EQ(count_lines(child.err), 1);
    }
    const Child unknown = with("ignore");
    CHECK(unknown.aborted());
    for (const char* word : {"MAGMARS_ON_ERROR", "ignore", "abort", "continue"})
        CHECK(contains(unknown.err, word));
}

CHILD(expect_gpus) { CHECK_EQ(show(magma_num_gpus()), child_argument()); }

TEST(magma_num_gpus_setting) {
    const auto with = [](const std::string& value, const char* expected) {
        return run_child("expect_gpus",
                         {cpu_backend, "MAGMARS_CPU_DEVICES=3", "MAGMA_NUM_GPUS=" + value},
                         expected);
    };
    CHECK(with("2", "2").passed_silently());
    check_warns(with("7", "3"), {"MAGMA_NUM_GPUS"});
    check_warns(with("two", "1"), {"MAGMA_NUM_GPUS"});
}
