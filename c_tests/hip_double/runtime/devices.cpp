// Two GPUs with the figures of an MI210.
#include "devices.hpp"

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "memory.hpp"
#include "streams.hpp"
#include "wavefronts.hpp"

using namespace hip_double;

namespace {

thread_local int chosen_device = 0;
bool is_peer_enabled[device_count][device_count];

void require_device(int device) {
    require(device >= 0 && device < device_count, hipErrorInvalidDevice, "no such device");
}

}  // namespace

int hip_double::current_device() { return chosen_device; }

bool hip_double::has_access(int device, int owner) {
    return device == owner || is_peer_enabled[device][owner];
}

int hip_double::rocm_version() {
    int major = HIP_VERSION_MAJOR, minor = HIP_VERSION_MINOR;
    if (const char* wanted = std::getenv("HIP_DOUBLE_ROCM")) {
        std::sscanf(wanted, "%d.%d", &major, &minor);
    }
    return major * 10000000 + minor * 100000 + HIP_VERSION_PATCH;
}

hipError_t hipRuntimeGetVersion(int* version) {
    return call([&] { output(version) = rocm_version(); });
}

hipError_t hipGetDeviceCount(int* count) {
    return call([&] { output(count) = device_count; });
}

hipError_t hipGetDevice(int* device) {
    return call([&] { output(device) = chosen_device; });
}

hipError_t hipSetDevice(int device) {
    return call([&] {
        require_device(device);
        chosen_device = device;
    });
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
    return call([&] {
        hipDeviceProp_t& it = output(properties);
        require_device(device);
        it = {};
        std::strcpy(it.name, "AMD Instinct MI210 (test double)");
        std::strcpy(it.gcnArchName, architecture);
        it.major = 9;
        it.minor = 0;
        it.pciBusID = 3 + device;
        it.totalGlobalMem = device_bytes;
        // sharedMemPerBlockOptin stays 0, as ROCm 6 may leave it.
        it.sharedMemPerBlock = most_shared_bytes;
        it.maxSharedMemoryPerMultiProcessor = most_shared_bytes;
        it.multiProcessorCount = 104;
        // As ROCm 6 reports it: for the whole device.
        it.sharedMemPerMultiprocessor = most_shared_bytes * it.multiProcessorCount;
        it.regsPerBlock = it.regsPerMultiprocessor = 65536;
        it.warpSize = wavefront_size;
        it.maxThreadsPerBlock = most_threads;
        it.maxThreadsPerMultiProcessor = 2048;
        for (int& size : it.maxThreadsDim) size = most_threads;
        for (int& size : it.maxGridSize) size = 65536;
        it.maxGridSize[0] = INT32_MAX;
        it.memPitch = INT32_MAX;
        it.clockRate = 1700000;
        it.memoryClockRate = 1600000;
        it.memoryBusWidth = 4096;
        it.l2CacheSize = 8 << 20;
        it.concurrentKernels = it.canMapHostMemory = it.unifiedAddressing = 1;
    });
}

hipError_t hipDeviceCanAccessPeer(int* can_access, int device, int peer) {
    return call([&] {
        require_device(device);
        require_device(peer);
        output(can_access) = device != peer;
    });
}

hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags) {
    return call([&] {
        require(flags == 0, hipErrorInvalidValue, "the flags must be 0");
        require_device(peer);
        require(peer != chosen_device, hipErrorInvalidDevice, "a device is not its own peer");
        bool& is_enabled = is_peer_enabled[chosen_device][peer];
        require(!is_enabled, hipErrorPeerAccessAlreadyEnabled, "it is enabled already");
        is_enabled = true;
    });
}

hipError_t hipDeviceSynchronize() {
    return call([] { finish_device(chosen_device); });
}

// Events, modules and peer access outlive it, as in HIP.
hipError_t hipDeviceReset() {
    return call([] {
        finish_device(chosen_device);
        destroy_streams(chosen_device);
        destroy_allocations(chosen_device);
    });
}
