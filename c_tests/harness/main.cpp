// Usage: PROGRAM [--list] [WORD...] runs the cases whose names hold one of the words, or all.
#include <magma_v2.h>
#include <magmars.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstring>

#include "harness/errors.hpp"
#include "harness/runner.hpp"

using namespace harness;

namespace {

constexpr unsigned child_seconds = 120, peer_case_seconds = 90;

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
        const std::string printed = stdout_of([&] { test.body(); });
        CHECK_EQ(on_peer() ? "" : printed, "");
        CHECK_EQ(std::string(magmars_last_error()), "");
    });
}

struct Tally {
    size_t started;
    int passed, failed, skipped;
};

// Runs the cases that have not been started.
bool run_rest(const std::vector<Case>& tests, Tally& tally) {
    const char* backend = magmars_backend();
    if (!backend) return false;
    report(format("back end: %s%s", on_peer() ? "MAGMA" : backend, quick() ? ", quick sizes" : ""));
    while (tally.started < tests.size()) {
        const Case& test = tests[tally.started++];
        report(format("run   %s", test.name));
        if (on_peer()) alarm(peer_case_seconds);
        auto start = std::chrono::steady_clock::now();
        Outcome outcome = run_test(test);
        std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        if (outcome.failures > 0) {
            ++tally.failed;
            report(format("FAIL  %s: %d checks", test.name, outcome.failures));
        } else if (!outcome.skip_reason.empty()) {
            ++tally.skipped;
            report(format("skip  %s: %s", test.name, outcome.skip_reason.c_str()));
        } else {
            ++tally.passed;
            if (time.count() > 1) report(format("      took %.1f s", time.count()));
        }
    }
    return true;
}

// A case that crashes or hangs the real MAGMA fails, and the rest go on in a new process.
Tally run_on_peer(const std::vector<Case>& tests) {
    auto& tally = *static_cast<Tally*>(mmap(nullptr, sizeof(Tally), PROT_READ | PROT_WRITE,
                                            MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    while (tally.started < tests.size()) {
        const size_t first = tally.started;
        if (fork() == 0) {
            prctl(PR_SET_DUMPABLE, 0);
            _exit(magma_init() == MAGMA_SUCCESS && run_rest(tests, tally) ? 0 : 1);
        }
        int status = 0;
        wait(&status);
        if (status == 0) continue;
        ++tally.failed;
        if (tally.started == first) break;
        const bool is_late = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
        report(format("FAIL  %s: %s", tests[tally.started - 1].name,
                      is_late ? "it ran out of time" : "the process died"));
    }
    return tally;
}

int run_tests(const std::vector<Case>& tests) {
    Tally tally{};
    if (on_peer()) tally = run_on_peer(tests);
    else if (!run_rest(tests, tally)) return 1;
    report(format("%d passed, %d failed, %d skipped", tally.passed, tally.failed, tally.skipped));
    return tally.failed > 0 ? 1 : tally.passed > 0 ? 0 : exit_skipped;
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
