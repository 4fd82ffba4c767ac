#include "harness/child.hpp"

#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <climits>

#include "harness/device.hpp"
#include "harness/runner.hpp"
#include "harness/scratch_file.hpp"

namespace harness {
namespace {

std::string variable_name(const std::string& entry) { return entry.substr(0, entry.find('=')); }

bool is_inherited(const std::string& name) {
    for (const char* kept : {"BACKEND", "ALGORITHMS", "CACHE_DIR", "TEST_QUICK"}) {
        if (name == std::string("MAGMARS_") + kept) return true;
    }
    return name.rfind("MAGMA", 0) != 0 && name != "OMP_NUM_THREADS";
}

Environment applied(Environment changes) {
    Environment result;
    for (char** entry = environ; *entry; ++entry) {
        if (is_inherited(variable_name(*entry))) result.push_back(*entry);
    }
    // The oracle's threads would blur a count of the library's.
    changes.push_back("OPENBLAS_NUM_THREADS=1");
    for (const std::string& change : changes) {
        const std::string name = variable_name(change);
        const auto same_name = [&](const std::string& entry) {
            return variable_name(entry) == name;
        };
        result.erase(std::remove_if(result.begin(), result.end(), same_name), result.end());
        if (change != name) result.push_back(change);
    }
    return result;
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    for (std::string& text : strings) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

std::string own_path() {
    char path[PATH_MAX];
    const ssize_t size = readlink("/proc/self/exe", path, sizeof path);
    REQUIRE(size > 0);
    return {path, size_t(size)};
}

Verdict judged(const Child& child, bool ok) {
    const std::string end = WIFEXITED(child.status)
                                ? format("exited with %d", WEXITSTATUS(child.status))
                                : format("died of signal %d", WTERMSIG(child.status));
    return {ok && child.out.empty(),
            "the child " + end + "; stdout: " + show(child.out) + "; stderr:\n" + child.err};
}

}  // namespace

std::string child_argument_text;
const std::string& child_argument() { return child_argument_text; }

Verdict Child::exited(int code) const {
    return judged(*this, WIFEXITED(status) && WEXITSTATUS(status) == code);
}
Verdict Child::aborted() const {
    return judged(*this, WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}
Verdict Child::passed_silently() const { return judged(*this, exited().ok && err.empty()); }

Child run_child(const char* name, const Environment& environment, const std::string& argument) {
    ours_only("children test our own settings");
    const bool stays_on_cpu = std::count(environment.begin(), environment.end(), cpu_backend) > 0;
    if (quick() && !on_cpu() && !on_hip() && !stays_on_cpu)
        skip("under compute-sanitizer, a child that starts CUDA can hang");
    std::vector<std::string> arguments = {own_path(), child_option, name, argument};
    Environment variables = applied(environment);
    ScratchFile out, err;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, out.descriptor, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, err.descriptor, STDERR_FILENO);
    pid_t process = 0;
    const int error =
        posix_spawn(&process, arguments[0].c_str(), &actions, nullptr,
                    null_terminated(arguments).data(), null_terminated(variables).data());
    posix_spawn_file_actions_destroy(&actions);
    REQUIRE(equal(error, 0));
    int status = 0;
    REQUIRE(waitpid(process, &status, 0) == process);

    Child child{status, out.text(), err.text()};
    if (child.exited(exit_skipped).ok) skip(child.err.substr(0, child.err.rfind('\n')));
    return child;
}

}  // namespace harness
