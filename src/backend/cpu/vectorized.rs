//! Wider vector instructions than the build may assume.

/// Runs `work` compiled for AVX2 where the processor has it. Only what is inlined into it gains, so
/// mark the closure `#[inline(always)]`. The results are the same either way.
#[inline(always)]
pub fn vectorized<X>(work: impl FnOnce() -> X) -> X {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<X>(work: impl FnOnce() -> X) -> X {
            work()
        }
        // SAFETY: the processor has the instructions.
        return unsafe { with_avx2(work) };
    }
    work()
}
