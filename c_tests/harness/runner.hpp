// What main.cpp shares with the rest of the harness.
#pragma once

#include <vector>

#include "harness/case.hpp"

namespace harness {

constexpr int exit_skipped = 77;
constexpr const char* child_option = "--child";

struct Case {
    const char* name;
    void (*body)();
    Role role;
};
std::vector<Case>& all_cases();

struct Outcome {
    int failures;
    std::string skip_reason;
};
Outcome run_checked(const char* name, Callback<> body);

// The original stderr, which no capture hides.
int report_descriptor();
void report(const std::string& line);

// Shows what is being captured if the process dies, which would otherwise lose the reason.
void reveal_capture_on_crash();

extern std::string child_argument_text;

}  // namespace harness
