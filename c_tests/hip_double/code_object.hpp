// What a compiled module and the runtime know of each other. A code object is a shared library of
// the host's. Kernels include this, so it includes nothing.
#pragma once

namespace hip_double {

constexpr int wavefront_size = 64, most_threads = 1024, most_parameters = 64;
constexpr unsigned long most_shared_bytes = 64 << 10;

struct Triple {
    unsigned x, y, z;
};

// Of the thread that is running.
struct Place {
    Triple thread, block, block_size, grid_size;
    int lane;
};

// A module exports one for each kernel as hip_double_kernel_NAME, and the size of that kernel's
// static shared memory as the int hip_double_shared_NAME.
struct Kernel {
    void (*run)(void** arguments);
    int most_threads, parameters;
    int parameter_bytes[most_parameters];
};

enum class Exchange { shuffle, ballot, wave_barrier };

struct Exchanged {
    // All ones for a lane that took no part.
    int words[wavefront_size];
    unsigned long long ballot;
};

}  // namespace hip_double

extern "C" {
extern hip_double::Place hip_double_place;
extern char hip_double_dynamic_shared[];
// Waits for the other lanes, and gives what each has brought.
const hip_double::Exchanged* hip_double_exchange(hip_double::Exchange kind, int word);
// Waits for the block. `site` tells apart the barriers in the source.
void hip_double_barrier(int site);
}
