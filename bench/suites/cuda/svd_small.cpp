// The SVD of small matrices against MAGMA.

#include "harness/svd_problem.h"

namespace bench {
namespace {

template <class T>
Row compare(int n, magma_vec_t job, bool is_gesdd) {
    SvdProblem<T> it(n, n, job);
    const auto best_time = [&](const Library* library, const char* who) -> Samples {
        if (!library) return {};
        const Work work = is_gesdd ? it.gesdd(*library) : it.gesvd(*library);
        double best = INFINITY;
        const double end = now() + 0.02;
        for (int run = 0; run < 2 || (run < 30 && now() < end); ++run) {
            it.restore();
            best = std::min(best, time_batch(work, 1));
        }
        it.check(who);
        return {best};
    };
    const Times times{best_time(&ours(), "magmars"), {}, best_time(real_magma(), "the real MAGMA")};
    return speed_over_magma(it.name(is_gesdd ? "gesdd" : "gesvd"), times,
                            if_double<T>(at_least(0.8)));
}

void run() {
    for (const bool is_gesdd : {true, false})
        for (const magma_vec_t job : {MagmaSomeVec, MagmaNoVec}) {
            std::vector<Row> rows;
            for (const int n : {16, 32, 64, 128}) rows.push_back(compare<double>(n, job, is_gesdd));
            if (real_magma()) report::sweep(rows);
            else report::row(rows.back());
        }
    for (const int n : {16, 128}) {
        report::row(compare<float>(n, MagmaSomeVec, true));
        report::row(compare<magmaDoubleComplex>(n, MagmaSomeVec, true));
    }
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
