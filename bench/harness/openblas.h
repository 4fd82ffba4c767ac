#pragma once

#include "harness/library.h"

namespace bench {

/// Loads OpenBLAS and gives it and magmars, which must not have started, the same thread count.
/// Notes which kernel it runs. Null if none was asked for and none is installed.
const Library *openblas_on_our_threads();

}  // namespace bench
