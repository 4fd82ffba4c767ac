// What the routines named _expert_gpu_work take from their caller.
#pragma once

#include "checks.hpp"

struct Expert {
    Queue first, second;
    Event first_event, second_event;
    magma_queue_t queues[2] = {first, second};
    magma_event_t events[2] = {first_event, second_event};
    bool is_query = true;
    void *host = nullptr, *device = nullptr;
    int host_bytes = -1, device_bytes = -1;
};

// Calls call(expert) to ask for the sizes, and again with that much workspace.
template <class Call>
int with_workspace(const Call& call) {
    Expert expert;
    CHECK_EQ(call(expert), 0);
    REQUIRE(expert.host_bytes >= 0 && expert.device_bytes >= 0);
    const Pinned<char> host(size_t(expert.host_bytes) + 1);
    const DeviceMemory<char> device(size_t(expert.device_bytes) + 1);
    expert.is_query = false;
    expert.host = host;
    expert.device = device;
    const int info = call(expert);
    for (magma_queue_t queue : expert.queues) magma_queue_sync(queue);
    return info;
}
