// The double runs kernels as AMD's hardware would, and stops at what that would not survive.
#include <hip/hiprtc.h>

#include "native.hpp"

namespace {

constexpr const char* kernels = R"(
#define KERNEL extern "C" __global__ void
KERNEL __launch_bounds__(128) exchange(long long* out) {
    __shared__ int unwritten[1024];
    out += 3 * threadIdx.x;
    out[0] = __shfl_xor(int(threadIdx.x), 32);
    out[1] = __ballot(threadIdx.x % 64 >= 40);
    unwritten[threadIdx.x + 1] = 0;
    out[2] = unwritten[blockIdx.x];
}
KERNEL store(long long* out) { out[32 * blockIdx.x] = 1; }
KERNEL split_barrier(long long*) {
    if (threadIdx.x < 32) __syncthreads();
    else __syncthreads();
}
KERNEL overrun_shared(long long*) {
    extern __shared__ int words[];
    words[threadIdx.x] = 0;
})";

// The code object, or nothing if the source does not compile.
std::string compiled(const char* source, const char* target = "--offload-arch=gfx90a") {
    hiprtcProgram program = nullptr;
    CHECK_HIP(hiprtcCreateProgram(&program, source, "test.cu", 0, nullptr, nullptr));
    const char* options[] = {"-std=c++17", target};
    std::string code;
    if (hiprtcCompileProgram(program, 2, options) == HIPRTC_SUCCESS) {
        size_t size = 0;
        CHECK_HIP(hiprtcGetCodeSize(program, &size));
        code.resize(size);
        CHECK_HIP(hiprtcGetCode(program, code.data()));
    }
    CHECK_HIP(hiprtcDestroyProgram(&program));
    return code;
}

struct TestKernel {
    explicit TestKernel(const char* name) {
        static const std::string code = compiled(kernels);
        REQUIRE(equal(hipModuleLoadData(&module, code.data()), hipSuccess));
        REQUIRE(equal(hipModuleGetFunction(&function, module, name), hipSuccess));
    }

    hipError_t launch(long long* out, unsigned blocks, unsigned threads,
                      unsigned shared_bytes = 0) const {
        void* arguments[] = {&out};
        return hipModuleLaunchKernel(function, blocks, 1, 1, threads, 1, 1, shared_bytes, nullptr,
                                     arguments, nullptr);
    }

    hipModule_t module = nullptr;
    hipFunction_t function = nullptr;
};

}  // namespace

TEST_DOUBLE(the_doubles_wavefronts_have_64_lanes_and_poisoned_shared_memory) {
    const Pinned<long long> out(3 * 128);
    CHECK_HIP(TestKernel("exchange").launch(out, 1, 128));
    CHECK_HIP(hipDeviceSynchronize());
    for (int thread = 0; thread < 128; ++thread) {
        CHECK_EQ(out[3 * thread], thread ^ 32);
        CHECK_EQ(out[3 * thread + 1], -(1ll << 40));
        CHECK_EQ(out[3 * thread + 2], -1);
    }
}

TEST_DOUBLE(the_double_refuses_wrong_launches) {
    const Pinned<long long> out(3 * 128);
    const TestKernel exchange("exchange"), store("store");
    CHECK_REFUSED(hipErrorLaunchFailure, exchange.launch(out, 1, 129));
    CHECK_REFUSED(hipErrorInvalidValue, store.launch(out, 1, 1025));
    CHECK_REFUSED(hipErrorInvalidConfiguration, store.launch(out, 0, 1));
    CHECK_REFUSED(hipErrorInvalidConfiguration, store.launch(out, 1 << 22, 1024));
    // Each kernel's own static shared memory counts, and no other's.
    CHECK_HIP(store.launch(out, 1, 1, 64 << 10));
    CHECK_HIP(exchange.launch(out, 1, 64, 60 << 10));
    CHECK_REFUSED(hipErrorInvalidValue, exchange.launch(out, 1, 64, (60 << 10) + 1));
    {
        const OnDevice second(1);
        CHECK_REFUSED(hipErrorInvalidDevice, store.launch(out, 1, 1));
    }
    hipFunction_t function = nullptr;
    CHECK_REFUSED(hipErrorNotFound, hipModuleGetFunction(&function, store.module, "missing"));
    CHECK_HIP(hipModuleUnload(store.module));
    CHECK_REFUSED(hipErrorInvalidHandle, store.launch(out, 1, 1));
    CHECK_REFUSED(hipErrorNotFound, hipModuleGetFunction(&function, store.module, "store"));
}

TEST_DOUBLE(the_double_refuses_code_that_is_not_for_its_gpu) {
    CHECK(compiled("void wait() { __syncwarp(); }").empty());
    CHECK(compiled("", "--gpu-architecture=sm_90").empty());
    CHECK(compiled(R"(extern "C" __global__ void large(int i, char* out) {
        __shared__ char bytes[65537];
        bytes[i] = 1, *out = bytes[0];
    })")
              .empty());
    hipModule_t module = nullptr;
    CHECK_REFUSED(hipErrorInvalidImage, hipModuleLoadData(&module, ".version 8.0"));
    const std::string code = compiled("", "--offload-arch=gfx942");
    CHECK_REFUSED(hipErrorNoBinaryForGpu, hipModuleLoadData(&module, code.data()));
}

CHILD(commit_fault) {
    const std::string& fault = child_argument();
    const DeviceMemory<long long> device(32);
    long long host = 0;
    const OnDevice chosen(fault == "other_device");
    if (fault == "host_pointer") CHECK_HIP(TestKernel("store").launch(&host, 1, 1));
    else if (fault == "other_device") CHECK_HIP(TestKernel("store").launch(device, 1, 1));
    else if (fault == "overrun") CHECK_HIP(TestKernel("store").launch(device, 2, 1));
    else CHECK_HIP(TestKernel(fault.c_str()).launch(device, 1, 64, 63 * sizeof(int)));
    CHECK_HIP(hipDeviceSynchronize());
}

TEST_DOUBLE(the_double_stops_at_a_kernels_fault) {
    const char* const faults[][2] = {{"host_pointer", "cannot reach in store"},
                                     {"other_device", "cannot reach in store"},
                                     {"overrun", "cannot reach in store, block 1"},
                                     {"split_barrier", "different barriers"},
                                     {"overrun_shared", "beyond the dynamic shared memory"}};
    for (const auto& [fault, message] : faults) {
        const Child child = run_child("commit_fault", {}, fault);
        CHECK(child.aborted());
        CHECK(contains(child.err, message));
    }
}
