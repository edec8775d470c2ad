//! How hard a board is: the first rung of deduction that finishes it.

use std::fmt;

use crate::solve::SolveError;
use crate::solve::deduce::{Deducer, Level, Move};
use crate::sudoku::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    /// This level finishes the board, and none before it does.
    Deduced(Level),
    Guessing,
}

impl Grade {
    /// From the easiest.
    pub const ALL: [Self; 5] = [
        Self::Deduced(Level::Singles),
        Self::Deduced(Level::Intersections),
        Self::Deduced(Level::Subsets),
        Self::Deduced(Level::Fish),
        Self::Guessing,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Deduced(Level::Singles) => "singles",
            Self::Deduced(Level::Intersections) => "intersections",
            Self::Deduced(Level::Subsets) => "subsets",
            Self::Deduced(Level::Fish) => "fish",
            Self::Guessing => "guessing",
        }
    }

    /// The grade of a board that has a solution, or `Guessing` if it lies above `most`.
    /// Any other grade proves that the solution is the only one.
    pub fn up_to(most: Level, puzzle: &Puzzle) -> Result<Self, SolveError> {
        let problem = puzzle.problem();
        let mut deducer = Deducer::new(&problem, most)?;
        let mut hardest = Level::Singles;
        while let Some(next) = deducer.next_move() {
            match next {
                Move::Forced { vertex, colour } => _ = deducer.assign(vertex, colour),
                Move::Struck { deduction, .. } => {
                    hardest = hardest.max(deduction.technique.level())
                }
            }
        }
        let is_stalled = deducer.lists.colouring().contains(&0);
        Ok(if is_stalled { Self::Guessing } else { Self::Deduced(hardest) })
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
