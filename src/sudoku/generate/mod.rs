//! Puzzles with one solution: a random grid, less every given that can be spared.

mod dig;
mod graded;
#[cfg(test)]
mod tests;

use super::{BoardError, Layout, Puzzle};
use crate::rng::derive_seed;
use crate::solve::SolveError;
pub(crate) use dig::Digger;
pub(crate) use graded::Order;

/// The most grids dug side by side, which is enough to keep the lanes full.
const WAVE: usize = 1024;

/// Why no puzzle could be made.
#[derive(Debug, thiserror::Error)]
pub(crate) enum GenerateError {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Solve(#[from] SolveError),
    #[error("the board has only {cells} cells, so it cannot have {givens} givens")]
    TooMany { givens: usize, cells: usize },
    #[error(
        "no such puzzle has fewer than {least} givens and one solution, so {givens} is too few"
    )]
    TooFew { givens: usize, least: usize },
    #[error(
        "no puzzle with {givens} givens turned up in {attempts} random grids; the fewest were \
         {fewest}, so ask for more givens"
    )]
    OutOfReach { givens: usize, attempts: usize, fewest: usize },
    #[error(
        "no {order} turned up in {attempts} random grids; such puzzles are rare or do not exist, \
         so ask for another grade or size"
    )]
    GradeOutOfReach { order: Order, attempts: usize },
    #[error("a puzzle turned out not to have one solution, which is a bug in kempe")]
    NotUnique,
}

/// For each seed, a puzzle from which no given can be taken without a second solution appearing.
/// On large boards, a given stays if the default budget cannot show that it may go.
pub(crate) fn minimal_puzzles(
    layout: &Layout,
    seeds: &[u64],
) -> Result<Vec<Puzzle>, GenerateError> {
    let dug = Digger::new(layout, None).dig(seeds, 0)?;
    Ok(dug.into_iter().map(|dug| dug.puzzle).collect())
}

/// For each seed, a puzzle with one solution and exactly so many givens. It comes from the first
/// of that seed's grids that can be dug so far.
pub(crate) fn with_givens(
    digger: &Digger,
    seeds: &[u64],
    givens: usize,
) -> Result<Vec<Puzzle>, GenerateError> {
    check_possible(digger.layout(), givens)?;
    let attempts = attempts(digger.layout());
    let mut quests: Vec<_> = seeds.iter().map(|&seed| Quest::new(seed)).collect();
    loop {
        // Each wave doubles a quest's tries and serves the earliest first, so that a hopeless
        // request fails in the time of one quest.
        let mut wave = Vec::new();
        for (index, quest) in quests.iter().enumerate().filter(|(_, quest)| quest.found.is_none()) {
            if quest.tried == attempts {
                return Err(GenerateError::OutOfReach { givens, attempts, fewest: quest.fewest });
            }
            let tries = (quest.tried..attempts).take(quest.tried.clamp(1, WAVE));
            wave.extend(tries.map(|n| (index, derive_seed(quest.seed, &[n as u64]))));
            if wave.len() >= WAVE {
                break;
            }
        }
        if wave.is_empty() {
            return Ok(quests.into_iter().filter_map(|quest| quest.found).collect());
        }
        let (indices, seeds): (Vec<usize>, Vec<u64>) = wave.into_iter().unzip();
        for (index, dug) in indices.into_iter().zip(digger.dig(&seeds, givens)?) {
            quests[index].record(dug.puzzle, givens);
        }
    }
}

/// The search for one puzzle with a set number of givens.
struct Quest {
    seed: u64,
    tried: usize,
    fewest: usize,
    found: Option<Puzzle>,
}

impl Quest {
    fn new(seed: u64) -> Self {
        Self { seed, tried: 0, fewest: usize::MAX, found: None }
    }

    fn record(&mut self, puzzle: Puzzle, wanted: usize) {
        self.tried += 1;
        self.fewest = self.fewest.min(puzzle.given_count());
        if puzzle.given_count() == wanted {
            self.found.get_or_insert(puzzle);
        }
    }
}

fn check_possible(layout: &Layout, givens: usize) -> Result<(), GenerateError> {
    let least = match layout.boxes().filter(|&boxes| layout.is_standard(boxes)) {
        Some((2, 2)) => 4,
        Some((2, 3) | (3, 2)) => 8,
        // McGuire, Tugemann and Civario, arXiv:1201.0749.
        Some((3, 3)) => 17,
        // Two colours that no given shows could be swapped.
        _ => layout.size() - 1,
    };
    match layout.cell_count() {
        cells if givens > cells => Err(GenerateError::TooMany { givens, cells }),
        _ if givens < least => Err(GenerateError::TooFew { givens, least }),
        _ => Ok(()),
    }
}

/// How many grids to try for one puzzle: some seconds' worth, but never set by the clock.
fn attempts(layout: &Layout) -> usize {
    match layout.size() {
        9 if layout.is_standard((3, 3)) => 300_000,
        ..=6 => 20_000,
        7..=9 => 500,
        10..=12 => 100,
        13..=16 => 8,
        _ => 2,
    }
}
