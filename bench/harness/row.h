#pragma once

#include <cmath>
#include <string>

#include "harness/timing.h"

namespace bench {

/// The range in which a score meets its target. The default is a row that only reports.
struct Target {
    double lowest = -INFINITY, highest = INFINITY;

    bool is_set() const { return std::isfinite(lowest) || std::isfinite(highest); }
    bool is_met_by(double score) const { return lowest <= score && score <= highest; }
};

inline Target at_least(double limit) { return {limit, INFINITY}; }
inline Target at_most(double limit) { return {-INFINITY, limit}; }

/// One line of results. NaN is a figure that was not measured.
struct Row {
    std::string work;
    std::string unit;
    double ours, vendor, magma;
    std::string metric;
    double score;
    Target target;
};

struct Times {
    Samples ours, vendor, magma;
};

/// Scores how many times as fast as the vendor we are.
Row speed_over_vendor(const std::string &work, const Times &times, Target target = {});
/// Scores how many times as fast as the real MAGMA we are.
Row speed_over_magma(const std::string &work, const Times &times, Target target = {});
/// Scores the microseconds that we take beyond the vendor's time.
Row cost_over_vendor(const std::string &work, const Times &times, Target target = {});
/// Scores an amount of memory, in MiB.
Row memory_used(const std::string &work, double bytes, Target target = {});

}  // namespace bench
