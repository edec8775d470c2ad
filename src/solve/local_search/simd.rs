//! Runs plain loops with the widest vector instructions that the processor has.
//!
//! The code is the same safe code at every level, compiled once for each, so results cannot differ.
#![allow(unsafe_code)]

/// Calls `work`, which must be marked `#[inline(always)]` like all the loops within it.
#[inline(always)]
pub(super) fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512bw")]
        fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // `KEMPE_SIMD` can hold these loops to a lower level, as it does the 9×9 engine.
        static ALLOWED: std::sync::LazyLock<[bool; 2]> = std::sync::LazyLock::new(|| {
            let wanted = std::env::var("KEMPE_SIMD").unwrap_or_default();
            [wanted != "portable", wanted != "portable" && wanted != "avx2"]
        });
        let [may_use_avx2, may_use_avx512] = *ALLOWED;
        if may_use_avx512 && is_x86_feature_detected!("avx512bw") {
            // SAFETY: the processor has the one feature that this function is compiled for.
            return unsafe { with_avx512(work) };
        } else if may_use_avx2 && is_x86_feature_detected!("avx2") {
            // SAFETY: likewise.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}
