// swapcontext makes a system call each time, so a context only starts a fibre.
#include "fibre.hpp"

#include <sys/mman.h>
#include <ucontext.h>

#include "device_work.hpp"

using namespace hip_double;

namespace {

// The compiler forbids the jump in the function that marks its target.
[[gnu::noinline]] void jump(void** target) { __builtin_longjmp(target, 1); }

[[gnu::noinline]] void start_on_new_stack(void (*body)()) {
    constexpr size_t stack_bytes = 256 << 10, cache_line = 64;
    // Stacks that all began alike would compete for the same few cache sets.
    static size_t count = 0;
    ucontext_t context;
    getcontext(&context);
    context.uc_stack.ss_size = stack_bytes - count++ % 64 * 5 * cache_line;
    context.uc_stack.ss_sp = mmap(nullptr, stack_bytes, PROT_READ | PROT_WRITE,
                                  MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (context.uc_stack.ss_sp == MAP_FAILED) fault("the host has no room for a thread's stack");
    context.uc_link = nullptr;
    makecontext(&context, body, 0);
    setcontext(&context);
}

}  // namespace

[[gnu::noinline]] void Fibre::resume(void (*body)()) {
    if (__builtin_setjmp(outside_)) return;
    if (has_started_) jump(inside_);
    has_started_ = true;
    start_on_new_stack(body);
}

[[gnu::noinline]] void Fibre::suspend() {
    if (!__builtin_setjmp(inside_)) jump(outside_);
}
