#include "cuda/solver.h"

#include <future>

namespace bench {

void require_no_info(int info) {
    if (info != 0) throw std::runtime_error(format("a routine gave info = %d", info));
}

Solver::Solver() : info_(allocate(Memory::device, sizeof(int))) {
    cusolverDnHandle_t handle;
    BENCH_CUDA(cusolverDnCreate(&handle));
    handle_.reset(handle, cusolverDnDestroy);
    cusolverDnParams_t params;
    BENCH_CUDA(cusolverDnCreateParams(&params));
    params_.reset(params, cusolverDnDestroyParams);
}

void Solver::allocate_workspaces() {
    device_work_ = allocate(Memory::device, std::max<size_t>(device_bytes, 1));
    host_work_ = allocate(Memory::pageable, std::max<size_t>(host_bytes, 1));
}

namespace {

double time_once(const Work& restore, const Work& work) {
    restore();
    synchronize();
    return time_batch(work, 1, synchronize);
}

}  // namespace

Sampler Trial::sampler(const std::string& who, const Work& work) const {
    if (!work) return {};
    time_once(restore, work);
    check(who);
    return [fresh = restore, work] { return time_once(fresh, work); };
}

Samples Trial::best_of_magma(
    const std::vector<std::function<void(const Library&)>>& variants) const {
    if (!real_magma()) return {};
    constexpr double seconds_each = 0.3;
    constexpr size_t most_runs = 7;
    double best = INFINITY;
    for (const auto& variant : variants) {
        Samples runs;
        for (const double end = now() + seconds_each; now() < end && runs.size() < most_runs;)
            runs.push_back(time_once(restore, [&] { variant(*real_magma()); }));
        check("the real MAGMA");
        best = std::min(best, *std::min_element(runs.begin(), runs.end()));
    }
    wait_until_idle();
    return {best};
}

Times race(const Sampler& us, const Sampler& vendor, const Samples& magma) {
    const auto times = interleave({us, vendor}, {4, 0.15});
    return {times[0], times[1], Samples(magma.empty() ? 0 : times[0].size(), median(magma))};
}

Row time_over_vendor(const std::string& work, const Times& times, bool has_target) {
    const auto ratio = [](double us, double vendor) { return (us - 50e-6) / vendor; };
    Row row = speed_over_vendor(work, times, has_target ? at_most(1.05) : Target{});
    row.metric = "t/vendor";
    row.score = median(by_round(times.ours, times.vendor, ratio));
    return row;
}

void empty_workspace_pool() {
    BENCH_FIND(ours(), magma_init)();
    BENCH_FIND(ours(), magma_finalize)();
}

double extra_device_memory(const Work& work) {
    synchronize();
    const double before = device_bytes_in_use();
    double most = before;
    auto running = std::async(std::launch::async, work);
    for (bool is_done = false; !is_done;) {
        is_done = running.wait_for(std::chrono::milliseconds(1)) == std::future_status::ready;
        most = std::max(most, device_bytes_in_use());
    }
    running.get();
    return most - before;
}

}  // namespace bench
