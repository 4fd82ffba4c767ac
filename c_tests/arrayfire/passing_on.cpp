// In a process with ArrayFire, its functions answer. With MOCK_IS_LINKED the mock follows
// libmagmars on the link line; otherwise it is opened as ArrayFire's unified back end opens it.
#include <dlfcn.h>

#include "harness/harness.hpp"
#include "mock_afcuda.h"

namespace {

mock_state& load_arrayfire() {
#ifdef MOCK_IS_LINKED
    void* library = dlopen(MOCK_PATH, RTLD_LAZY | RTLD_NOLOAD);
#else
    void* library = dlopen(MOCK_PATH, RTLD_LAZY | RTLD_LOCAL);
#endif
    REQUIRE(library != nullptr);
    // The calls under test must reach libmagmars first.
    Dl_info found;
    REQUIRE(dladdr(dlsym(RTLD_DEFAULT, "afcu_get_stream"), &found) != 0);
    REQUIRE(contains(found.dli_fname, "libmagmars.so"));
    return *static_cast<mock_state*>(dlsym(library, "mock_afcuda"));
}

}  // namespace

TEST_IN_CHILD(every_call_and_its_code_is_passed_on, cpu_backend) {
    mock_state& mock = load_arrayfire();
    mock.stream = reinterpret_cast<cudaStream_t>(&mock);
    mock.native_id = 41;
    CHECK_EQ(afcu::getStream(0), mock.stream);
    CHECK_EQ(afcu::getNativeId(0), 41);
    afcu::setNativeId(42);
    CHECK_EQ(mock.active_native_id, 42);
    CHECK_EQ(afcu_cublasSetMathMode(CUBLAS_PEDANTIC_MATH), AF_SUCCESS);
    CHECK_EQ(mock.mode, CUBLAS_PEDANTIC_MATH);

    cudaStream_t stream = nullptr;
    int native = 0;
    CHECK_EQ(afcu_get_stream(&stream, 1), AF_ERR_DEVICE);
    CHECK_EQ(afcu_get_native_id(&native, 1), AF_ERR_DEVICE);
    CHECK_EQ(afcu_set_native_id(-1), AF_ERR_DEVICE);
}

TEST_IN_CHILD(the_queue_is_on_arrayfires_stream, "MAGMARS_CPU_DEVICES=3") {
    magma_queue_t queue = nullptr;
#ifndef MOCK_IS_LINKED
    // What was answered before ArrayFire was loaded must not stick.
    CHECK_EQ(magmars_arrayfire_queue(0, &queue), MAGMA_SUCCESS);
    CHECK(afcu::getStream(0) != nullptr);
#endif
    mock_state& mock = load_arrayfire();
    mock.native_id = device_count() / 2;
    magma_setdevice(mock.native_id);
    // Never destroyed, as ArrayFire's is not.
    REQUIRE(equal(magmars_stream_create(&mock.stream), MAGMA_SUCCESS));
    CHECK_EQ(afcu::getStream(0), mock.stream);
    REQUIRE(equal(magmars_arrayfire_queue(0, &queue), MAGMA_SUCCESS));
    CHECK_EQ(magma_queue_get_cuda_stream(queue), mock.stream);
    CHECK_EQ(magma_queue_get_device(queue), mock.native_id);
    CHECK(multiplies(queue));
}
