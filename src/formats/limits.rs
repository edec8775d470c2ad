//! How much an input may ask of us. `docs/formats.md` lists these for users.

/// Four times the longest board, which is 64×64 in pencil marks.
pub(super) const MAX_LINE_BYTES: usize = 1 << 20;

/// Deflate reaches 1,032 on one repeated byte, and about 400 on one repeated board.
pub(super) const MAX_PACKING_RATIO: u64 = 600;

/// So many bytes may be unpacked at any ratio.
pub(super) const FREE_UNPACKED_BYTES: u64 = 16 << 20;
