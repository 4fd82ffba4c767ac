#include "harness/errors.hpp"

#include <magmars.h>

#include "harness/matrix.hpp"

namespace harness {

Verdict refused(const std::string& part, Callback<> call) {
    ours_only("the message is our own");
    const auto before = Watched::contents_of_all();
    magmars_clear_error();
    const std::string line = stderr_of(call);
    const std::string last_error = magmars_last_error();
    magmars_clear_error();

    if (Watched::contents_of_all() != before)
        return {false, "the call wrote to a matrix; stderr: " + show(line)};
    if (count_lines(line) != 1) return {false, "expected one line on stderr, got " + show(line)};
    if (last_error.empty() || !contains(line, last_error).ok) {
        return {false, "magmars_last_error is " + show(last_error) + " after " + show(line)};
    }
    return contains(line, part);
}

Verdict illegal_argument(const std::string& routine, int position, Callback<int&> call) {
    const std::string line = format("On entry to %s, parameter %d had an illegal value (info = %d)",
                                    routine.c_str(), position, -position);
    int info = 0;
    if (on_peer()) {
        stderr_of([&] { call(info); });
        return equal(info, -position);
    }
    const Verdict verdict = refused(line, [&] { call(info); });
    return verdict.ok ? equal(info, -position) : verdict;
}

RecordingHandler::RecordingHandler() {
    magmars_set_error_handler(
        [](magma_int_t code, const char* message, void* context) {
            auto& self = *static_cast<RecordingHandler*>(context);
            ++self.calls;
            self.code = code;
            self.message = message;
        },
        this);
}

RecordingHandler::~RecordingHandler() { magmars_set_error_handler(nullptr, nullptr); }

void run_in_every_error_mode(void (*body)(), const char* child) {
    body();
    RecordingHandler handler;
    body();
    CHECK_EQ(handler.calls, 0);
    CHECK(run_child(child, {cpu_backend, "MAGMARS_ON_ERROR=continue"}).exited());
}

}  // namespace harness
