#include <chrono>

#include "devices.hpp"
#include "streams.hpp"

using namespace hip_double;

namespace {

struct Event {
    int device;
    bool is_timed;
    Mark mark = {};
    bool is_captured = false;
    std::chrono::steady_clock::time_point time = {};
};

auto& events = immortal<Registry<hipEvent_t, Event>>();

const std::shared_ptr<Event>& event_for(hipEvent_t handle) {
    return events.get(handle, hipErrorInvalidHandle);
}

const Mark& mark_of(hipEvent_t handle) {
    const Event& event = *event_for(handle);
    require(!event.is_captured, hipErrorCapturedEvent, "it was recorded during a capture");
    if (event.mark.stream && event.mark.stream->is_destroyed)
        fault("HIP reads an event's stream, and this one's is destroyed");
    return event.mark;
}

void follow(hipStream_t stream) {
    if (stream == hipStreamLegacy || is_dangling(stream))
        fault("HIP's event functions take this stream for a pointer to a live one");
}

}  // namespace

hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
    constexpr unsigned scopes =
        hipEventReleaseToDevice | hipEventReleaseToSystem | hipEventDisableSystemFence;
    constexpr unsigned known = hipEventBlockingSync | hipEventDisableTiming | scopes;
    return call([&] {
        require(!(flags & ~known) && __builtin_popcount(flags & scopes) <= 1, hipErrorInvalidValue,
                "wrong flags");
        const bool is_timed = !(flags & hipEventDisableTiming);
        output(event) = events.add(std::make_shared<Event>(Event{current_device(), is_timed}));
    });
}

hipError_t hipEventDestroy(hipEvent_t event) {
    return call([&] {
        events.get(event, event ? hipErrorContextIsDestroyed : hipErrorInvalidHandle);
        events.live.erase(event);
    });
}

hipError_t hipEventRecord(hipEvent_t handle, hipStream_t stream_handle) {
    return call([&] {
        follow(stream_handle);
        const auto event = event_for(handle);
        const auto stream = stream_for(stream_handle);
        require(event->device == stream->device, hipErrorInvalidHandle,
                "the event and the stream are of different devices");
        add_work(stream, [event] { event->time = std::chrono::steady_clock::now(); });
        event->mark = end_of(stream);
        event->is_captured = stream->capture.has_value();
    });
}

hipError_t hipEventQuery(hipEvent_t event) {
    return call([&] { poll(mark_of(event)); });
}

hipError_t hipEventSynchronize(hipEvent_t event) {
    return call([&] { finish(mark_of(event)); });
}

hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t end) {
    return call([&] {
        for (hipEvent_t event : {start, end}) {
            require(event_for(event)->is_timed && mark_of(event).stream, hipErrorInvalidHandle,
                    "an event is untimed, or was never recorded");
            poll(mark_of(event));
        }
        const auto time = event_for(end)->time - event_for(start)->time;
        output(milliseconds) = std::chrono::duration<float, std::milli>(time).count();
    });
}

hipError_t hipStreamWaitEvent(hipStream_t handle, hipEvent_t event, unsigned flags) {
    return call([&] {
        follow(handle);
        const auto stream = stream_for(handle, hipErrorInvalidHandle);
        require(flags == 0, hipErrorInvalidValue, "the flags must be 0");
        require(!stream->capture, hipErrorStreamCaptureIsolation,
                "the double captures one stream alone");
        add_work(stream, [] {}, mark_of(event));
    });
}
