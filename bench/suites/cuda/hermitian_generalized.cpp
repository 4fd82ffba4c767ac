// magma_sygvdx and magma_hegvdx on pageable host memory, against the real MAGMA.

#include "cuda/hermitian.h"

namespace bench {
namespace {

template <class T>
void compare() {
    HermitianProblem<T> small(Driver::gvdx, 300), it(Driver::gvdx, options().quick ? 512 : 4096);
    if (real_magma()) small.call (*real_magma())(), it.touch_workspaces();
    const Trial trial = it.trial();
    const Samples magma =
        trial.best_of_magma({[&](const Library& library) { it.call(library)(); }});
    const Samples us = interleave({trial.sampler("magmars", it.call(ours()))}, {2, 0})[0];
    const Times times{us, {}, Samples(magma.empty() ? 0 : us.size(), median(magma))};
    report::row(speed_over_magma(it.name(), times, options().quick ? Target{} : at_least(4)));
}

void run() {
    compare<double>();
    compare<cuDoubleComplex>();
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
