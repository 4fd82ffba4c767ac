// Copies from global to shared memory that pass through no register. Other threads see one after
// its thread has waited for it and a barrier has followed.

// X has 4, 8 or 16 bytes and is aligned to its size. If it does not exist, the target becomes 0.
template <class X>
void start_copy(X* target, const X* source, bool exists = true) {
#if __CUDA_ARCH__ >= 800
    const unsigned address = __cvta_generic_to_shared(target);
    asm volatile("cp.async.ca.shared.global [%0], [%1], %2, %3;" ::"r"(address), "l"(source),
                 "n"(sizeof(X)), "r"(exists ? int(sizeof(X)) : 0)
                 : "memory");
#else
    *target = exists ? *source : X{};
#endif
}

// As start_copy, but an unwanted one leaves the target alone. It is cheaper than a branch.
template <class X>
void start_copy_if(bool is_wanted, X* target, const X* source) {
#if __CUDA_ARCH__ >= 800
    const unsigned address = __cvta_generic_to_shared(target);
    asm volatile(
        "{.reg .pred p; setp.ne.s32 p, %3, 0; @p cp.async.ca.shared.global [%0], [%1], %2;}" ::"r"(
            address),
        "l"(source), "n"(sizeof(X)), "r"(int(is_wanted))
        : "memory");
#else
    if (is_wanted) *target = *source;
#endif
}

// The same for what is read only once: 16 bytes at a time pass the first cache by.
template <class X>
void start_streaming_copy(X* target, const X* source, bool exists) {
#if __CUDA_ARCH__ >= 800
    if constexpr (sizeof(X) == 16) {
        const unsigned address = __cvta_generic_to_shared(target);
        asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(address), "l"(source),
                     "r"(exists ? 16 : 0)
                     : "memory");
    } else
#endif
        start_copy(target, source, exists);
}

// Makes a group of the thread's copies since the last one.
inline void close_copy_group() {
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.commit_group;" ::: "memory");
#endif
}

// Waits for all of the thread's closed groups but the latest PENDING.
template <int PENDING = 0>
void wait_for_copies() {
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.wait_group %0;" ::"n"(PENDING) : "memory");
#endif
}
