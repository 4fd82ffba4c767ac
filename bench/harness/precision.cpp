#include "harness/precision.h"

#include <stdexcept>

#include "harness/text.h"

namespace bench {

double norm(const Probe& x) {
    double squares = 0;
    for (const auto& entry : x) squares += std::norm(entry);
    return std::sqrt(squares);
}

void require_within(const std::string& who, const Probe& actual, const Probe& expected,
                    double bound) {
    Probe difference = expected;
    for (size_t i = 0; i < difference.size(); ++i) difference[i] -= actual.at(i);
    if (!(norm(difference) <= bound))
        throw std::runtime_error(format("wrong result from %s: error %.2g, bound %.2g", who.c_str(),
                                        norm(difference), bound));
}

}  // namespace bench
