//! Splitting a stalled lane in two: a cell has its lowest digit, or it has not.

use super::band::{FIRST_BOX, FIRST_COLUMN, FIRST_ROW, STRIDE, locate};
use super::state::{Branch, State, bands};

/// Makes the guess in `lane`. `other` comes as a copy of that lane, and becomes the other case.
#[inline(always)]
pub(super) fn guess(state: &mut State, lane: usize, other: &mut Branch) {
    let (band, bit) = best_cell(bands(&state.pairs, lane), bands(&state.open, lane));
    let cell = 1 << bit;
    let mut digits = 0u32;
    for digit in 0..9 {
        digits |= (state.places[digit][band].0[lane] >> bit & 1) << digit;
    }
    let mut rest = digits & (digits - 1);
    other.places[digits.trailing_zeros() as usize][band] ^= cell;
    other.open[band] ^= if rest.is_power_of_two() { cell } else { 0 };
    state.open[band].0[lane] ^= cell;
    while rest != 0 {
        state.places[rest.trailing_zeros() as usize][band].0[lane] ^= cell;
        rest &= rest - 1;
    }
}

#[inline(always)]
fn join([first, second, third]: [u32; 3]) -> u128 {
    u128::from(first) | u128::from(second) << 32 | u128::from(third) << 64
}

/// The band and bit of the two-digit cell with most open neighbours, or of any open cell if none
/// has two.
#[inline(always)]
fn best_cell(pairs: [u32; 3], open: [u32; 3]) -> (usize, u32) {
    let (pairs, open) = (join(pairs), join(open));
    let mut left = if pairs == 0 { open } else { pairs };
    let mut best = 0;
    while left != 0 {
        let cell = left.trailing_zeros();
        let score = (NEIGHBOURS[cell as usize] & open).count_ones();
        best = best.max(score << 7 | cell);
        left &= left - 1;
    }
    ((best >> 5 & 3) as usize, best & 31)
}

/// For each cell, at 32 times its band plus its bit, the cells that share a house with it.
static NEIGHBOURS: [u128; 96] = {
    let mut table = [0; 96];
    let mut cell = 0;
    while cell < 81 {
        let (band, bit) = locate(cell);
        let (row, column) = (bit / STRIDE, bit % STRIDE);
        let in_band = FIRST_ROW << (row * STRIDE) | FIRST_BOX << (column / 3 * 3);
        let in_column = (FIRST_COLUMN << column) as u128 * (1 | 1 << 32 | 1 << 64);
        table[32 * band + bit as usize] = (in_band as u128) << (32 * band) | in_column;
        cell += 1;
    }
    table
};
