// The CPU back end's gesdd against OpenBLAS.

#include "harness/host_factorization.h"
#include "harness/svd_problem.h"

namespace bench {
namespace {

void compare(const Library* openblas, magma_vec_t job, Target target) {
    using Lapack = void(const char*, const int*, const int*, double*, const int*, double*, double*,
                        const int*, double*, const int*, double*, const int*, int*, int*, size_t);
    const int n = 1024;
    SvdProblem<double> it(n, n, job);
    const auto checked = [&](const char* who, const Work& work) -> Sampler {
        const auto sample = [&it, work] {
            it.restore();
            wait_until_idle();
            return time_batch(work, 1);
        };
        sample();
        it.check(who);
        return sample;
    };
    Sampler vendor;
    if (openblas)
        vendor = checked("OpenBLAS", [&, gesdd = openblas->find<Lapack>("dgesdd_")] {
            const int lwork = static_cast<int>(it.work.size());
            gesdd(job == MagmaNoVec ? "N" : "S", &n, &n, it.a.data(), &n, it.s.data(), it.u.data(),
                  &n, it.vt.data(), &n, it.work.data(), &lwork, it.iwork.data(), &it.info, 1);
        });
    const auto times =
        interleave({checked("magmars", it.gesdd(ours())), vendor}, {options().quick ? 1 : 3, 0});
    report::row(speed_over_vendor("magma_" + it.name("gesdd"), {times[0], times[1], {}}, target));
}

void run() {
    against_openblas([](auto zero, const Library* openblas) {
        if (!std::is_same_v<decltype(zero), double>) return;
        compare(openblas, MagmaSomeVec, at_least(0.7));
        if (!options().quick) compare(openblas, MagmaNoVec, {});
    });
}

BENCH_SUITE(Process::cpu_backend, run);

}  // namespace
}  // namespace bench
