//! Solving and counting many boards at once.

use super::Puzzle;
use crate::solve::{Algorithm, Budget, Count, Outcome, SolveError, Solver};

/// An outcome for each board, in order. The budget holds for each board by itself.
pub(crate) fn solve_all(puzzles: &[Puzzle], solver: &Solver) -> Result<Vec<Outcome>, SolveError> {
    puzzles.iter().map(|puzzle| solver.solve(&puzzle.problem())).collect()
}

/// Counts each board's solutions up to `limit`. The budget holds for each board by itself.
pub(crate) fn count_all(
    puzzles: &[Puzzle],
    limit: u64,
    budget: &Budget,
) -> Result<Vec<Count>, SolveError> {
    let solver = Solver::new(Algorithm::Exact).budget(budget.clone());
    puzzles.iter().map(|puzzle| solver.count(&puzzle.problem(), limit)).collect()
}
