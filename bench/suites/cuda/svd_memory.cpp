// The peak device memory of the SVD, its copy of the matrix included.

#include "cuda/solver.h"
#include "harness/svd_problem.h"

namespace bench {
namespace {

void measure(int m, int n, magma_vec_t job) {
    SvdProblem<double> it(m, n, job);
    empty_workspace_pool();
    // This creates the handles.
    SvdProblem<double>(512, 512, job).gesdd(ours())();
    const double bytes = extra_device_memory(it.gesdd(ours()));
    it.check("magmars");
    report::row(memory_used(it.name("gesdd"), bytes));
}

void run() {
    measure(2048, 2048, MagmaSomeVec);
    measure(2048, 2048, MagmaNoVec);
    if (!options().quick) measure(32768, 256, MagmaSomeVec);
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
