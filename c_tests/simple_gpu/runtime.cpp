#include "harness/harness.hpp"

TEST(devices_and_memory) {
    CHECK_EQ(gpu_ndevices(), on_cpu() ? 0 : device_count());
    gpu_set_device(0);
    CHECK_EQ(current_device(), 0);
    size_t free = 0, total = 0, magma_free_bytes = 0, magma_total = 0;
    gpu_get_memory(&free, &total);
    magma_mem_info(&magma_free_bytes, &magma_total);
    CHECK(0 < free && free <= total);
    CHECK_EQ(total, magma_total);
}

TEST(freeing_clears_the_pointer_and_accepts_null) {
    for (auto release : {gpu_free, gpu_deallocate}) {
        for (int64_t size : {0, 1, 1 << 20}) {
            void* memory = nullptr;
            gpu_allocate(&memory, size);
            CHECK(memory != nullptr);
            if (size > 0) CHECK_EQ(magma_is_devptr(memory), 1);
            release(&memory);
            CHECK_EQ(memory, nullptr);
            release(&memory);
        }
    }
}

TEST(either_interface_frees_the_others_memory) {
    void* memory = nullptr;
    gpu_allocate(&memory, 100);
    CHECK_EQ(magma_free(memory), MAGMA_SUCCESS);
    CHECK_EQ(magma_malloc(&memory, 100), MAGMA_SUCCESS);
    gpu_free(&memory);
    CHECK_EQ(memory, nullptr);
}

TEST(upload_copy_download) {
    using Byte = unsigned char;
    for (int size : {0, 1, 7, 4097, (16 << 20) - 1, 16 << 20, sized(70, 17) * (1 << 20) + 13}) {
        NOTE("%d bytes", size);
        const auto source = Matrix<Byte>::random(size, 1);
        const Matrix<Byte> blank(size, 1);
        const DeviceMatrix<Byte> first(blank), second(blank);
        auto result = blank;
        gpu_upload(source.data(), first, size);
        gpu_copy(first, second, size);
        gpu_download(second, result.data(), size);
        CHECK(same_entries(result, source));
        CHECK(changed_only(Region::entries, blank, result));
        CHECK(same_entries(first.download(), source));
        CHECK(same_entries(second.download(), source));
    }
    for (auto copy : {gpu_upload, gpu_download, gpu_copy}) copy(nullptr, nullptr, 0);
}

TEST(destroying_clears_the_handle_and_accepts_null) {
    void (*const pairs[][2])(void**) = {{gpu_stream_create, gpu_stream_destroy},
                                        {gpu_blas_create, gpu_blas_destroy}};
    for (const auto& [create, destroy] : pairs) {
        void *first = nullptr, *second = nullptr;
        create(&first);
        create(&second);
        CHECK(first && second && first != second);
        destroy(&first);
        destroy(&second);
        CHECK(!first && !second);
        destroy(&first);
    }
}

TEST(synchronizing_completes_the_streams_work) {
    const Backlog backlog;
    Stream stream;
    Blas blas;
    Queue queue(stream.native(), nullptr);
    Pinned<double> value(1);
    const double one = 1;
    const DeviceMemory<double> device_one(1);
    gpu_upload(&one, device_one, sizeof one);
    const auto add_one_late = [&](magma_queue_t busy) {
        backlog.add_to(busy);
        gpu_dgeam(blas, "N", "N", 1, 1, &one, value, 1, &one, device_one, 1, value, 1);
    };

    gpu_set_stream(blas, stream);
    add_one_late(queue);
    gpu_synchronize();
    CHECK_EQ(value[0], 1);
    add_one_late(queue);
    gpu_stream_synchronize(stream);
    CHECK_EQ(value[0], 2);
    gpu_set_stream(blas, nullptr);
    add_one_late(nullptr);
    gpu_stream_synchronize(nullptr);
    CHECK_EQ(value[0], 3);
}

TEST(a_new_handle_forgets_its_last_owners_stream) {
    for (int round = 0; round < sized(20, 3); ++round) {
        Blas blas;
        CHECK(multiplies_with_handle(blas));
        Stream stream;
        gpu_set_stream(blas, stream);
        CHECK(multiplies_with_handle(blas));
    }
}
