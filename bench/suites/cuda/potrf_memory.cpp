// The device memory that magma_dpotrf_gpu takes beside its matrix.

#include "cuda/positive_definite.h"

namespace bench {
namespace {

void run() {
    const auto factor = [](magma_uplo_t uplo, const DeviceMatrix<double> &a) {
        int info;
        require_no_info(
            BENCH_FIND(ours(), magma_dpotrf_gpu)(uplo, a.rows, a.data(), a.rows, &info));
    };
    const int n = options().quick ? 2048 : 16384;
    const auto input = positive_definite<double>(n);
    const DeviceMatrix<double> a(n, n);
    // The upper triangle takes more, so what the lower one leaves in the pool hides little.
    for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
        const bool is_lower = uplo == MagmaLower;
        factor(uplo, positive_definite<double>(256));
        a.copy_from(input.data());
        report::row(extra_device_memory(format("dpotrf_gpu %c %d", is_lower ? 'L' : 'U', n),
                                        a.bytes(), [&] { factor(uplo, a); }));
        require_cholesky("magmars", is_lower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER,
                         input, a);
    }
}

BENCH_SUITE(Process::fresh, run);

}  // namespace
}  // namespace bench
