// Sends a vector to the device, and brings its second half back.
#include <algorithm>
#include <cstdio>
#include <numeric>

#include <qmcpack/DualVector.hpp>
#include <qmcpack/QueueCUDA.hpp>

using namespace qmcplusplus;

int main() {
    compute::Queue<PlatformKind::CUDA> queue;
    magmars::DualVector<double> walkers(100);
    std::iota(walkers.begin(), walkers.end(), 1.0);

    queue.enqueueH2D(walkers);
    queue.sync();
    std::fill(walkers.begin(), walkers.end(), 0.0);
    queue.enqueueD2H(walkers, 0, 50);  // From element 50 to the end.
    queue.sync();

    const double sum = std::accumulate(walkers.begin(), walkers.end(), 0.0);
    std::printf("%s back end: 51 + ... + 100 = %g\n", magmars_backend(), sum);
    return sum == 50 * (51 + 100) / 2 ? 0 : 1;
}
