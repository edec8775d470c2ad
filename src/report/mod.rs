//! Tables, charts and pages.

pub(crate) mod replay;
