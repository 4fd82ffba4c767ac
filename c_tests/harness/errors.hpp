// What the library says when it refuses a call.
#pragma once

#include "harness/child.hpp"

namespace harness {

std::string stdout_of(Callback<> body);
std::string stderr_of(Callback<> body);
int count_lines(const std::string& text);

// Runs a call that must be refused: one line on stderr that holds `part`, the same line in
// magmars_last_error, and no bit changed in any of this thread's live matrices.
Verdict refused(const std::string& part, Callback<> call);

Verdict illegal_argument(const std::string& routine, int position, Callback<int&> call);

template <class Call>
Verdict illegal(const std::string& routine, int position, const Call& call) {
    return illegal_argument(routine, position, [&](int& info) {
        if constexpr (std::is_void_v<decltype(call())>) {
            call();
            info = -position;
        } else {
            info = call();
        }
    });
}

// The library's error handler while it is in scope.
struct RecordingHandler {
    RecordingHandler();
    RecordingHandler(const RecordingHandler&) = delete;
    ~RecordingHandler();
    int calls = 0;
    int code = 0;
    std::string message;
};

void run_in_every_error_mode(void (*body)(), const char* child);

}  // namespace harness

// The call must be refused with the xerbla line for that argument. If it has a value, that must be
// -position: write `routine(..., &info), info` to check an info argument.
#define CHECK_ILLEGAL(routine, position, ...)                                         \
    harness::record(harness::illegal(routine, position, [&] { return __VA_ARGS__; }), \
                    #__VA_ARGS__, __FILE__, __LINE__)

// A case for errors that are never fatal: it runs plainly, with a handler that must not be called,
// and with MAGMARS_ON_ERROR=continue.
#define TEST_IN_EVERY_ERROR_MODE(name)                                             \
    static void name##_child();                                                    \
    TEST(name) { harness::run_in_every_error_mode(name##_child, #name "_child"); } \
    CHILD(name##_child)
