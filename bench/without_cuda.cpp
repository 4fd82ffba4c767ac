// Stands in for cuda/ and suites/cuda/ in a build without the toolkit, so they show as skipped.

#include <sstream>

#include "harness/suite.h"

namespace bench {
namespace {

[[maybe_unused]] const bool registered = [] {
    std::istringstream names(BENCH_UNBUILT_SUITES);
    for (std::string name; names >> name;) add_suite(name, {Process::shared, nullptr});
    return true;
}();

}  // namespace

std::string gpu_obstacle() { return "built without the CUDA toolkit"; }

std::string gpu_description() { return "none"; }

}  // namespace bench
