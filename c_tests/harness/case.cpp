#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "harness/runner.hpp"

namespace harness {
namespace {

struct Abandoned {};
struct Skipped {
    std::string reason;
};

constexpr int most_failures_shown = 12;
std::atomic<int> failures;
thread_local std::vector<std::string> notes;
thread_local uint64_t random_state;

void run_until_abandoned(Callback<> body) {
    try {
        body();
    } catch (const Abandoned&) {
        // REQUIRE has recorded the failure.
    }
}

}  // namespace

std::string format(const char* pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char* text = nullptr;
    if (vasprintf(&text, pattern, arguments) < 0) std::abort();
    va_end(arguments);
    std::string result = text;
    std::free(text);
    return result;
}

std::vector<Case>& all_cases() {
    static std::vector<Case> cases;
    return cases;
}

bool add_case(const char* name, void (*body)(), Role role) {
    all_cases().push_back({name, body, role});
    return true;
}

int report_descriptor() {
    static const int descriptor = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    return descriptor;
}

void report(const std::string& line) { dprintf(report_descriptor(), "%s\n", line.c_str()); }

bool record(const Verdict& verdict, const char* text, const char* file, int line) {
    if (verdict.ok) return true;
    if (failures++ < most_failures_shown) {
        std::string message = format("%s:%d: failed: %s", file, line, text);
        if (!verdict.why.empty()) message += "\n    " + verdict.why;
        for (const auto& note : notes) message += "\n    with " + note;
        report(message);
    }
    return false;
}

void abandon_case() { throw Abandoned{}; }
void skip(const std::string& reason) { throw Skipped{reason}; }

Note::Note(std::string text) { notes.push_back(std::move(text)); }
Note::~Note() { notes.pop_back(); }

bool on_peer() { return std::getenv("MAGMARS_TEST_PEER") != nullptr; }

void ours_only(const char* reason) {
    if (on_peer()) skip(reason);
}

bool quick() {
    const char* value = std::getenv("MAGMARS_TEST_QUICK");
    return value && *value == '1';
}

uint64_t random_bits() {
    // SplitMix64.
    uint64_t bits = random_state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

void in_threads(int count, Callback<int> body) {
    std::atomic<int> waiting(count);
    std::vector<std::thread> threads;
    for (int index = 0; index < count; ++index) {
        threads.emplace_back([&, index, seed = random_bits()] {
            random_state = seed;
            NOTE("thread %d", index);
            for (--waiting; waiting > 0;) usleep(100);
            run_until_abandoned([&] { body(index); });
        });
    }
    for (auto& thread : threads) thread.join();
}

Verdict contains(const std::string& text, const std::string& part) {
    return {text.find(part) != std::string::npos, show(part) + " is not in " + show(text)};
}

Outcome run_checked(const char* name, Callback<> body) {
    failures = 0;
    random_state = 0;
    for (; *name; ++name) random_state = random_state * 131 + uint64_t(*name);
    try {
        run_until_abandoned(body);
    } catch (const Skipped& skipped) {
        return {failures, skipped.reason};
    }
    return {failures, ""};
}

}  // namespace harness
