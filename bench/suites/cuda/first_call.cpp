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
using Routine = std::function<void(const Library &)>;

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

void run() {
    // CUDA keeps compiled code too, and would serve NVRTC from there.
    setenv("CUDA_CACHE_DISABLE", "1", 1);
    Scratch scratch;
    const DeviceMatrix<double> input = positive_definite<double>(n), a(n, n), work(n, n);
    std::vector<int> pivots(n);
    std::vector<double> tau(n);
    int info = 0;

    const auto first_call = [&](const Routine &routine, const fs::path &cache) {
        const fs::path copy = scratch.next();
        fs::copy_file(options().library, copy);
        setenv("MAGMARS_CACHE_DIR", cache.c_str(), 1);
        const Library library(copy);
        BENCH_FIND(library, magma_init)();
        double seconds[2];
        for (double &time : seconds) {
            a.copy_from(input.data());
            std::fill(pivots.begin(), pivots.end(), 0);
            synchronize();
            time = time_batch([&] { routine(library); }, 1, synchronize);
            require_no_info(info);
        }
        BENCH_FIND(library, magma_finalize)();
        return 1e3 * (seconds[0] - seconds[1]);
    };
    const auto measure = [&](const std::string &name, const Routine &routine) {
        first_call(routine, scratch.next());
        const fs::path cache = scratch.next();
        for (const auto& [state, limit] :
             {std::pair{", empty cache", 1500}, {", warm cache", 50}}) {
            const double extra = first_call(routine, cache);
            report::row({name + state, "s", extra / 1e3, NAN, NAN, "ms", extra, at_most(limit)});
        }
    };

    measure("dlacpy", [&](const Library &in) {
        BENCH_FIND(in, magmablas_dlacpy)(MagmaLower, n, n, a.data(), n, work.data(), n, nullptr);
    });
    measure("dgesv_gpu", [&](const Library &in) {
        BENCH_FIND(in, magma_dgesv_gpu)(n, 1, a.data(), n, pivots.data(), work.data(), n, &info);
    });
    measure("dpotrf_gpu", [&](const Library &in) {
        BENCH_FIND(in, magma_dpotrf_gpu)(MagmaLower, n, a.data(), n, &info);
    });
    measure("dgeqrf_gpu", [&](const Library &in) {
        BENCH_FIND(in, magma_dgeqrf_gpu)(n, n, a.data(), n, tau.data(), work.data(), &info);
    });
    measure("dgeqp3_gpu", [&](const Library &in) {
        BENCH_FIND(in, magma_dgeqp3_gpu)(n, n, a.data(), n, pivots.data(), work.data(),
                                         work.data() + n, n * (n - 1), &info);
    });
    measure("dsytrf_gpu", [&](const Library &in) {
        BENCH_FIND(in, magma_dsytrf_gpu)(MagmaLower, n, a.data(), n, pivots.data(), &info);
    });
}

BENCH_SUITE(Process::fresh, run);

}  // namespace
}  // namespace bench
