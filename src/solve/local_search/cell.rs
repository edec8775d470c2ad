//! One entry of the table: how many neighbours of a vertex have a colour, under flags for whatever
//! rules that move out. So the best move is simply the least cell.

/// Signed, since SSE2 has a minimum only for signed 16-bit lanes.
pub(super) type Cell = i16;

/// The vertex left this colour a short while ago.
pub(super) const TABU: Cell = 1 << 13;
/// The vertex has this colour.
pub(super) const OWN: Cell = 1 << 14;
/// The vertex may never have this colour.
pub(super) const FORBIDDEN: Cell = OWN | TABU;

/// Cells that are worked on at once: one cache line.
pub(super) const LANES: usize = 32;
pub(super) type Lanes = [Cell; LANES];

/// A vertex with more neighbours could overflow a count, so it must be a given.
pub(super) const MAX_DEGREE: usize = TABU as usize - 1;

/// The cell without its tabu, if its count is under `below`.
#[inline(always)]
pub(super) fn aspired(cell: Cell, below: Cell) -> Cell {
    if cell ^ TABU < below { cell ^ TABU } else { cell }
}

/// The place of a least value, drawn at random by `salt`. There must be at most 2¹⁵ values.
#[inline(always)]
pub(super) fn place_of_least(values: &[Lanes], salt: u64) -> usize {
    let (values, salt) = (values.as_flattened(), salt as Cell & Cell::MAX);
    let [mut least, mut first, mut place] = [Cell::MAX, Cell::MAX, 0];
    for &value in values {
        least = least.min(value);
    }
    for &value in values {
        first = first.min(place ^ salt | (-Cell::from(value != least) & Cell::MAX));
        place = place.wrapping_add(1);
    }
    (first ^ salt) as usize
}

/// As `array::from_fn`, but sure to be inlined, and so to be compiled for the caller's vectors.
#[inline(always)]
pub(super) fn lanes(value: impl Fn(usize) -> Cell) -> Lanes {
    let mut cells = [0; LANES];
    for (lane, cell) in cells.iter_mut().enumerate() {
        *cell = value(lane);
    }
    cells
}
