#include <dlfcn.h>
#include <psb_cuda_env.h>

#include "harness/harness.hpp"

namespace {

constexpr const char* three_devices = "MAGMARS_CPU_DEVICES=3";
// In order of precedence.
const Environment launchers = {"OMPI_COMM_WORLD_RANK", "PMIX_RANK",   "PMI_RANK",
                               "MV2_COMM_WORLD_RANK",  "PALS_RANKID", "SLURM_PROCID"};

Verdict default_device_is(int device, const Environment& ranks) {
    Environment environment = launchers;
    environment.insert(environment.end(), {cpu_backend, three_devices});
    environment.insert(environment.end(), ranks.begin(), ranks.end());
    return run_child("default_device", environment, std::to_string(device)).passed_silently();
}

}  // namespace

CHILD(default_device) {
    psb_cuda_init(PSB_CUDA_DEFAULT, PSB_CUDA_DEFAULT);
    CHECK_EQ(psb_cuda_getDevice(), std::stoi(child_argument()));
    psb_cuda_exit();
}

TEST(each_launcher_gives_the_process_index) {
    CHECK(default_device_is(0, {}));
    for (const std::string& variable : launchers) {
        NOTE("%s", variable.c_str());
        CHECK(default_device_is(2, {variable + "=5"}));
    }
    // mpirun inside a Slurm job: every rank inherits the same SLURM_PROCID.
    CHECK(default_device_is(1, {"OMPI_COMM_WORLD_RANK=1", "SLURM_PROCID=2"}));
}

TEST_IN_CHILD(arguments_override_the_launcher, cpu_backend, three_devices, "PMI_RANK=1") {
    CHECK_EQ(psb_cuda_getDeviceCount(), 3);
    for (int index = 0; index < 7; ++index) {
        psb_cuda_init(index, PSB_CUDA_DEFAULT);
        CHECK_EQ(psb_cuda_getDevice(), index % 3);
        psb_cuda_exit();
        psb_cuda_init(index, 2);
        CHECK_EQ(psb_cuda_getDevice(), 2);
        psb_cuda_exit();
    }
}

CHILD(init_on_a_missing_device) { psb_cuda_init(0, 17); }

TEST(init_on_a_missing_device_is_fatal) {
    const Child child = run_child("init_on_a_missing_device", {cpu_backend});
    CHECK(child.aborted());
    CHECK(contains(child.err, "psb_cuda_init"));
    CHECK(contains(child.err, "17"));
}

TEST(set_device_refuses_a_missing_device) {
    const int before = psb_cuda_getDevice();
    for (int device : {-1, psb_cuda_getDeviceCount()}) {
        CHECK(refused("psb_cuda_setDevice",
                      [&] { CHECK_EQ(psb_cuda_setDevice(device), MAGMA_ERR_ILLEGAL_VALUE); }));
        CHECK_EQ(psb_cuda_getDevice(), before);
    }
}

TEST(exit_leaves_the_device_to_other_code) {
    REQUIRE(equal(magma_init(), MAGMA_SUCCESS));
    {
        const DeviceMatrix<double> data(Matrix<double>::random(30, 20));
        Queue queue;
        psb_cuda_init(0, 0);
        // Only the first has an init to undo.
        for (int round = 0; round < 3; ++round) psb_cuda_exit();
        CHECK(data.unchanged());
        CHECK(multiplies(queue));
    }
    CHECK_EQ(magma_finalize(), MAGMA_SUCCESS);
}

TEST(sync_and_exit_wait_for_every_queue) {
    psb_cuda_init(0, 0);
    Queue queue;
    const Backlog backlog;
    const DeviceMemory<double> device(1);
    const Pinned<double> sent(1), received(1);
    for (void (*wait)() : {psb_cuda_DeviceSync, psb_cuda_exit}) {
        sent[0] += 1;
        backlog.add_to(queue);
        magma_dsetvector_async(1, sent, 1, device, 1, queue);
        magma_dgetvector_async(1, device, 1, received, 1, queue);
        wait();
        CHECK_EQ(received[0], sent[0]);
    }
}

TEST_IN_CHILD(the_cpu_invents_no_hardware, cpu_backend, "MAGMARS_NUM_THREADS=3") {
    CHECK_EQ(psb_cuda_getDeviceCount(), 1);
    CHECK_EQ(psb_cuda_DeviceHasUVA(), 1);
    CHECK_EQ(psb_cuda_WarpSize(), 1);
    CHECK_EQ(psb_cuda_MultiProcessors(), 3);
    CHECK_EQ(psb_cuda_MaxThreadsPerMP(), 1);
    CHECK_EQ(psb_cuda_MaxRegistersPerBlock(), 0);
    CHECK_EQ(psb_cuda_MemoryClockRate(), 0);
    CHECK_EQ(psb_cuda_MemoryBusWidth(), 0);
    CHECK_EQ(psb_cuda_MemoryPeakBandwidth(), 0.0);
    CHECK(contains(magmars_describe(), show(psb_cuda_DeviceName())));
}

TEST(bare_internal_names_are_not_exported) {
    void* library = dlopen("libmagmars.so.0", RTLD_LAZY | RTLD_NOLOAD);
    REQUIRE(library != nullptr);
    CHECK(dlsym(library, "psb_cuda_getDevice") != nullptr);
    for (const char* name :
         {"getDevice", "setDevice", "getDeviceCount", "gpuInit", "gpuClose", "cudaReset",
          "cudaSync", "DeviceHasUVA", "getGPUMultiProcessors", "getGPUMemoryBusWidth",
          "getGPUMemoryClockRate", "getGPUWarpSize", "getGPUMaxThreadsPerMP",
          "getGPUMaxRegistersPerBlock", "cpyGPUNameString"}) {
        NOTE("%s", name);
        CHECK_EQ(dlsym(library, name), nullptr);
    }
    dlclose(library);
}

TEST(the_properties_agree_with_magmas_and_with_each_other) {
    CHECK_EQ(psb_cuda_DeviceHasUVA(), 1);
    CHECK_EQ(psb_cuda_MultiProcessors(), magma_getdevice_multiprocessor_count());
    CHECK_EQ(psb_cuda_MaxThreadsPerMP(), magma_getdevice_num_threads_multiprocessor());
    // AMD's have 32 or 64 lanes, and c_tests/hip asks HIP which.
    if (!on_hip()) CHECK_EQ(psb_cuda_WarpSize(), on_cpu() ? 1 : 32);
    CHECK_EQ(psb_cuda_MaxRegistersPerBlock() > 0, !on_cpu());
    const double per_clock = psb_cuda_MemoryBusWidth() / 4.0;
    CHECK_EQ(psb_cuda_MemoryPeakBandwidth(), psb_cuda_MemoryClockRate() / 1e3 * per_clock);
    CHECK(contains(magmars_describe(), format("\"name\":\"%s\"", psb_cuda_DeviceName())));
}
