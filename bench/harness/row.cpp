#include "harness/row.h"

#include "harness/text.h"

namespace bench {
namespace {

Row timed_row(const std::string &work, const Times &times, const char *metric,
              const Samples &scores, Target target) {
    return {work,
            "s",
            median(times.ours),
            median(times.vendor),
            median(times.magma),
            metric,
            median(scores),
            target};
}

}  // namespace

Row speed_over_vendor(const std::string &work, const Times &times, Target target) {
    const Samples ratios = by_round(times.vendor, times.ours, std::divides<>());
    return timed_row(work, times, "x vendor", ratios, target);
}

Row speed_over_magma(const std::string &work, const Times &times, Target target) {
    const Samples ratios = by_round(times.magma, times.ours, std::divides<>());
    return timed_row(work, times, "x MAGMA", ratios, target);
}

Row cost_over_vendor(const std::string &work, const Times &times, Target target) {
    const auto microseconds_more = [](double ours, double vendor) { return (ours - vendor) * 1e6; };
    const Samples costs = by_round(times.ours, times.vendor, microseconds_more);
    return timed_row(work, times, "us more", costs, target);
}

Row memory_used(const std::string &work, double bytes, Target target) {
    return {work, "MiB", bytes / MiB, NAN, NAN, "MiB", bytes / MiB, target};
}

}  // namespace bench
