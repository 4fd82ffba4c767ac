// Cases that need a process of their own: settings, start-up, exit and abort. The program is
// executed again, because CUDA does not survive a bare fork.
#pragma once

#include <vector>

#include "harness/case.hpp"

namespace harness {

// "NAME=value" sets a variable and a bare "NAME" removes it. A child inherits MAGMARS_BACKEND, and
// none of the library's other settings.
using Environment = std::vector<std::string>;

// Starting a GPU takes about a second, so children that do not depend on the back end pass this.
constexpr const char* cpu_backend = "MAGMARS_BACKEND=cpu";

struct Child {
    // Each also requires an empty stdout.
    Verdict exited(int code = 0) const;
    Verdict aborted() const;
    // Exited with 0 and wrote nothing at all.
    Verdict passed_silently() const;

    int status;
    std::string out, err;
};

// Runs a CHILD body to its end. If that skips, so does the calling case.
Child run_child(const char* name, const Environment& environment = {},
                const std::string& argument = "");
const std::string& child_argument();

}  // namespace harness

// A body that only run_child runs. A failed check makes it exit with 1.
#define CHILD(name) HARNESS_CASE(name, harness::Role::child)

// A case whose body runs in a fresh process. The other arguments are its Environment.
#define TEST_IN_CHILD(name, ...)                                                      \
    TEST(name) { CHECK(harness::run_child(#name "_child", {__VA_ARGS__}).exited()); } \
    CHILD(name##_child)
