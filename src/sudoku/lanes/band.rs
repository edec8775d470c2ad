//! A band, three rows of the board, as one word with a bit for each cell.
//!
//! ```text
//!          box 0      box 1      box 2     guard
//! row 0    0  1  2    3  4  5    6  7  8     9
//! row 1   10 11 12   13 14 15   16 17 18    19
//! row 2   20 21 22   23 24 25   26 27 28    29
//! ```
//!
//! The guards are zero at rest. They let one subtraction work on three rows with no borrow between
//! them. Three cells that share a row and a box are a *triad*.

/// The distance from a cell to the one below it.
pub(super) const STRIDE: u32 = 10;

pub(super) const FIRST_ROW: u32 = 0x1FF;
pub(super) const FIRST_COLUMN: u32 = 1 | 1 << STRIDE | 1 << (2 * STRIDE);
pub(super) const FIRST_BOX: u32 = FIRST_COLUMN * 0b111;
pub(super) const TRIAD_STARTS: u32 = FIRST_COLUMN * 0b001_001_001;
pub(super) const CELLS: u32 = FIRST_COLUMN * FIRST_ROW;
pub(super) const GUARDS: u32 = FIRST_COLUMN << 9;

/// The band whose cells are the lowest 27 bits of `packed`.
#[inline(always)]
pub(super) fn with_guards(packed: u32) -> u32 {
    packed & FIRST_ROW | (packed & FIRST_ROW << 9) << 1 | (packed & FIRST_ROW << 18) << 2
}

/// The band and the bit of a cell from 0 to 80.
pub(super) const fn locate(cell: usize) -> (usize, u32) {
    (cell / 27, (cell % 27 + cell % 27 / 9) as u32)
}
