#include <cstring>

#include "harness/harness.hpp"

TEST(allocations_are_distinct_aligned_and_usable) {
    for (size_t size : {0, 1, 1000, 3 << 20}) {
        NOTE("%zu bytes", size);
        void *device = nullptr, *host = nullptr, *pinned = nullptr;
        REQUIRE(equal(magma_malloc(&device, size), MAGMA_SUCCESS));
        REQUIRE(equal(magma_malloc_cpu(&host, size), MAGMA_SUCCESS));
        REQUIRE(equal(magma_malloc_pinned(&pinned, size), MAGMA_SUCCESS));
        for (void* memory : {device, host, pinned}) REQUIRE(memory && uintptr_t(memory) % 64 == 0);
        std::memset(host, 0x5a, size);
        std::memset(pinned, 0, size);
        gpu_upload(host, device, int64_t(size));
        gpu_download(device, pinned, int64_t(size));
        CHECK_EQ(std::memcmp(host, pinned, size), 0);
        CHECK_EQ(magma_free(device), MAGMA_SUCCESS);
        CHECK_EQ(magma_free_cpu(host), MAGMA_SUCCESS);
        CHECK_EQ(magma_free_pinned(pinned), MAGMA_SUCCESS);
    }
}

TEST(freeing_null_does_nothing) {
    CHECK_EQ(magma_free_internal(nullptr, __func__, __FILE__, __LINE__), MAGMA_SUCCESS);
    CHECK_EQ(magma_free_pinned_internal(nullptr, __func__, __FILE__, __LINE__), MAGMA_SUCCESS);
    CHECK_EQ(magma_free_cpu(nullptr), MAGMA_SUCCESS);
}

TEST(device_pointers_are_recognised) {
    const DeviceMemory<char> device(1000);
    const Pinned<char> pinned(1000);
    const char local = 0;
    CHECK_EQ(magma_is_devptr(device), 1);
    CHECK_EQ(magma_is_devptr(device + 999), 1);
    CHECK_EQ(magma_is_devptr(pinned), 0);
    CHECK_EQ(magma_is_devptr(&local), 0);
}

TEST(memset_fills_its_bytes_only) {
    using Byte = unsigned char;
    Queue queue;
    for (int size : {0, 1, 1001}) {
        const DeviceMatrix<Byte> first(Matrix<Byte>::random(size, 1)),
            second(Matrix<Byte>::random(size, 1));
        Matrix<Byte> expected(size, 1);
        for (int i = 0; i < size; ++i) expected(i, 0) = 0xab;
        CHECK_EQ(magma_memset(first, 0xab, size), MAGMA_SUCCESS);
        CHECK_EQ(magma_memset_async(second, 0x1ab, size, queue), MAGMA_SUCCESS);
        CHECK(same_entries(first.download(), expected));
        CHECK(same_entries(second.download(), expected));
    }
}

TEST(memory_sizes) {
    Queue queue;
    size_t free = 0, total = 0;
    CHECK_EQ(magma_mem_info(&free, &total), MAGMA_SUCCESS);
    CHECK((1u << 20) < free && free <= total);
    for (size_t size : {magma_mem_size(queue), magma_mem_size(nullptr)})
        CHECK((1u << 20) < size && size < total);
}

TEST(freeing_waits_for_queued_work) {
    const Backlog backlog;
    Queue queue;
    Pinned<unsigned char> result(1);
    void* device = nullptr;
    REQUIRE(equal(magma_malloc(&device, 1), MAGMA_SUCCESS));
    backlog.add_to(queue);
    magma_memset_async(device, 7, 1, queue);
    magma_getvector_async(1, 1, device, 1, result, 1, queue);
    CHECK_EQ(magma_free(device), MAGMA_SUCCESS);
    CHECK_EQ(result[0], 7);
}
