// What the double's runtime offers to its other libraries.
#pragma once

#include <hip/hip_runtime_api.h>

#include <cstddef>
#include <functional>
#include <string>

namespace hip_double {

// Whether all of these bytes lie in one allocation that `device` can reach: its own, an enabled
// peer's, or pinned host memory. An empty range always does.
bool is_reachable(int device, const void* start, size_t bytes);

// The device of a live stream, the thread's current one for the null stream, or else -1.
int device_of(hipStream_t stream);

// Adds work to a stream. It runs when something waits for it, on the thread that waits, and only
// such work can touch device memory. So it must hold copies of whatever it needs from the host.
hipError_t enqueue(hipStream_t stream, std::function<void()> work);

// Says on stderr why a call is refused, if HIP_DOUBLE_LOG is set.
void explain(const std::string& reason);

// Ends the process, as a memory fault on a real GPU does.
[[noreturn]] void fault(const std::string& reason);

}  // namespace hip_double
