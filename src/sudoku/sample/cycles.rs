//! Standard grids of any size, by a random walk from a regular pattern.
//!
//! Two rows of one band hold the same digits, so their columns fall into cycles, and the rows can
//! trade their digits in any cycle:
//!
//! ```text
//! 1 2 3 | 4 5 6        4 2 3 | 1 5 6
//! 4 6 5 | 1 3 2   →    1 6 5 | 4 3 2
//! ```
//!
//! So can two columns of one stack. A trade is as likely as its reverse, so the walk tends to
//! equal chances for all grids that it can reach.

use crate::rng::Random;

/// Turns from trading rows to trading columns and back.
const ROUNDS: usize = 24;

/// Trades for each row or column in a round.
const TRADES: usize = 2;

pub(super) fn draw((height, width): (usize, usize), random: &mut Random) -> Vec<u8> {
    let size = height * width;
    let shift = |row: usize| row % height * width + row / height;
    let pattern = |cell: usize| ((shift(cell / size) + cell) % size) as u8;
    let mut cells: Vec<u8> = (0..size * size).map(pattern).collect();
    for _ in 0..ROUNDS {
        for band_height in [height, width] {
            for band in cells.chunks_exact_mut(band_height * size) {
                mix_band(band, size, random);
            }
            transpose(&mut cells, size);
        }
    }
    cells
}

fn mix_band(band: &mut [u8], size: usize, random: &mut Random) {
    let height = band.len() / size;
    for first in (0..height).cycle().take(TRADES * height) {
        let second = (first + 1 + random.below(height - 1)) % height;
        let rows = [first, second].map(|row| row * size..(row + 1) * size);
        let [first, second] = band.get_disjoint_mut(rows).expect("the rows differ");
        trade(first, second, random.next_u64());
    }
}

/// Trades each cycle whose first column has its bit set in `coins`.
fn trade(first: &mut [u8], second: &mut [u8], coins: u64) {
    let mut column_of = [0; 64];
    for (column, &digit) in (0u8..).zip(&*first) {
        column_of[usize::from(digit)] = column;
    }
    let mut unvisited = u64::MAX >> (64 - first.len());
    while unvisited != 0 {
        let mut column = unvisited.trailing_zeros() as usize;
        let traded = coins >> column & 1 == 1;
        while unvisited >> column & 1 == 1 {
            unvisited ^= 1 << column;
            let next = column_of[usize::from(second[column])];
            if traded {
                std::mem::swap(&mut first[column], &mut second[column]);
            }
            column = usize::from(next);
        }
    }
}

fn transpose(cells: &mut [u8], size: usize) {
    for row in 0..size {
        for column in 0..row {
            cells.swap(row * size + column, column * size + row);
        }
    }
}
