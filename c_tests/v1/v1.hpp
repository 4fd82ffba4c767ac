// The harness, which passes queues, and then the map to the calls that take none.
#pragma once

#include "harness/harness.hpp"
// This order matters.
#include <magma.h>

// Makes a queue the thread's current one while it is in scope.
struct Current {
    explicit Current(magma_queue_t queue) { magmablasSetKernelStream(queue); }
    Current(const Current&) = delete;
    ~Current() { magmablasSetKernelStream(nullptr); }
};
