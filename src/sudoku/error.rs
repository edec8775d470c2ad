//! The one error of this module.

/// Why a layout or a puzzle could not be made. It prints as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BoardError(pub(crate) String);
