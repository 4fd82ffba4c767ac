#pragma once

#include <functional>
#include <vector>

namespace bench {

using Work = std::function<void()>;
/// Takes one sample, in seconds per operation. An empty one is a contender that is absent.
using Sampler = std::function<double()>;
/// One contender's time in each round; empty if it was absent.
using Samples = std::vector<double>;

/// Rounds go on until both minimums are reached.
struct Effort {
    int rounds;
    double seconds;
};

double now();

/// Seconds per call over `batch` calls in a row and then `finish`.
double time_batch(const Work &work, int batch, const Work &finish = {});

/// Samples every contender, which must be warm, once a round. Each shuffled order is followed by
/// its reverse, so that neither clock drift nor a neighbour favours anyone.
std::vector<Samples> interleave(const std::vector<Sampler> &contenders, Effort effort);

/// NaN if there are no samples.
double median(Samples samples);

/// `combine` of the two samples of each round; empty if either contender was absent.
Samples by_round(const Samples &left, const Samples &right,
                 const std::function<double(double, double)> &combine);

/// Waits, for a second at most, until this process's worker threads have stopped spinning.
void wait_until_idle();

}  // namespace bench
