// Other precisions, sizes, counts and batched routines, against MAGMA.

#include "cuda/batch.h"

namespace bench {
namespace {

void compare(const std::string& name, int n, int count) {
    report::row(batched_speed(name, n, count, Peers::magma, at_least(0.8)));
}

/// Batches of 2^24 entries.
void compare_large_batches(const std::string& name, std::initializer_list<int> orders) {
    for (const int n : orders) compare(name, n, (1 << (options().quick ? 21 : 24)) / (n * n));
}

void run() {
    for (const std::string routine : {"getrf", "potrf", "geqrf", "gemm"}) {
        for (const char precision : {'s', 'c', 'z'}) {
            // MAGMA's zgeqrf makes an illegal memory access at 32.
            const std::string name = precision + routine;
            compare_large_batches(name, {8, name == "zgeqrf" ? 24 : 32, 64, 256});
        }
        compare_large_batches('d' + routine, {5, 13, 27, 33, 71, 157});
        for (const int n : {16, 128, 512}) compare('d' + routine, n, 64);
    }
    if (!options().quick) compare("dgetrf", 2048, 64);
    for (const char* name :
         {"dgesv", "dgetri", "dposv", "dgemm_vbatched", "dsyrk", "dtrsm", "dgemv"})
        compare_large_batches(name, {8, 32, 64, 256});
    compare_large_batches("dgbsv", {64, 256});
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
