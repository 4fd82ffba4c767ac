#pragma once

namespace hip_double {

// A function on a stack of its own, which it leaves and comes back to. It never returns.
class Fibre {
public:
    // Runs `body`, or what is left of it, until it suspends the fibre.
    void resume(void (*body)());
    void suspend();

private:
    // As __builtin_setjmp fills them.
    void *inside_[5], *outside_[5];
    bool has_started_;
};

}  // namespace hip_double
