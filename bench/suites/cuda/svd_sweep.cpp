// The SVD's methods against each other, while its crossovers are being measured.

#include <cstdio>
#include <cstdlib>

#include "harness/svd_problem.h"

namespace bench {
namespace {

template <class T>
double timed(SvdProblem<T>& it, int method, int runs) {
    setenv("SVD_HOST_BELOW", method == 0 ? "99999" : "0", 1);
    setenv("SVD_POLAR", method == 1 ? "1" : "0", 1);
    double best = INFINITY;
    while (runs--) {
        it.restore();
        best = std::min(best, time_batch(it.gesdd(ours()), 1));
    }
    return it.info ? -1 : best * 1e3;
}

template <class T>
void sweep(std::vector<int> orders) {
    for (const int n : orders)
        for (const magma_vec_t job : {MagmaSomeVec, MagmaNoVec}) {
            if (n > 2048 && job != MagmaNoVec) continue;
            SvdProblem<T> it(n, n, job);
            const int runs = n > 512 ? 1 : 2;
            const double host = n > 512 ? 0 : timed(it, 0, runs),
                         polar = timed(it, 1, n > 2048 ? 1 : 2);
            std::fprintf(stderr, "%s: host %.2f polar %.2f bidiagonal %.2f ms\n",
                         it.name("gesdd").c_str(), host, polar, timed(it, 2, runs));
        }
}

template <class T>
void hard(int n) {
    setenv("SVD_DEBUG", "1", 1);
    for (int kind = 0; kind < 6; ++kind) {
        SvdProblem<T> it(n, n, MagmaSomeVec);
        auto& a = it.input;
        for (int j = 0; j < n; ++j)
            for (int i = 0; i < n; ++i) {
                T& entry = a[i + j * n];
                if (kind == 1 && j >= n / 2) entry = a[i + (j - n / 2) * n];
                if (kind == 2)
                    entry = narrow<T>(widen(entry) *
                                      std::pow(is_single<T> ? 1e-7 : 1e-15, 1.0 * j / n));
                if (kind == 3)
                    entry =
                        narrow<T>(widen(entry) * std::pow(is_single<T> ? 1e-3 : 1e-8, 1.0 * j / n));
                if (kind == 4) entry = narrow<T>(widen(entry) + 1.0);
                if (kind == 5 && j == 1) entry = narrow<T>(0);
            }
        std::fprintf(stderr, "  kind %d: %.1f ms\n", kind, timed(it, 1, 1));
    }
    unsetenv("SVD_DEBUG");
}

void run() {
    if (!std::getenv("SVD_SWEEP")) return;
    sweep<double>({64, 96, 128, 192, 256, 384, 512, 1024, 2048});
    hard<double>(1024);
    hard<double>(200);
    hard<float>(1024);
    hard<magmaDoubleComplex>(400);
    sweep<magmaDoubleComplex>({64, 128, 192, 256, 1024});
    sweep<float>({128, 256, 1024});
    sweep<double>({4096});
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
