// Code objects, their kernels, and what a launch must satisfy.
#include <dlfcn.h>
#include <elf.h>
#include <unistd.h>

#include <cstring>

#include "devices.hpp"
#include "memory.hpp"
#include "streams.hpp"
#include "wavefronts.hpp"

using namespace hip_double;

namespace {

struct Module {
    int device;
    // It stays loaded, for the launches that are pending.
    void* library;
    std::vector<hipFunction_t> functions = {};
};

auto& modules = immortal<Registry<hipModule_t, Module>>();
auto& functions = immortal<Registry<hipFunction_t, Function>>();

void* open_image(const void* image) {
    require(image, hipErrorInvalidValue, "no image");
    require(std::memcmp(image, ELFMAG, SELFMAG) == 0, hipErrorInvalidImage, "not a code object");
    Elf64_Ehdr header;
    std::memcpy(&header, image, sizeof header);
    const ssize_t bytes = header.e_shoff + header.e_shnum * header.e_shentsize;
    char path[] = P_tmpdir "/hip_double_XXXXXX";
    const int file = mkstemp(path);
    void* library = write(file, image, bytes) == bytes ? dlopen(path, RTLD_NOW) : nullptr;
    close(file);
    unlink(path);
    require(library, hipErrorInvalidImage, "the code object cannot be loaded");
    return library;
}

template <class X>
X* exported(const Module& module, const std::string& name) {
    void* address = dlsym(module.library, ("hip_double_" + name).c_str());
    require(address, hipErrorNotFound, "the module lacks that name");
    return static_cast<X*>(address);
}

// The host's processor could follow any pointer, so those that the device could not are made to
// lead nowhere. Only a kernel that uses one then faults.
std::vector<uintptr_t> argument_for(int device, const void* value, unsigned bytes) {
    constexpr uintptr_t beyond_all_addresses = uintptr_t(1) << 54;
    std::vector<uintptr_t> words(bytes / sizeof(uintptr_t) + 1);
    std::memcpy(words.data(), value, bytes);
    for (uintptr_t& word : words) {
        if (is_foreign(device, reinterpret_cast<void*>(word))) word |= beyond_all_addresses;
    }
    return words;
}

void check_sizes(const Launch& launch) {
    const Triple grid = launch.grid_size, block = launch.block_size;
    const uint64_t threads = uint64_t(block.x) * block.y * block.z;
    require(grid.x <= INT32_MAX && grid.y <= 65536 && grid.z <= 65536, hipErrorInvalidValue,
            "too many blocks");
    require(threads > 0 && grid.x > 0 && grid.y > 0 && grid.z > 0, hipErrorInvalidConfiguration,
            "an empty grid or block");
    require(uint64_t(grid.x) * block.x <= UINT32_MAX, hipErrorInvalidConfiguration,
            "unlike CUDA, HIP counts a grid's threads in 32 bits");
    require(threads <= most_threads, hipErrorInvalidValue, "too many threads for any block");
    require(int(threads) <= launch.function.kernel->most_threads, hipErrorLaunchFailure,
            "more threads than the kernel's launch bounds");
    require(launch.function.static_shared_bytes + launch.dynamic_shared_bytes <= most_shared_bytes,
            hipErrorInvalidValue, "too much shared memory");
}

}  // namespace

hipError_t hipModuleLoadData(hipModule_t* handle, const void* image) {
    return call([&] {
        const Module module = {current_device(), open_image(image)};
        const char* target = exported<const char>(module, "target");
        require(std::strncmp(target, architecture, std::strlen(target)) == 0,
                hipErrorNoBinaryForGpu, "the code is for another GPU");
        output(handle) = modules.add(std::make_shared<Module>(module));
    });
}

hipError_t hipModuleUnload(hipModule_t module) {
    return call([&] {
        for (hipFunction_t function : modules.get(module, hipErrorNotFound)->functions) {
            functions.live.erase(function);
        }
        modules.live.erase(module);
    });
}

hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t handle, const char* name) {
    return call([&] {
        require(name && *name, hipErrorInvalidValue, "no name");
        Module& module = *modules.get(handle, handle ? hipErrorNotFound : hipErrorInvalidHandle);
        // HIP ends the process.
        require(module.device == current_device(), hipErrorInvalidDevice,
                "the module was loaded on another device");
        const std::string text = name;
        char* const* shared = exported<char* const>(module, "static_shared");
        const Function found = {text,
                                module.device,
                                exported<const Kernel>(module, "kernel_" + text),
                                size_t(*exported<const int>(module, "shared_" + text)),
                                shared[0],
                                shared[1]};
        output(function) = functions.add(std::make_shared<Function>(found));
        module.functions.push_back(*function);
    });
}

hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attribute, hipFunction_t handle) {
    return call([&] {
        const Function& function = *functions.get(handle, hipErrorInvalidHandle);
        const std::map<hipFunction_attribute, size_t> known = {
            {HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, function.kernel->most_threads},
            {HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, function.static_shared_bytes},
            {HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, 0},
            {HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
             most_shared_bytes - function.static_shared_bytes}};
        require(known.count(attribute), hipErrorInvalidValue, "the double lacks that attribute");
        output(value) = known.at(attribute);
    });
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned grid_x, unsigned grid_y,
                                 unsigned grid_z, unsigned block_x, unsigned block_y,
                                 unsigned block_z, unsigned shared_bytes, hipStream_t stream_handle,
                                 void** arguments, void** extra) {
    return call([&] {
        const auto stream = stream_for(stream_handle, hipErrorInvalidValue);
        Launch launch = {*functions.get(function, hipErrorInvalidHandle),
                         {grid_x, grid_y, grid_z},
                         {block_x, block_y, block_z},
                         shared_bytes,
                         {}};
        const Kernel& kernel = *launch.function.kernel;
        require(launch.function.device == stream->device, hipErrorInvalidDevice,
                "the kernel and the stream are of different devices");
        require(!extra && (arguments || kernel.parameters == 0), hipErrorInvalidValue,
                "the double needs a list of the arguments");
        check_sizes(launch);
        for (int i = 0; i < kernel.parameters; ++i) {
            launch.arguments.push_back(
                argument_for(stream->device, arguments[i], kernel.parameter_bytes[i]));
        }
        add_work(stream, [launch = std::move(launch)] { run_grid(launch); });
    });
}
