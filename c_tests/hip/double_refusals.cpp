// The double's runtime refuses what HIP refuses, and shows what HIP may hide.
#include <sys/mman.h>
#include <sys/wait.h>

#include <csignal>

#include "native.hpp"

TEST_DOUBLE(the_double_refuses_wrong_enums_and_flags) {
    const DeviceMemory<char> device(16);
    char host[16] = {};
    hipStream_t stream = nullptr;
    hipEvent_t event = nullptr;
    void* memory = nullptr;
    CHECK_REFUSED(hipErrorInvalidMemcpyDirection, hipMemcpy(device, host, 1, hipMemcpyKind(7)));
    CHECK_REFUSED(hipErrorInvalidValue, hipStreamCreateWithFlags(&stream, 2));
    CHECK_REFUSED(hipErrorInvalidValue, hipEventCreateWithFlags(&event, 8));
    CHECK_REFUSED(hipErrorInvalidValue, hipHostMalloc(&memory, 8, 8));
    CHECK_REFUSED(hipErrorInvalidValue, hipStreamWaitEvent(nullptr, nullptr, 1));
    CHECK_REFUSED(hipErrorInvalidValue, hipDeviceEnablePeerAccess(1, 1));
    CHECK_REFUSED(hipErrorInvalidValue,
                  hipPointerGetAttribute(host, HIP_POINTER_ATTRIBUTE_CONTEXT, device));
    CHECK_REFUSED(hipErrorInvalidDevice, hipSetDevice(2));
}

TEST_DOUBLE(the_double_refuses_memory_of_the_wrong_kind_or_size) {
    const DeviceMemory<char> device(16), other(16);
    char host[32] = {};
    constexpr hipError_t invalid = hipErrorInvalidValue;
    CHECK_HIP(hipMemcpy(device, host, 16, hipMemcpyHostToDevice));
    CHECK_REFUSED(invalid, hipMemcpy(device + 1, host, 16, hipMemcpyHostToDevice));
    CHECK_REFUSED(invalid, hipMemcpy(host, device, 17, hipMemcpyDefault));
    CHECK_REFUSED(invalid, hipMemcpy(host, host + 16, 1, hipMemcpyHostToDevice));
    CHECK_REFUSED(invalid, hipMemcpy(device, host, 1, hipMemcpyDeviceToDevice));
    CHECK_REFUSED(invalid, hipMemcpy(device, other, 1, hipMemcpyDeviceToHost));
    CHECK_REFUSED(invalid, hipMemsetD8Async(host, 0, 1, nullptr));
    CHECK_REFUSED(invalid, hipMemsetD8Async(device, 0, 17, nullptr));
    const auto copy_rows = [&](size_t pitch) {
        return hipMemcpy2DAsync(device, pitch, other, 4, 4, 3, hipMemcpyDefault, nullptr);
    };
    CHECK_HIP(copy_rows(6));
    CHECK_REFUSED(invalid, copy_rows(7));
    CHECK_REFUSED(hipErrorInvalidPitchValue, copy_rows(3));
    CHECK_REFUSED(invalid, hipFree(host));
    CHECK_REFUSED(invalid, hipFree(device + 1));
    void* memory = nullptr;
    CHECK_REFUSED(hipErrorOutOfMemory, hipMalloc(&memory, size_t(65) << 30));
}

TEST_DOUBLE(the_double_refuses_what_is_destroyed) {
    const DeviceMemory<char> device(2);
    const hipStream_t stream = HipStream();
    hipEvent_t event = nullptr;
    CHECK_HIP(hipEventCreateWithFlags(&event, 0));
    constexpr hipError_t destroyed = hipErrorContextIsDestroyed;
    CHECK_REFUSED(destroyed, hipStreamSynchronize(stream));
    CHECK_REFUSED(destroyed, hipMemcpyAsync(device, device + 1, 1, hipMemcpyDefault, stream));
    CHECK_REFUSED(destroyed, hipEventRecord(event, stream));
    CHECK_REFUSED(destroyed, hipStreamDestroy(stream));
    CHECK_HIP(hipEventDestroy(event));
    CHECK_REFUSED(hipErrorInvalidHandle, hipEventRecord(event, nullptr));
    CHECK_REFUSED(hipErrorInvalidHandle, hipStreamWaitEvent(nullptr, event, 0));
    CHECK_REFUSED(destroyed, hipEventDestroy(event));
    void* const freed = DeviceMemory<char>(1);
    CHECK_REFUSED(hipErrorInvalidValue, hipFree(freed));
}

TEST_DOUBLE(the_double_refuses_an_event_on_another_device) {
    const Event event;
    const OnDevice second(1);
    CHECK_REFUSED(hipErrorInvalidHandle, hipEventRecord(hipEvent_t(event.handle), nullptr));
}

TEST_DOUBLE(the_double_keeps_an_error_until_it_is_fetched) {
    CHECK_EQ(hipSetDevice(-1), hipErrorInvalidDevice);
    CHECK_HIP(hipDeviceSynchronize());
    in_threads(1, [](int) { CHECK_HIP(hipGetLastError()); });
    CHECK_EQ(hipGetLastError(), hipErrorInvalidDevice);
}

TEST_DOUBLE(the_double_does_only_the_work_that_is_waited_for) {
    const Pinned<char> marks(3);
    const HipStream blocking(hipStreamDefault), producer, consumer;
    const Event produced;
    const auto event = hipEvent_t(produced.handle);
    CHECK_HIP(hipMemsetD8Async(marks, 1, 1, blocking));
    CHECK_HIP(hipMemsetD8Async(marks + 1, 1, 1, producer));
    CHECK_HIP(hipEventRecord(event, producer));
    CHECK_HIP(hipMemsetD8Async(marks + 2, 1, 1, producer));
    const auto done = [&] { return format("%d%d%d", marks[0], marks[1], marks[2]); };
    CHECK_HIP(hipStreamSynchronize(consumer));
    CHECK_REFUSED(hipErrorNotReady, hipEventQuery(event));
    CHECK_EQ(done(), "000");
    CHECK_HIP(hipStreamSynchronize(nullptr));
    CHECK_EQ(done(), "100");
    CHECK_HIP(hipStreamWaitEvent(consumer, event, 0));
    CHECK_HIP(hipStreamSynchronize(consumer));
    CHECK_EQ(done(), "110");
    CHECK_HIP(hipDeviceSynchronize());
    CHECK_EQ(done(), "111");
}

CHILD(read_device_memory) {
    const DeviceMemory<char> device(1);
    CHECK_EQ(*static_cast<volatile char*>(device.handle) + 0, 0);
}

TEST_DOUBLE(the_double_hides_device_memory_from_the_host) {
    const int key = pkey_alloc(0, PKEY_DISABLE_ACCESS);
    if (key < 0) skip("the processor has no protection keys");
    pkey_free(key);
    const int status = run_child("read_device_memory").status;
    CHECK(WIFSIGNALED(status) && WTERMSIG(status) == SIGSEGV);
}
