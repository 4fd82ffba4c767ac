// Usage: PROGRAM [--list] [WORD...] runs the cases whose names hold one of the words, or all.
#include <magma_v2.h>
#include <magmars.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstring>

#include "harness/errors.hpp"
#include "harness/runner.hpp"

using namespace harness;

namespace {

constexpr unsigned child_seconds = 120;

// Makes no library call of its own, so the body meets a library that has only been loaded.
int run_as_child(const char* name, const char* argument) {
    prctl(PR_SET_DUMPABLE, 0);  // An expected abort needs no core file.
    alarm(child_seconds);
    child_argument_text = argument;
    for (const Case& candidate : all_cases()) {
        if (candidate.role != Role::child || std::strcmp(candidate.name, name) != 0) continue;
        Outcome outcome = run_checked(name, [&] { candidate.body(); });
        if (outcome.failures > 0) return 1;
        if (outcome.skip_reason.empty()) return 0;
        report(outcome.skip_reason);
        return exit_skipped;
    }
    report(format("no child is named %s", name));
    return 1;
}

Outcome run_test(const Case& test) {
    return run_checked(test.name, [&] {
        magmars_clear_error();
        CHECK_EQ(stdout_of([&] { test.body(); }), "");
        CHECK_EQ(std::string(magmars_last_error()), "");
    });
}

int run_tests(const std::vector<Case>& tests) {
    const char* backend = magmars_backend();
    if (!backend) return 1;
    report(format("back end: %s%s", backend, quick() ? ", quick sizes" : ""));
    int passed = 0, failed = 0, skipped = 0;
    for (const Case& test : tests) {
        report(format("run   %s", test.name));
        auto start = std::chrono::steady_clock::now();
        Outcome outcome = run_test(test);
        std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        if (outcome.failures > 0) {
            ++failed;
            report(format("FAIL  %s: %d checks", test.name, outcome.failures));
        } else if (!outcome.skip_reason.empty()) {
            ++skipped;
            report(format("skip  %s: %s", test.name, outcome.skip_reason.c_str()));
        } else {
            ++passed;
            if (time.count() > 1) report(format("      took %.1f s", time.count()));
        }
    }
    report(format("%d passed, %d failed, %d skipped", passed, failed, skipped));
    return failed > 0 ? 1 : passed > 0 ? 0 : exit_skipped;
}

}  // namespace

int main(int argc, char** argv) {
    reveal_capture_on_crash();
    if (argc == 4 && std::strcmp(argv[1], child_option) == 0) return run_as_child(argv[2], argv[3]);

    const bool list = argc > 1 && std::strcmp(argv[1], "--list") == 0;
    const int first_word = list ? 2 : 1;
    std::vector<Case> chosen;
    for (const Case& candidate : all_cases()) {
        bool wanted = argc == first_word;
        for (int i = first_word; i < argc; ++i)
            wanted = wanted || std::strstr(candidate.name, argv[i]);
        if (wanted && candidate.role == Role::test) chosen.push_back(candidate);
    }
    if (chosen.empty()) {
        report("no case matches");
        return 1;
    }
    if (!list) return run_tests(chosen);
    for (const Case& test : chosen) std::puts(test.name);
    return 0;
}
