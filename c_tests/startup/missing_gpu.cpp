// Machines on which CUDA or HIP is absent or incomplete.
#include <dlfcn.h>
#include <unistd.h>

#include <cstdlib>

#include "harness/harness.hpp"

namespace {

constexpr const char* without_amd_gpus = "HIP_VISIBLE_DEVICES=-1";

Environment with(Environment environment, const std::string& setting) {
    environment.push_back(setting);
    return environment;
}

// The usual search path stays behind the driver, in case this program needs it to start.
Environment driver(const char* folder) {
    const char* path = std::getenv("LD_LIBRARY_PATH");
    return {format("LD_LIBRARY_PATH=%s/%s%s%s", DRIVERS, folder, path ? ":" : "", path ? path : ""),
            "CUDA_HOME", "CUDA_PATH", "MAGMARS_BACKEND", without_amd_gpus};
}

bool can_load(const char* library) { return dlopen(library, RTLD_LAZY) != nullptr; }

void check_cannot_start(const Environment& environment, const char* reason) {
    const Child stopped = run_child("create_a_queue", environment);
    CHECK(stopped.aborted());
    CHECK(contains(stopped.err, "magma_queue_create_internal"));
    CHECK(contains(stopped.err, reason));
    CHECK(run_child("survive_without_a_backend", with(environment, "MAGMARS_ON_ERROR=continue"))
              .exited());
    CHECK(run_child("hand_over_to_a_handler", environment).exited());
    CHECK(run_child("use_return_codes", environment).exited());
}

void check_falls_back_unless_named(const std::string& backend, const Environment& environment,
                                   const char* reason) {
    const Child child = run_child("work_on_the_cpu", environment);
    CHECK(child.exited());
    CHECK(contains(child.err, "using the CPU back end"));
    CHECK(contains(child.err, reason));
    CHECK_EQ(count_lines(child.err), 1);
    check_cannot_start(with(environment, "MAGMARS_BACKEND=" + backend), reason);
}

}  // namespace

CHILD(work_on_the_cpu) {
    CHECK(multiplies(Queue()));
    CHECK(on_cpu());
    CHECK_EQ(gpu_ndevices(), 0);
}

CHILD(create_a_queue) { Queue queue(0); }

CHILD(use_return_codes) {
    void* memory = &memory;
    CHECK(refused("magmars_backend", [] { CHECK(magmars_backend() == nullptr); }));
    CHECK(refused("magma_init", [] { CHECK_EQ(magma_init(), MAGMA_ERR_NOT_INITIALIZED); }));
    CHECK(refused("magma_malloc",
                  [&] { CHECK_EQ(magma_malloc(&memory, 8), MAGMA_ERR_NOT_INITIALIZED); }));
    CHECK_EQ(memory, nullptr);
    CHECK_EQ(magma_trans_const('T'), MagmaTrans);
}

CHILD(survive_without_a_backend) {
    auto a = Matrix<double>::random(2, 2), c = Matrix<double>::random(2, 2);
    void *stream = &a, *blas = &a, *memory = &a;
    auto queue = reinterpret_cast<magma_queue_t>(&a);
    CHECK(refused("magma_queue_create", [&] { magma_queue_create(0, &queue); }));
    CHECK(refused("gpu_stream_create", [&] { gpu_stream_create(&stream); }));
    CHECK(refused("gpu_blas_create", [&] { gpu_blas_create(&blas); }));
    CHECK(refused("gpu_allocate", [&] { gpu_allocate(&memory, 8); }));
    CHECK(!queue && !stream && !blas && !memory);
    CHECK(refused("gpu_download", [&] { gpu_download(a.data(), c.data(), 8); }));
    CHECK(refused("magma_dgemm", [&] {
        magma_dgemm(MagmaNoTrans, MagmaNoTrans, 2, 2, 2, 1, a.data(), 2, a.data(), 2, 0, c.data(),
                    2, nullptr);
    }));
}

CHILD(hand_over_to_a_handler) {
    RecordingHandler handler;
    survive_without_a_backend();
    CHECK_EQ(handler.calls, 6);
    CHECK_EQ(handler.code, MAGMA_ERR_NOT_INITIALIZED);
}

TEST(no_driver) {
    if (can_load("libcuda.so.1")) skip("this machine has a driver");
    check_falls_back_unless_named("cuda", {"MAGMARS_BACKEND", without_amd_gpus}, "libcuda.so.1");
}

TEST(a_damaged_driver) { check_falls_back_unless_named("cuda", driver("damaged"), "libcuda.so.1"); }

TEST(a_driver_with_no_device) {
    // A real driver says so from cuInit, with CUDA_ERROR_NO_DEVICE.
    for (const char* answer : {"FAKE_INIT_STATUS=100", "FAKE_DEVICES=0"}) {
        NOTE("%s", answer);
        check_falls_back_unless_named("cuda", with(driver("fake"), answer), "device");
    }
}

TEST(a_visible_gpu_without_cublas) {
    if (access("/usr/local/cuda", F_OK) == 0 || can_load("libcublas.so.13") ||
        can_load("libcublas.so.12")) {
        skip("this machine has cuBLAS");
    }
    check_cannot_start(driver("fake"), "libcublas");
    check_cannot_start(with(driver("fake"), "MAGMARS_BACKEND=cuda"), "libcublas");
    CHECK(run_child("work_on_the_cpu", with(driver("fake"), cpu_backend)).passed_silently());
}

TEST(no_hip_runtime) {
    if (access("/opt/rocm", F_OK) == 0 || can_load("libamdhip64.so.7") ||
        can_load("libamdhip64.so.6")) {
        skip("this machine has HIP");
    }
    const Environment environment = with(with(driver("damaged"), "ROCM_PATH"), "HIP_PATH");
    check_falls_back_unless_named("hip", environment, "libamdhip64");
}

TEST(the_real_hip_runtime_with_no_device) {
    if (access(HIP_RUNTIME "/lib/libamdhip64.so.6", F_OK) != 0)
        skip("MAGMARS_HIP_RUNTIME is unset");
    Environment environment = with(driver("damaged"), "ROCM_PATH=" HIP_RUNTIME);
    // conda-forge's build needs a newer C++ library than this program would bring in.
    constexpr const char* library = HIP_RUNTIME "/lib/libstdc++.so.6";
    if (access(library, F_OK) == 0) environment.push_back(format("LD_PRELOAD=%s", library));
    check_falls_back_unless_named("hip", environment, "the HIP runtime finds no device");
}

TEST(an_unknown_backend) { check_cannot_start({"MAGMARS_BACKEND=opencl"}, "opencl"); }
