#include "harness/process.h"

#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <stdexcept>
#include <system_error>

#include "harness/text.h"

namespace bench {
namespace {

void require(bool succeeded, const char *call) {
    if (!succeeded) throw std::system_error(errno, std::generic_category(), call);
}

cpu_set_t affinity() {
    cpu_set_t cores;
    require(sched_getaffinity(0, sizeof cores, &cores) == 0, "sched_getaffinity");
    return cores;
}

void set_affinity(const cpu_set_t &cores) {
    require(sched_setaffinity(0, sizeof cores, &cores) == 0, "sched_setaffinity");
}

void pin_to_current_core() {
    cpu_set_t core;
    CPU_ZERO(&core);
    CPU_SET(sched_getcpu(), &core);
    set_affinity(core);
}

pid_t spawn(std::vector<std::string> &arguments, bool on_one_core, int output) {
    std::vector<char *> argv;
    for (std::string &word : arguments) argv.push_back(word.data());
    argv.push_back(nullptr);

    // The child inherits this thread's affinity.
    const cpu_set_t all_cores = affinity();
    if (on_one_core) pin_to_current_core();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    pid_t child;
    const int error =
        posix_spawn(&child, "/proc/self/exe", &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    set_affinity(all_cores);
    if (error) throw std::system_error(error, std::generic_category(), "posix_spawn");
    return child;
}

double status_bytes(const std::string &key) {
    const std::string kibibytes = proc_field("/proc/self/status", key);
    if (kibibytes.empty()) throw std::runtime_error("/proc/self/status has no " + key);
    return std::stod(kibibytes) * KiB;
}

}  // namespace

int core_count() {
    const cpu_set_t cores = affinity();
    return CPU_COUNT(&cores);
}

double resident_bytes() { return status_bytes("VmRSS"); }

double peak_resident_bytes() { return status_bytes("VmHWM"); }

void run_child(std::vector<std::string> arguments, bool on_one_core,
               const std::function<void(const std::string &)> &take_line) {
    int ends[2];
    require(pipe2(ends, O_CLOEXEC) == 0, "pipe2");
    const pid_t child = spawn(arguments, on_one_core, ends[1]);
    close(ends[1]);

    std::string line;
    for (char letter; TEMP_FAILURE_RETRY(read(ends[0], &letter, 1)) == 1;) {
        if (letter != '\n') {
            line += letter;
        } else {
            take_line(line);
            line.clear();
        }
    }
    close(ends[0]);

    int status;
    require(TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) == child, "waitpid");
    if (WIFSIGNALED(status))
        throw std::runtime_error(format("the child died of signal %d", WTERMSIG(status)));
    if (status != 0)
        throw std::runtime_error(format("the child exited with %d", WEXITSTATUS(status)));
}

}  // namespace bench
