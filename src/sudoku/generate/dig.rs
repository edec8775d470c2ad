//! Taking givens from full grids, one at a time, while the solution stays the only one.

use super::GenerateError;
use crate::rng::Random;
use crate::solve::Budget;
use crate::sudoku::bulk::{Case, count_all, count_cases};
use crate::sudoku::sample::full_grid;
use crate::sudoku::{Layout, Puzzle};

/// Makes puzzles of one layout.
pub(crate) struct Digger {
    layout: Layout,
    /// For each test of a given.
    budget: Budget,
}

/// A puzzle with one solution.
pub(crate) struct Dug {
    pub puzzle: Puzzle,
    /// Givens that stayed only because their test ran out of steps.
    pub undecided: usize,
}

struct Site {
    dug: Dug,
    /// The cells still to be tested, the next one last.
    untested: Vec<usize>,
    givens: usize,
}

impl Digger {
    /// `max_steps` limits each test of a given. The default suffices up to 16×16. Above that,
    /// single tests could take hours, so it is low.
    pub fn new(layout: &Layout, max_steps: Option<u64>) -> Self {
        let default = match layout.size() {
            9 if layout.is_standard((3, 3)) => None,
            ..=16 => Some(10_000_000),
            17..=25 => Some(1000),
            26..=36 => Some(500),
            _ => Some(100),
        };
        let budget = Budget { max_steps: max_steps.or(default), ..Budget::default() };
        Self { layout: layout.clone(), budget }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// For each seed, tests the cells of a random grid in a random order, until `floor` givens are
    /// left or all are tested. The grids advance together, so that their tests share the lanes.
    pub fn dig(&self, seeds: &[u64], floor: usize) -> Result<Vec<Dug>, GenerateError> {
        let mut sites = seeds.iter().map(|&seed| self.site(seed)).collect::<Result<Vec<_>, _>>()?;
        loop {
            let mut tests: Vec<_> = (sites.iter_mut())
                .filter_map(|site| Some((site.take_next(floor)?, site)))
                .collect();
            if tests.is_empty() {
                break;
            }
            // The board had one solution, so any other differs from it in the cell just cleared.
            let cases: Vec<_> = (tests.iter())
                .map(|(given, site)| Case { puzzle: &site.dug.puzzle, forbidden: Some(*given) })
                .collect();
            let others = count_cases(cases, 1, &self.budget)?;
            for (((cell, colour), site), others) in tests.iter_mut().zip(others) {
                if !others.complete {
                    site.dug.puzzle.give(*cell, *colour);
                    site.dug.undecided += usize::from(others.found == 0);
                    site.givens += 1;
                }
            }
        }
        let dug: Vec<Dug> = sites.into_iter().map(|site| site.dug).collect();
        self.confirm(&dug)?;
        Ok(dug)
    }

    fn site(&self, seed: u64) -> Result<Site, GenerateError> {
        let mut random = Random::new(seed);
        let puzzle = full_grid(&self.layout, &mut random)?;
        let mut untested: Vec<usize> = (0..self.layout.cell_count()).collect();
        random.shuffle(&mut untested);
        Ok(Site { dug: Dug { puzzle, undecided: 0 }, givens: untested.len(), untested })
    }

    /// Counts the finished puzzles afresh, as far as the budget of one test reaches.
    fn confirm(&self, dug: &[Dug]) -> Result<(), GenerateError> {
        let counts = count_all(dug.iter().map(|dug| &dug.puzzle), 2, &self.budget)?;
        let refuted = counts.iter().any(|n| n.found > 1 || (n.complete && n.found == 0));
        if refuted { Err(GenerateError::NotUnique) } else { Ok(()) }
    }
}

impl Site {
    /// Clears cells up to the first that needs a search, and returns that one with its colour.
    fn take_next(&mut self, floor: usize) -> Option<(usize, u8)> {
        while self.givens > floor {
            let cell = self.untested.pop()?;
            let colour = self.dug.puzzle.cells()[cell];
            self.dug.puzzle.clear(cell);
            self.givens -= 1;
            if !sees_all_other_colours(&self.dug.puzzle, cell) {
                return Some((cell, colour));
            }
        }
        None
    }
}

pub(super) fn sees_all_other_colours(puzzle: &Puzzle, cell: usize) -> bool {
    let (layout, cells) = (puzzle.layout(), puzzle.cells());
    let bit = |&neighbour: &u32| match cells[neighbour as usize] {
        0 => 0,
        colour => 1u64 << (colour - 1),
    };
    let seen = layout.graph().neighbours(cell).iter().map(bit).fold(0, |seen, bit| seen | bit);
    seen.count_ones() as usize == layout.size() - 1
}
