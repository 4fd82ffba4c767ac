// The Hermitian drivers at the orders that the real MAGMA leaves to LAPACK.

#include "cuda/hermitian.h"

namespace bench {
namespace {

template <class T>
void compare(Driver driver, magma_vec_t jobz = MagmaVec) {
    for (const int n : {16, 32, 64, 128}) {
        HermitianProblem<T> it(driver, n, jobz);
        const auto sampler = [&](const char* who, const Library* library) -> Sampler {
            if (!library) return {};
            const Work call = it.call(*library);
            it.trial().sampler(who, call);
            // A call is complete on return, and a wait for the device would flatter the slower.
            return [&it, call] { return it.restore(), time_batch(call, 1); };
        };
        const auto times = interleave(
            {sampler("magmars", &ours()), sampler("the real MAGMA", real_magma())}, {6, 0.01});
        report::row(speed_over_magma(it.name(), {times[0], {}, times[1]}, at_least(0.8)));
    }
}

template <class T>
void compare_drivers() {
    compare<T>(Driver::evd, MagmaNoVec);
    for (const Driver driver :
         {Driver::evd, Driver::evd_gpu, Driver::evdx, Driver::evdx_gpu, Driver::gvd, Driver::gvdx})
        compare<T>(driver);
}

void run() {
    compare_drivers<double>();
    compare_drivers<cuDoubleComplex>();
    compare<cuDoubleComplex>(Driver::evr);
    compare<cuDoubleComplex>(Driver::evx);
    compare<float>(Driver::evd);
    compare<cuFloatComplex>(Driver::evd);
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
