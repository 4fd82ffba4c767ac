// Fails the calls that some work makes below the library, one after another.
#pragma once

#include "harness/case.hpp"

namespace torture {

enum class Fault {
    error,       // One call fails.
    shortage,    // One call finds no memory, and so does the second try of an allocation.
    exhaustion,  // From one allocation on, all fail.
    no_heap,     // The same for the host's heap alone, down to the smallest block.
};

// Does the work, checking its results if it succeeds, and sets the code of the call that failed.
using Work = harness::Callback<int&>;

struct Tally {
    int faults = 0, reported = 0;
};

// After each fault the work must succeed, and the library must hold no more than before. Calls that
// a loop repeats fail in its first `rounds` only.
void sweep(Fault fault, int rounds, Work work, Tally& tally);

// The same with no success in between, which reaches the calls that a process makes only once.
void sweep_first_use(Fault fault, Work work, Tally& tally);

// The function that has just been made to fail, or "".
const std::string& failed_function();

}  // namespace torture
