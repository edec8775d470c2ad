//! Grids under any rules, by search from a random start.

use crate::rng::Random;
use crate::solve::{Algorithm, Budget, Solver, Status};
use crate::sudoku::{BoardError, Layout, Puzzle};

const MAX_STEPS: u64 = 200_000;

pub(super) fn draw(layout: &Layout, random: &mut Random) -> Result<Vec<u8>, BoardError> {
    let size = layout.size();
    let mut cells = vec![0; layout.cell_count()];
    let house = &layout.houses()[random.below(2 * size)];
    for (digit, &cell) in (1..).zip(&house.cells) {
        cells[cell as usize] = digit;
    }
    let solver = Solver::new(Algorithm::Exact).seed(random.next_u64());
    let solver = solver.budget(Budget::default().max_steps(MAX_STEPS));
    let outcome = solver.solve(&Puzzle::new(layout, cells)?.problem());
    let outcome = outcome.map_err(|error| BoardError(error.to_string()))?;
    let board = format!("{size}×{size} {} grid", layout.rules().name());
    match outcome.status {
        Status::Solved => Ok(outcome.colouring.iter().map(|&colour| colour as u8 - 1).collect()),
        Status::Unsolvable => Err(BoardError(format!("there is no {board}: the rules allow none"))),
        _ => Err(BoardError(format!("gave up the search for a {board} after {MAX_STEPS} steps"))),
    }
}
