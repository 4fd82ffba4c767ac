// The device memory that the Hermitian drivers take beside the caller's.

#include "cuda/hermitian.h"

namespace bench {
namespace {

template <class T>
void measure(Driver driver, magma_vec_t jobz = MagmaVec) {
    HermitianProblem<T> small(driver, 256, jobz), it(driver, options().quick ? 1024 : 4096, jobz);
    small.restore(), it.restore();
    empty_workspace_pool();
    // The handles are made once, whatever the order.
    small.call(ours())();
    report::row(memory_used(it.name(), extra_device_memory(it.call(ours()))));
    it.check("magmars");
}

void run() {
    measure<double>(Driver::evd_gpu, MagmaNoVec);
    // The other drivers take what these do, with n x n entries for each host matrix.
    for (const Driver driver : {Driver::evd_gpu, Driver::gvdx}) measure<double>(driver);
}

BENCH_SUITE(Process::fresh, run);

}  // namespace
}  // namespace bench
