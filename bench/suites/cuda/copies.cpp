// Copies of every size, with all cores at hand.

#include "cuda/copy_sweep.h"
#include "harness/suite.h"

BENCH_SUITE(bench::Process::shared, [] { bench::sweep_copies(true); });
