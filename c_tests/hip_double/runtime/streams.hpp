// Work runs as late as HIP's rules allow: only when the host waits for it, or for something that
// is ordered after it. So a missing wait gives a wrong result every time.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "call.hpp"

namespace hip_double {

struct Stream;
using Graph = std::vector<std::function<void()>>;

// The point in a stream after so many pieces of work.
struct Mark {
    std::shared_ptr<Stream> stream;
    uint64_t count = 0;
};

struct Work {
    std::vector<Mark> after;
    std::function<void()> run;
};

struct Stream {
    Stream(int device, unsigned flags) : device(device), flags(flags) {}

    const int device;
    const unsigned flags;
    std::deque<Work> pending;
    uint64_t issued = 0, finished = 0, polls = 0;
    std::optional<Graph> capture;
    bool is_destroyed = false;
};

std::shared_ptr<Stream> stream_for(hipStream_t handle,
                                   hipError_t if_stale = hipErrorContextIsDestroyed);
// Whether it is a destroyed stream that the runtime takes on trust, as ROCm 7's does.
bool is_dangling(hipStream_t handle);
void add_work(const std::shared_ptr<Stream>& stream, std::function<void()> run, Mark after = {});
Mark end_of(const std::shared_ptr<Stream>& stream);

void finish(const Mark& mark);
void finish_device(int device);
// Refuses with "not ready" until the mark is reached, which polling brings about in the end.
void poll(const Mark& mark);

void require_no_capture();
void destroy_streams(int device);

}  // namespace hip_double
