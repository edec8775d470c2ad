//! The user's choice of vector instructions.

use std::sync::LazyLock;

pub(crate) const LEVEL_VARIABLE: &str = "KEMPE_SIMD";

/// The level that the environment names. Empty stands for the fastest.
pub(crate) fn wanted_level() -> &'static str {
    static WANTED: LazyLock<String> = LazyLock::new(|| {
        std::env::var_os(LEVEL_VARIABLE).unwrap_or_default().to_string_lossy().into_owned()
    });
    &WANTED
}
