// Processes that start together on an empty kernel cache.
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "boundary.hpp"
#include "harness/child.hpp"
#include "imports.hpp"
#include "sweep.hpp"
#include "workbench.hpp"

using namespace harness;
using namespace torture;

namespace {

constexpr int process_count = 8;

struct EmptyCache {
    EmptyCache() { REQUIRE(mkdtemp(folder.data()) != nullptr); }
    ~EmptyCache() { std::filesystem::remove_all(folder); }
    Environment setting() const { return {"MAGMARS_CACHE_DIR=" + folder}; }

    std::string folder = std::filesystem::temp_directory_path() / "magmars-kernels-XXXXXX";
};

void use_kernels() {
    Workbench workbench(small_order());
    for (const char* name : {"transposition", "norm"})
        CHECK_EQ(workbench.run(operation_named(name)), 0);
}

}  // namespace

TEST(kernel_cache_serves_eight_processes_of_which_one_is_killed) {
    require_gpu();
    const EmptyCache cache;
    in_threads(process_count, [&](int index) {
        const Child child =
            run_child(index == 0 ? "killed_as_it_writes" : "survivor", cache.setting());
        if (index > 0) CHECK(child.passed_silently());
        else CHECK(WIFSIGNALED(child.status) && WTERMSIG(child.status) == SIGKILL);
    });
    CHECK(run_child("latecomer", cache.setting()).passed_silently());
}

CHILD(survivor) { use_kernels(); }

CHILD(killed_as_it_writes) {
    // It finds nothing in the cache, even if another process has been faster.
    REDIRECT(read, +[](int, void*, size_t) { return ssize_t(0); });
    REDIRECT(
        write, +[](int file, const void* bytes, size_t count) {
            return write(file, bytes, count / 2) < 0 ? -1 : raise(SIGKILL);
        });
    use_kernels();
}

CHILD(latecomer) {
    use_kernels();
    CHECK_EQ(compilations(), 0);
}

TEST(kernel_cache_is_not_spoilt_by_a_failing_compiler) {
    require_gpu();
    for (const char* fault : {"error", "shortage"}) {
        const EmptyCache cache;
        CHECK(run_child("compiler_fails", cache.setting(), fault).exited());
    }
}

CHILD(compiler_fails) {
    Workbench workbench(small_order());
    Tally tally;
    const Operation& operation = operation_named("transposition");
    sweep_first_use(
        child_argument() == "error" ? Fault::error : Fault::shortage,
        [&](int& code) { code = workbench.run(operation); }, tally);
    CHECK(compilations() > 1);
}
