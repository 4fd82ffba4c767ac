// The capture of a single stream, and its replay.
#include "streams.hpp"

using namespace hip_double;

namespace {

auto& graphs = immortal<Registry<hipGraph_t, Graph>>();
auto& executable_graphs = immortal<Registry<hipGraphExec_t, Graph>>();

}  // namespace

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status) {
    return call([&] {
        const bool is_capturing = !is_dangling(stream) && stream_for(stream)->capture;
        output(status) = is_capturing ? hipStreamCaptureStatusActive : hipStreamCaptureStatusNone;
    });
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
    return call([&] {
        require(stream, hipErrorStreamCaptureUnsupported, "the null stream cannot be captured");
        require(mode == hipStreamCaptureModeGlobal, hipErrorInvalidValue,
                "the double knows no other mode than the global one");
        require_no_capture();
        stream_for(stream)->capture.emplace();
    });
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph) {
    return call([&] {
        auto& capture = stream_for(stream)->capture;
        require(capture.has_value(), hipErrorIllegalState, "the stream is not being captured");
        output(graph) = graphs.add(std::make_shared<Graph>(*capture));
        capture.reset();
    });
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t graph,
                                        unsigned long long flags) {
    return call([&] {
        require(flags == 0, hipErrorInvalidValue, "the flags must be 0");
        output(executable) = executable_graphs.add(graphs.get(graph, hipErrorInvalidValue));
    });
}

hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
    return call([&] {
        for (const auto& work : *executable_graphs.get(executable, hipErrorInvalidValue)) {
            add_work(stream_for(stream), work);
        }
    });
}

hipError_t hipGraphExecDestroy(hipGraphExec_t executable) {
    return call([&] {
        require(executable_graphs.live.erase(executable), hipErrorInvalidValue, "no such graph");
    });
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
    return call([&] { require(graphs.live.erase(graph), hipErrorInvalidValue, "no such graph"); });
}
