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
        let wanted = crate::bits::wanted_level();
        if matches!(wanted, "" | "avx512") && is_x86_feature_detected!("avx512bw") {
            // SAFETY: the processor has the one feature that this function is compiled for.
            return unsafe { with_avx512(work) };
        } else if wanted != "portable" && is_x86_feature_detected!("avx2") {
            // SAFETY: likewise.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}
