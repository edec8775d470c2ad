//! Single runs of `welsh-powell`, kept whole so that the report can show them.

use crate::experiment::plan::Instance;
use crate::experiment::{ExperimentError, Plan};
use crate::rng::printable_seed;
use crate::solve::{Algorithm, Budget, Count, Outcome, Solver, Status, Step};
use crate::sudoku::Puzzle;

const RUNS: u64 = 4;

/// Examples are looked for among the first trials only.
const SEARCHED: u64 = 2000;

pub(crate) struct Attempt {
    pub puzzle: Puzzle,
    pub solver: Solver,
    pub outcome: Outcome,
    /// The vertices in the order in which they were coloured.
    pub order: Vec<usize>,
    /// Nodes at which the list held more than one colour.
    pub guesses: usize,
}

pub(crate) struct Example {
    /// Counted from 1, as in `trials.csv`.
    pub trial: u64,
    pub attempt: Attempt,
    pub solutions: Count,
}

impl Attempt {
    fn new(puzzle: Puzzle, seed: u64) -> Result<Self, ExperimentError> {
        let solver = Solver::new(Algorithm::WelshPowell).seed(seed);
        let (mut order, mut guesses) = (Vec::new(), 0);
        let outcome = solver.solve_observed(&puzzle.problem(), &mut |step: Step| {
            guesses += usize::from(step.is_guess());
            if let Step::Assign { vertex, .. } = step {
                order.push(vertex);
            }
        })?;
        Ok(Self { puzzle, solver, outcome, order, guesses })
    }

    /// The board as the run left it.
    pub fn reached(&self) -> Puzzle {
        self.puzzle.filled(&self.outcome.colouring)
    }
}

/// One solve and three more.
pub(super) fn repeats(board: &Puzzle, seed: u64) -> Result<Vec<Attempt>, ExperimentError> {
    (0..RUNS).map(|run| Attempt::new(board.clone(), printable_seed(seed, &[run]))).collect()
}

/// The first trial of each kind: solved differently, solved as the original, and not solved.
pub(super) fn of_trials(plan: &Plan, budget: &Budget) -> Result<Vec<Example>, ExperimentError> {
    let point = &plan.points[0];
    let mut kinds = [None, None, None];
    for trial in 0..point.trials.min(SEARCHED) {
        let Ok(instance) = point.instance(trial, true) else { continue };
        let Instance::Board { puzzle, .. } = &instance else { continue };
        let attempt = Attempt::new(puzzle.clone(), point.run_seed(trial, Algorithm::WelshPowell))?;
        let kind = match attempt.outcome.status {
            Status::Solved => usize::from(instance.came_from(&attempt.outcome.colouring)),
            _ => 2,
        };
        if kinds[kind].is_none() {
            let solutions = super::count(&attempt.puzzle, budget)?;
            kinds[kind] = Some(Example { trial: trial + 1, attempt, solutions });
        }
    }
    Ok(kinds.into_iter().flatten().collect())
}
