#pragma once

#include <utility>
#include <vector>

namespace bench {

/// x with LAPACK's row swaps applied.
template <class Vector>
Vector swapped(Vector x, const std::vector<int>& pivots) {
    for (size_t i = 0; i < pivots.size(); ++i) std::swap(x[i], x.at(pivots[i] - 1));
    return x;
}

/// x with the swaps undone.
template <class Vector>
Vector unswapped(Vector x, const std::vector<int>& pivots) {
    for (size_t i = pivots.size(); i-- > 0;) std::swap(x[i], x.at(pivots[i] - 1));
    return x;
}

}  // namespace bench
