// Pairs of diagonals that are hard for the QR iteration, dqds or divide and conquer.
#pragma once

#include "harness/harness.hpp"

namespace condensed {

enum class Shape { tridiagonal, bidiagonal };

// Calls `check` with a matrix of each family at several orders, in the precision of `like`.
void for_each_hard_matrix(Shape shape, const harness::HostArray& like,
                          harness::Callback<const harness::HostArray&> check);

}  // namespace condensed
