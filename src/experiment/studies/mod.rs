//! Everything that the report says, worked out before a word of it is written.

mod degrees;
mod examples;
mod minimum;

use std::sync::atomic::Ordering;

pub(crate) use degrees::Degrees;
pub(crate) use examples::{Attempt, Example};
pub(crate) use minimum::{Minimum, Witness};

use super::plan::original_solution;
use super::results::Results;
use super::{Access, ExperimentError, Plan, Runner, Shard, Store, builtin};
use crate::formats::atomic::{FileError, Staging};
use crate::solve::{Budget, Count};
use crate::sudoku::{Puzzle, bulk};

/// Solutions of a single board are counted this far.
const COUNT_LIMIT: u64 = 1000;

/// No single solve or count of a user's board may take longer.
const BOARD_STEPS: u64 = 300_000;

/// Starts showing a task of so many trials, and returns what to tell as they finish.
pub(crate) type Progress<'a> = &'a dyn Fn(&str, u64) -> Box<dyn Fn(u64)>;

pub(crate) struct Investigation {
    /// In place of the assignment's board.
    pub own_board: Option<Puzzle>,
    pub seed: u64,
    pub max_trials: Option<u64>,
    pub runner: Runner,
}

pub(crate) struct Findings {
    pub board: Puzzle,
    pub is_own_board: bool,
    pub seed: u64,
    pub solutions: Count,
    /// A solution of the board, which thinned boards are held against.
    pub original: Option<Puzzle>,
    pub degrees: Degrees,
    pub degree_order: Sweep,
    pub repeats: Vec<Attempt>,
    pub stripped: Thinned,
    pub one_per_row: Thinned,
    pub curve: Sweep,
    pub searches: Sweep,
    pub ladder: Sweep,
    pub minimum: Minimum,
    pub heuristics: Sweep,
}

impl Findings {
    pub fn has_no_solution(&self) -> bool {
        self.solutions.found == 0 && self.solutions.complete
    }
}

/// A built-in experiment, run.
pub(crate) struct Sweep {
    pub name: &'static str,
    pub plan: Plan,
    pub results: Results,
}

pub(crate) struct Thinned {
    pub sweep: Sweep,
    pub examples: Vec<Example>,
}

impl Investigation {
    pub fn run(&self, progress: Progress) -> Result<Findings, ExperimentError> {
        let board = self.own_board.clone().unwrap_or_else(|| builtin::board("assignment-board"));
        let thinned = |name| -> Result<_, ExperimentError> {
            let sweep = self.sweep(name, most_trials_on(&board), progress)?;
            Ok(Thinned { examples: examples::of_trials(&sweep.plan, &self.budget())?, sweep })
        };
        let findings = Findings {
            is_own_board: self.own_board.is_some(),
            seed: self.seed,
            solutions: count(&board, &self.budget())?,
            original: original_solution(&board),
            degrees: Degrees::of(board.layout(), &self.budget())?,
            degree_order: self.sweep("degree-order", most_trials_on(&board), progress)?,
            repeats: examples::repeats(&board, self.seed)?,
            stripped: thinned("strip-two-per-row")?,
            one_per_row: thinned("keep-one-per-row")?,
            curve: self.sweep("success-vs-givens", None, progress)?,
            searches: self.sweep("search-comparison", None, progress)?,
            ladder: self.sweep("strategy-ladder", None, progress)?,
            minimum: {
                let _shown = progress("minimum-givens", 0);
                Minimum::compute(self.seed, self.max_trials)?
            },
            heuristics: self.sweep("graph-heuristics", None, progress)?,
            board,
        };
        // A stop may have cut a count short without any sweep noticing.
        if self.runner.stop.load(Ordering::Relaxed) {
            return Err(ExperimentError::Interrupted);
        }
        Ok(findings)
    }

    fn budget(&self) -> Budget {
        Budget::default().max_steps(BOARD_STEPS).stop_on(self.runner.stop.clone())
    }

    fn sweep(
        &self,
        name: &'static str,
        most_trials: Option<u64>,
        progress: Progress,
    ) -> Result<Sweep, ExperimentError> {
        let mut spec = builtin::spec(name).expect("the report names only built-in specs");
        spec.seed = self.seed;
        spec.trial_rows = false;
        if most_trials.is_some() {
            spec.uniqueness_max_steps = BOARD_STEPS;
        }
        most_trials.into_iter().chain(self.max_trials).for_each(|most| spec.cap_trials(most));
        let plan = Plan::with_own_board(spec, self.own_board.as_ref())?;

        // The report is quick to redo, so its parts are not kept.
        let scratch =
            tempfile::tempdir().map_err(FileError::on("write in", &std::env::temp_dir()))?;
        let store = Store::open(&plan, scratch.path(), Access::Alone, &self.runner.stop, &|| ())?;
        let advance = progress(name, plan.trial_count());
        self.runner.run(&plan, Shard::WHOLE.spans(&plan), &store, &advance)?;
        let mut unused = Staging::default();
        let results = Results::gather(&plan, &store.inventory()?, scratch.path(), &mut unused)?;
        Ok(Sweep { name, plan, results })
    }
}

fn count(puzzle: &Puzzle, budget: &Budget) -> Result<Count, ExperimentError> {
    Ok(bulk::count_all(std::slice::from_ref(puzzle), COUNT_LIMIT, budget)?[0])
}

/// Telling whether a large board is unique can take seconds, so those get fewer trials.
fn most_trials_on(board: &Puzzle) -> Option<u64> {
    match board.layout().size() {
        ..=9 => None,
        10..=16 => Some(1000),
        17..=25 => Some(50),
        _ => Some(4),
    }
}
