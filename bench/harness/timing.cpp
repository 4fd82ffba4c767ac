#include "harness/timing.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <numeric>
#include <random>
#include <thread>

#include "harness/options.h"

namespace bench {

double now() {
    using namespace std::chrono;
    return duration<double>(steady_clock::now().time_since_epoch()).count();
}

double time_batch(const Work &work, int batch, const Work &finish) {
    const double start = now();
    for (int i = 0; i < batch; ++i) work();
    if (finish) finish();
    return (now() - start) / batch;
}

std::vector<Samples> interleave(const std::vector<Sampler> &contenders, Effort effort) {
    if (options().quick) effort = {std::min(effort.rounds, 3), effort.seconds / 4};
    static std::minstd_rand generator;
    std::vector<size_t> order(contenders.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<Samples> samples(contenders.size());
    const double end = now() + effort.seconds;
    for (int round = 0; round < effort.rounds || now() < end; ++round) {
        if (round % 2 == 0)
            std::shuffle(order.begin(), order.end(), generator);
        else
            std::reverse(order.begin(), order.end());
        for (size_t i : order)
            if (contenders[i]) samples[i].push_back(contenders[i]());
    }
    return samples;
}

double median(Samples samples) {
    if (samples.empty()) return NAN;
    std::sort(samples.begin(), samples.end());
    return (samples[(samples.size() - 1) / 2] + samples[samples.size() / 2]) / 2;
}

Samples by_round(const Samples &left, const Samples &right,
                 const std::function<double(double, double)> &combine) {
    Samples combined(std::min(left.size(), right.size()));
    for (size_t i = 0; i < combined.size(); ++i) combined[i] = combine(left[i], right[i]);
    return combined;
}

void wait_until_idle() {
    // Longer than a scheduler tick, which is when other threads' time gets counted.
    constexpr std::chrono::milliseconds window(12);
    for (const double end = now() + 1; now() < end;) {
        const std::clock_t before = std::clock();
        std::this_thread::sleep_for(window);
        if (std::clock() - before < CLOCKS_PER_SEC / 1000) return;
    }
}

}  // namespace bench
