#pragma once

#include <string>
#include <vector>

#include "code_object.hpp"

namespace hip_double {

struct Function {
    std::string name;
    int device;
    const Kernel* kernel;
    size_t static_shared_bytes;
    // Where the static shared memory of all its module's kernels lies.
    char *shared_start, *shared_end;
};

struct Launch {
    Function function;
    Triple grid_size, block_size;
    size_t dynamic_shared_bytes;
    // Allocated, and so aligned for any type.
    std::vector<std::vector<uintptr_t>> arguments;
};

void run_grid(Launch launch);

}  // namespace hip_double
