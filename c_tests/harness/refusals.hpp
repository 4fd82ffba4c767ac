// Tables of calls that must be refused.
#pragma once

#include "harness/harness.hpp"

namespace harness {

// Gives each argument its legal value, except the one at `position`.
struct Spoil {
    int position;

    template <class X>
    X operator()(int own, X legal, X illegal) const {
        return own == position ? illegal : legal;
    }
};

}  // namespace harness

// The call must return MAGMA's code for too little device memory, and keep no workspace.
#define CHECK_OUT_OF_MEMORY(...)                                                            \
    (CHECK(refused("out of device memory",                                                  \
                   [&] { CHECK_EQ((__VA_ARGS__), MAGMA_ERR_DEVICE_ALLOC); })),              \
     CHECK(contains(magmars_describe(), "\"workspace_bytes\":0")))
