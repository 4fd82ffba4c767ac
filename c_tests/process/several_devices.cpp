#include <magmablas_v1.h>

#include "harness/harness.hpp"

static constexpr const char* three_devices = "MAGMARS_CPU_DEVICES=3";

TEST_IN_CHILD(each_device_has_its_own_queues, cpu_backend, three_devices) {
    CHECK_EQ(device_count(), 3);
    CHECK_EQ(gpu_ndevices(), 0);
    magma_queue_t defaults[3];
    for (int device = 0; device < 3; ++device) {
        Queue queue(device);
        CHECK_EQ(current_device(), device);
        defaults[device] = magmablasGetQueue();
        CHECK_EQ(magma_queue_get_device(defaults[device]), device);
        CHECK_EQ(magma_queue_get_device(nullptr), device);

        // Using a queue leaves the current device alone.
        magma_setdevice((device + 1) % 3);
        CHECK_EQ(magma_queue_get_device(queue), device);
        CHECK(multiplies(queue));
        magma_mem_size(queue);
        CHECK_EQ(current_device(), (device + 1) % 3);
    }
    gpu_set_device(1);
    CHECK_EQ(magmablasGetQueue(), defaults[1]);
    magma_queue_t queue = nullptr;
    magma_queue_create_v1(&queue);
    CHECK_EQ(magma_queue_get_device(queue), 1);
    magma_queue_destroy(queue);
    magma_queue_create_from_cuda(2, nullptr, nullptr, nullptr, &queue);
    CHECK(current_device() == 2 && magma_queue_get_device(queue) == 2);
    magma_queue_destroy(queue);
}

TEST_IN_CHILD(the_current_device_belongs_to_its_thread, cpu_backend, three_devices) {
    magma_setdevice(2);
    in_threads(6, [](int index) {
        CHECK_EQ(current_device(), 0);
        magma_setdevice(index % 2);
        CHECK(multiplies(nullptr));
        CHECK_EQ(current_device(), index % 2);
    });
    CHECK_EQ(current_device(), 2);
}

TEST_IN_CHILD(devices_exchange_data, cpu_backend, three_devices) {
    const auto a = Matrix<double>::random(5, 4);
    const DeviceMatrix<double> source(a);
    Queue queue(2);
    const DeviceMatrix<double> target(Matrix<double>(5, 4));
    magma_dcopymatrix(5, 4, source, source.ld, target, target.ld, queue);
    CHECK(same_entries(target.download(), a));

    magma_int_t groups[MagmaMaxGPUs + 2][MagmaMaxGPUs + 2] = {}, count = 0;
    const int returned = magma_buildconnection_mgpu(groups, &count, 3);
    REQUIRE(returned == count && 1 <= count && count <= 3);
    int memberships[3] = {};
    for (int group = 0; group < count; ++group) {
        for (int member = 0; member < groups[group][MagmaMaxGPUs]; ++member)
            ++memberships[groups[group][member]];
    }
    for (int times : memberships) CHECK_EQ(times, 1);
}
