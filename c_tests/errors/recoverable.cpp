// Bad input that never aborts: illegal arguments, and failures of routines with a return code.
#include <magmablas_v1.h>

#include "harness/harness.hpp"

namespace {

template <class Call>
Verdict fails_with(int code, const char* routine, Call call) {
    int returned = 0;
    const Verdict verdict = refused(routine, [&] { returned = call(); });
    return verdict.ok ? equal(returned, code) : verdict;
}

}  // namespace

TEST_IN_EVERY_ERROR_MODE(null_pointers) {
    size_t size = 0;
    magma_int_t count = 0;
    magma_device_t device = 0;
    CHECK_ILLEGAL("magma_malloc", 1, magma_malloc(nullptr, 8));
    CHECK_ILLEGAL("magma_malloc_cpu", 1, magma_malloc_cpu(nullptr, 8));
    CHECK_ILLEGAL("magma_malloc_pinned", 1, magma_malloc_pinned(nullptr, 8));
    CHECK_ILLEGAL("magma_mem_info", 1, magma_mem_info(nullptr, &size));
    CHECK_ILLEGAL("magma_mem_info", 2, magma_mem_info(&size, nullptr));
    CHECK_ILLEGAL("magma_memset", 1, magma_memset(nullptr, 0, 8));
    CHECK_ILLEGAL("magma_memset_async", 1, magma_memset_async(nullptr, 0, 8, nullptr));
    CHECK_ILLEGAL("magma_getdevice", 1, magma_getdevice(nullptr));
    CHECK_ILLEGAL("magma_getdevices", 1, magma_getdevices(nullptr, 1, &count));
    CHECK_ILLEGAL("magma_getdevices", 3, magma_getdevices(&device, 1, nullptr));
    CHECK_ILLEGAL("magma_queue_create_internal", 2, magma_queue_create(0, nullptr));
    CHECK_ILLEGAL("magma_queue_create_v1_internal", 1, magma_queue_create_v1(nullptr));
    CHECK_ILLEGAL(vendor_spelling("magma_queue_create_from_cuda_internal"), 5,
                  create_borrowing(0, nullptr, nullptr, nullptr, nullptr));
    CHECK_ILLEGAL("magma_event_create", 1, magma_event_create(nullptr));
    CHECK_ILLEGAL("magma_event_create_untimed", 1, magma_event_create_untimed(nullptr));
    CHECK_ILLEGAL("magmablasGetKernelStream", 1, magmablasGetKernelStream(nullptr));
    CHECK_ILLEGAL("magma_swp2pswp", 3, magma_swp2pswp(MagmaNoTrans, 1, nullptr, &count));
    CHECK(refused("parameter 2",
                  [] { magma_queue_create_internal(0, nullptr, nullptr, nullptr, 0); }));
}

TEST_IN_EVERY_ERROR_MODE(failed_allocations) {
    const struct {
        Routine<magma_int_t(void**, size_t)> allocate;
        int code;
    } allocators[] = {{ROUTINE(magma_malloc), MAGMA_ERR_DEVICE_ALLOC},
                      {ROUTINE(magma_malloc_cpu), MAGMA_ERR_HOST_ALLOC},
                      {ROUTINE(magma_malloc_pinned), MAGMA_ERR_HOST_ALLOC}};
    for (const auto& allocator : allocators) {
        // Valgrind takes the larger size for a negative one.
        for (size_t size : {size_t(1) << 60, quick() ? size_t(1) << 62 : SIZE_MAX}) {
            NOTE("%s of %zu bytes", allocator.allocate.name, size);
            void* memory = &size;
            CHECK(fails_with(allocator.code, allocator.allocate.name,
                             [&] { return allocator.allocate(&memory, size); }));
            CHECK_EQ(memory, nullptr);
        }
    }
    CHECK(multiplies(Queue()));
}

TEST_IN_EVERY_ERROR_MODE(freeing_what_is_not_allocated) {
    auto host = Matrix<double>::random(4, 4);
    const DeviceMatrix<double> live(host);
    void *device = nullptr, *pinned = nullptr;
    magma_malloc(&device, 64);
    magma_malloc_pinned(&pinned, 64);
    CHECK_EQ(magma_free(device), MAGMA_SUCCESS);
    CHECK_EQ(magma_free_pinned(pinned), MAGMA_SUCCESS);
    for (void* wrong : {device, static_cast<void*>(host.data()), static_cast<void*>(live + 1)}) {
        CHECK(fails_with(MAGMA_ERR_INVALID_PTR, "magma_free_internal",
                         [&] { return magma_free(wrong); }));
    }
    for (void* wrong : {pinned, static_cast<void*>(host.data())}) {
        CHECK(fails_with(MAGMA_ERR_INVALID_PTR, "magma_free_pinned_internal",
                         [&] { return magma_free_pinned(wrong); }));
    }
}

TEST_IN_EVERY_ERROR_MODE(a_stale_queue_with_a_return_code) {
    const DeviceMatrix<double> device(Matrix<double>::random(4, 4));
    const magma_queue_t stale = Queue().handle;
    CHECK(fails_with(MAGMA_ERR_INVALID_PTR, "magma_memset_async",
                     [&] { return magma_memset_async(device, 0, 8, stale); }));
}

TEST(a_null_event_is_an_illegal_argument) {
    Queue queue;
    CHECK_ILLEGAL("magma_event_record", 1, magma_event_record(nullptr, queue));
    CHECK_ILLEGAL("magma_event_sync", 1, magma_event_sync(nullptr));
    CHECK_ILLEGAL("magma_queue_wait_event", 2, magma_queue_wait_event(queue, nullptr));
}

TEST(a_complex_device_array_must_be_aligned_as_a_whole) {
    const DeviceMemory<double> memory(8);
    auto* aligned = reinterpret_cast<magmaDoubleComplex*>(memory + 0);
    auto* shifted = reinterpret_cast<magmaDoubleComplex*>(memory + 5);
    CHECK_ILLEGAL("magma_zgemm", 12,
                  magma_zgemm(MagmaNoTrans, MagmaNoTrans, 1, 1, 1, MAGMA_Z_ONE, aligned, 1, aligned,
                              1, MAGMA_Z_ZERO, shifted, 1, nullptr));
}
