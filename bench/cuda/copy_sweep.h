#pragma once

namespace bench {

/// Times every kind of copy from 8 B to 1 GiB: none may be much slower than cudaMemcpy.
void sweep_copies(bool with_real_magma);

}  // namespace bench
