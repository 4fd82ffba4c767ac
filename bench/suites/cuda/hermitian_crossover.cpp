// The host against the GPU, while the crossovers are being measured.

#include "cuda/hermitian.h"

namespace bench {
namespace {

void run() {
    in_each_precision([](auto zero) {
        for (const auto& [driver, jobz] : {std::pair{Driver::evd, MagmaVec},
                                           {Driver::evd, MagmaNoVec},
                                           {Driver::gvdx, MagmaVec}})
            for (const int n : {48, 64, 96, 128, 160, 192, 256}) {
                HermitianProblem<decltype(zero)> it(driver, n, jobz);
                const auto sampler = [&](const char* below) {
                    return it.trial().sampler(below, [below, call = it.call(ours())] {
                        setenv("HEEV_HOST_BELOW", below, 1), call();
                    });
                };
                const auto times = interleave({sampler("999"), sampler("0")}, {4, 0});
                report::row(speed_over_vendor("host/GPU " + it.name(), {times[0], times[1], {}}));
            }
    });
    unsetenv("HEEV_HOST_BELOW");
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
