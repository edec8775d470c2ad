//! Puzzles of one grade.
//!
//! More givens never make a board harder. So givens are taken away while the grade stays within
//! bounds, and a board that has then reached it is kept.

use std::fmt;

use super::dig::{Dug, sees_all_other_colours};
use super::{Digger, GenerateError, check_possible};
use crate::rng::{Random, derive_seed};
use crate::solve::deduce::Level;
use crate::solve::{Algorithm, Solver};
use crate::sudoku::explain::Grade;
use crate::sudoku::sample::full_grid;
use crate::sudoku::{Layout, Puzzle};

/// What a puzzle must be, beyond having one solution.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Order {
    pub grade: Grade,
    pub minimal: bool,
    pub givens: Option<usize>,
}

impl Order {
    /// The puzzle from the first of this seed's grids that yields one.
    pub fn fill(self, digger: &Digger, seed: u64) -> Result<Dug, GenerateError> {
        let layout = digger.layout();
        self.givens.map_or(Ok(()), |givens| check_possible(layout, givens))?;
        let attempts = attempts(layout);
        for attempt in 0..attempts {
            if let Some(dug) = self.attempt(digger, derive_seed(seed, &[attempt as u64]))? {
                return Ok(dug);
            }
        }
        Err(GenerateError::GradeOutOfReach { order: self, attempts })
    }

    fn attempt(self, digger: &Digger, seed: u64) -> Result<Option<Dug>, GenerateError> {
        let mut random = Random::new(derive_seed(seed, &[0]));
        let mut dug = match self.grade {
            Grade::Deduced(level) if !self.minimal => {
                Dug { puzzle: dig_within(level, digger.layout(), &mut random)?, undecided: 0 }
            }
            _ => digger.dig(&[seed], 0)?.remove(0),
        };
        let puzzle = &mut dug.puzzle;
        if self.givens.is_some_and(|givens| puzzle.given_count() > givens) || !self.fits(puzzle)? {
            return Ok(None);
        }
        let Some(givens) = self.givens else { return Ok(Some(dug)) };
        self.top_up(puzzle, givens, &mut random)?;
        Ok((puzzle.given_count() == givens).then_some(dug))
    }

    /// Puts givens back, in a random order, but none that would lower the grade.
    fn top_up(
        self,
        puzzle: &mut Puzzle,
        givens: usize,
        random: &mut Random,
    ) -> Result<(), GenerateError> {
        let solution = puzzle.solve(&Solver::new(Algorithm::Exact))?.colouring;
        for cell in shuffled_cells(puzzle.layout(), random) {
            if puzzle.cells()[cell] == 0 && puzzle.given_count() < givens {
                puzzle.give(cell, solution[cell] as u8);
                if !self.fits(puzzle)? {
                    puzzle.clear(cell);
                }
            }
        }
        Ok(())
    }

    fn fits(self, puzzle: &Puzzle) -> Result<bool, GenerateError> {
        Ok(Grade::up_to(Level::Fish, puzzle)? == self.grade)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.minimal { "minimal puzzle" } else { "puzzle" };
        write!(formatter, "{kind} of grade {}", self.grade)?;
        self.givens.map_or(Ok(()), |givens| write!(formatter, " with {givens} givens"))
    }
}

/// A random grid less every given that `level` can do without. Deduction alone finishes it, which
/// proves that it has one solution.
fn dig_within(level: Level, layout: &Layout, random: &mut Random) -> Result<Puzzle, GenerateError> {
    let mut puzzle = full_grid(layout, random)?;
    for cell in shuffled_cells(layout, random) {
        let colour = puzzle.cells()[cell];
        puzzle.clear(cell);
        if !sees_all_other_colours(&puzzle, cell)
            && Grade::up_to(level, &puzzle)? == Grade::Guessing
        {
            puzzle.give(cell, colour);
        }
    }
    Ok(puzzle)
}

fn shuffled_cells(layout: &Layout, random: &mut Random) -> Vec<usize> {
    let mut cells: Vec<usize> = (0..layout.cell_count()).collect();
    random.shuffle(&mut cells);
    cells
}

/// How many grids to try for one puzzle: some seconds' worth, but never set by the clock.
fn attempts(layout: &Layout) -> usize {
    match layout.size() {
        ..=6 => 20_000,
        7..=9 => 5_000,
        10..=12 => 1_000,
        13..=16 => 200,
        17..=25 => 20,
        _ => 4,
    }
}
