#include <cstdio>
#include <cstdlib>

#include "device_work.hpp"

namespace hip_double {

void explain(const std::string& reason) {
    if (std::getenv("HIP_DOUBLE_LOG")) std::fprintf(stderr, "HIP double: %s\n", reason.c_str());
}

void fault(const std::string& reason) {
    std::fprintf(stderr, "HIP double: fault on the device: %s\n", reason.c_str());
    std::abort();
}

}  // namespace hip_double
