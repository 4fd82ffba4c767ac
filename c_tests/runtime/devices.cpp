#include "harness/harness.hpp"

TEST(devices_are_listed_within_the_callers_room) {
    magma_device_t devices[2] = {-7, -7};
    magma_int_t count = -1;
    magma_getdevices(devices, 0, &count);
    CHECK(count == 0 && devices[0] == -7);
    magma_getdevices(devices, 1, &count);
    CHECK(count == 1 && devices[0] == 0 && devices[1] == -7);
    CHECK_EQ(magma_num_gpus(), 1);
}

TEST(device_properties) {
    const size_t block = magma_getdevice_shmem_block(),
                 opt_in = magma_getdevice_shmem_block_optin();
    const size_t multiprocessor = magma_getdevice_shmem_multiprocessor();
    if (on_cpu()) {
        CHECK_EQ(magma_getdevice_arch(), 0);
        CHECK_EQ(magma_getdevice_multiprocessor_count(), magma_get_parallel_numthreads());
        CHECK_EQ(magma_getdevice_num_threads_block(), 1);
        CHECK_EQ(magma_getdevice_num_threads_multiprocessor(), 1);
        CHECK(block == 0 && opt_in == 0 && multiprocessor == 0);
    } else {
        CHECK(magma_getdevice_arch() >= 500 && magma_getdevice_multiprocessor_count() > 0);
        CHECK(magma_getdevice_num_threads_block() <= magma_getdevice_num_threads_multiprocessor());
        CHECK(0 < block && block <= opt_in && opt_in <= multiprocessor);
    }
}

TEST(one_device_forms_one_group) {
    magma_int_t groups[MagmaMaxGPUs + 2][MagmaMaxGPUs + 2] = {{-7}}, count = -1;
    CHECK_EQ(magma_buildconnection_mgpu(groups, &count, 1), 1);
    CHECK(count == 1 && groups[0][0] == 0 && groups[0][MagmaMaxGPUs] == 1);
}
