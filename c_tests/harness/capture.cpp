#include <fcntl.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "harness/errors.hpp"
#include "harness/runner.hpp"
#include "harness/scratch_file.hpp"

namespace harness {
namespace {

volatile sig_atomic_t newest_capture = -1;

class Capture {
public:
    explicit Capture(int target) : target_(target) {
        std::fflush(nullptr);
        dup2(file_.descriptor, target_);
        newest_capture = file_.descriptor;
    }
    ~Capture() {
        dup2(original_, target_);
        close(original_);
        newest_capture = outer_;
    }
    std::string of(Callback<> body) {
        body();
        std::fflush(nullptr);
        return file_.text();
    }

private:
    ScratchFile file_;
    const int target_;
    const int original_ = fcntl(target_, F_DUPFD_CLOEXEC, 0);
    const int outer_ = newest_capture;
};

void reveal_and_die(int number) {
    char text[4096];
    const ssize_t size = pread(newest_capture, text, sizeof text, 0);
    if (size > 0 && write(report_descriptor(), text, size_t(size)) < 0) _exit(1);
    std::signal(number, SIG_DFL);
    std::raise(number);
}

}  // namespace

void reveal_capture_on_crash() {
    report_descriptor();
    for (int number : {SIGABRT, SIGSEGV, SIGBUS}) std::signal(number, reveal_and_die);
}

std::string stdout_of(Callback<> body) { return Capture(STDOUT_FILENO).of(body); }
std::string stderr_of(Callback<> body) { return Capture(STDERR_FILENO).of(body); }
int count_lines(const std::string& text) { return int(std::count(text.begin(), text.end(), '\n')); }

}  // namespace harness
