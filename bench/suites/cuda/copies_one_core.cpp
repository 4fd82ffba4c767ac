// Copies of every size in a process with one core, as under an MPI launcher that binds its ranks.

#include <stdexcept>

#include "cuda/copy_sweep.h"
#include "harness/process.h"
#include "harness/suite.h"

namespace bench {
namespace {

void run() {
    if (core_count() != 1) throw std::runtime_error("the process is not pinned to one core");
    sweep_copies(false);
}

BENCH_SUITE(Process::one_core, run);

}  // namespace
}  // namespace bench
