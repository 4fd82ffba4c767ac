// What a routine's first call costs beyond its second, with an empty and with a warm kernel cache.
// Each measurement loads a new copy of the library, after another has started NVIDIA's libraries.

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

#include "cuda/positive_definite.h"

namespace bench {
namespace {

namespace fs = std::filesystem;

constexpr int n = 1024;
using Routine = std::function<void(const Library&)>;

struct Scratch {
    Scratch() {
        std::string pattern = fs::temp_directory_path() / "magmars-bench-XXXXXX";
        if (!mkdtemp(pattern.data())) throw std::runtime_error("cannot make " + pattern);
        folder = pattern;
    }
    ~Scratch() { fs::remove_all(folder); }
    fs::path next() { return folder / std::to_string(count++); }

    fs::path folder;
    int count = 0;
};

template <class T>
void measure_routines(Scratch& scratch) {
    const DeviceMatrix<T> input = positive_definite<T>(n), a(n, n), work(n, n);
    const DeviceMatrix<Real<T>> real_work(n, 2);
    std::vector<int> pivots(n);
    std::vector<T> tau(n);
    int info = 0;

    const auto first_call = [&](const Routine& routine, const fs::path& cache) {
        const fs::path copy = scratch.next();
        fs::copy_file(options().library, copy);
        setenv("MAGMARS_CACHE_DIR", cache.c_str(), 1);
        const Library library(copy);
        BENCH_FIND(library, magma_init)();
        double seconds[2];
        for (double& time : seconds) {
            a.copy_from(input.data());
            std::fill(pivots.begin(), pivots.end(), 0);
            synchronize();
            time = time_batch([&] { routine(library); }, 1, synchronize);
            require_no_info(info);
        }
        BENCH_FIND(library, magma_finalize)();
        return 1e3 * (seconds[0] - seconds[1]);
    };
    const auto measure = [&](const std::string& name, const Routine& routine) {
        first_call(routine, scratch.next());
        const fs::path cache = scratch.next();
        for (const auto& [state, limit] :
             {std::pair{", empty cache", 1500}, {", warm cache", 50}}) {
            const double extra = first_call(routine, cache);
            report::row({letter<T> + name + state, "s", extra / 1e3, NAN, NAN, "ms", extra,
                         if_double<T>(at_most(limit))});
        }
    };

    measure("lacpy", [&](const Library& in) {
        BENCH_SDCZ(in, magmablas_slacpy, magmablas_dlacpy, magmablas_clacpy, magmablas_zlacpy)(
            MagmaLower, n, n, a.data(), n, work.data(), n, nullptr);
    });
    measure("gesv_gpu", [&](const Library& in) {
        BENCH_SDCZ(in, magma_sgesv_gpu, magma_dgesv_gpu, magma_cgesv_gpu, magma_zgesv_gpu)(
            n, 1, a.data(), n, pivots.data(), work.data(), n, &info);
    });
    measure("potrf_gpu", [&](const Library& in) {
        BENCH_SDCZ(in, magma_spotrf_gpu, magma_dpotrf_gpu, magma_cpotrf_gpu, magma_zpotrf_gpu)(
            MagmaLower, n, a.data(), n, &info);
    });
    measure("geqrf_gpu", [&](const Library& in) {
        BENCH_SDCZ(in, magma_sgeqrf_gpu, magma_dgeqrf_gpu, magma_cgeqrf_gpu, magma_zgeqrf_gpu)(
            n, n, a.data(), n, tau.data(), work.data(), &info);
    });
    measure("geqp3_gpu", [&](const Library& in) {
        const auto geqp3 = [&](auto... last) {
            BENCH_SDCZ(in, magma_sgeqp3_gpu, magma_dgeqp3_gpu, magma_cgeqp3_gpu, magma_zgeqp3_gpu)(
                n, n, a.data(), n, pivots.data(), work.data(), work.data() + n, n * (n - 1),
                last...);
        };
        if constexpr (is_complex<T>) geqp3(real_work.data(), &info);
        else geqp3(&info);
    });
    measure(is_complex<T> ? "hetrf_gpu" : "sytrf_gpu", [&](const Library& in) {
        BENCH_SDCZ(in, magma_ssytrf_gpu, magma_dsytrf_gpu, magma_chetrf_gpu, magma_zhetrf_gpu)(
            MagmaLower, n, a.data(), n, pivots.data(), &info);
    });
}

void run() {
    // CUDA keeps compiled code too, and would serve NVRTC from there.
    setenv("CUDA_CACHE_DISABLE", "1", 1);
    Scratch scratch;
    in_each_precision([&](auto zero) { measure_routines<decltype(zero)>(scratch); });
}

BENCH_SUITE(Process::fresh, run);

}  // namespace
}  // namespace bench
