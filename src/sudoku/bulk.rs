//! Solving and counting many boards at once. Standard 9×9 boards go to the lane engine; all others,
//! and those that it gives up, go to the general solver.

use super::Puzzle;
use super::lanes::{Board, End, Finding, Goal, Level};
use crate::problem::{Colour, Problem};
use crate::solve::{Algorithm, Budget, Count, Outcome, Reason, SolveError, Solver, Status};

impl Puzzle {
    /// Solves the board. With [`Algorithm::Exact`], a standard 9×9 board takes a much faster path
    /// than its [`problem`](Self::problem) would, and may get another of its solutions.
    ///
    /// ```
    /// use kempe::{Algorithm, Puzzle, Solver};
    ///
    /// let puzzle: Puzzle = "12.. ..12 2... ..21".parse()?;
    /// let outcome = puzzle.solve(&Solver::new(Algorithm::Exact))?;
    /// assert_eq!(outcome.solution().map(|cells| &cells[12..]), Some(&[4, 3, 2, 1][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, solver: &Solver) -> Result<Outcome, SolveError> {
        Ok(solve_all(std::slice::from_ref(self), solver)?.remove(0))
    }

    /// Counts the board's solutions, until `limit` are found.
    ///
    /// ```
    /// let empty = kempe::Puzzle::empty(&kempe::Layout::standard(4)?);
    /// assert_eq!(empty.count(1000)?.to_string(), "288");
    /// assert_eq!(empty.count(2)?.to_string(), ">=2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self, limit: u64) -> Result<Count, SolveError> {
        Ok(count_all(std::slice::from_ref(self), limit, &Budget::default())?.remove(0))
    }
}

/// An outcome for each board, in order. The budget holds for each board by itself.
pub(crate) fn solve_all(puzzles: &[Puzzle], solver: &Solver) -> Result<Vec<Outcome>, SolveError> {
    if solver.algorithm != Algorithm::Exact {
        return puzzles.iter().map(|puzzle| solver.solve(&puzzle.problem())).collect();
    }
    let cases: Vec<_> = puzzles.iter().map(Case::whole).collect();
    let goal = Goal { solutions: 1, only_count: false, budget: &solver.budget };
    answer_all(&cases, &goal, |case, finding| match finding.map(|found| (found, found.end)) {
        Some((found, End::Enough)) => Ok(outcome(&found.first, found, None)),
        Some((found, End::Exhausted)) => {
            let reason = plain_fault(&case.problem()).unwrap_or(Reason::Exhausted);
            Ok(outcome(case.puzzle.cells(), found, Some(reason)))
        }
        Some((found, End::Stopped(reason))) if reason != Reason::StepLimit => {
            Ok(outcome(case.puzzle.cells(), found, Some(reason)))
        }
        // A lane fixes many cells at a time. Only the general solver can stop on an exact step.
        _ => solver.solve(&case.problem()),
    })
}

/// Counts each board's solutions up to `limit`. The budget holds for each board by itself.
pub(crate) fn count_all(
    puzzles: &[Puzzle],
    limit: u64,
    budget: &Budget,
) -> Result<Vec<Count>, SolveError> {
    count_cases(&puzzles.iter().map(Case::whole).collect::<Vec<_>>(), limit, budget)
}

/// A board, or a part of its solutions.
pub(super) struct Case<'a> {
    pub puzzle: &'a Puzzle,
    /// A blank cell, and a colour that it may not have.
    pub forbidden: Option<(usize, u8)>,
}

pub(super) fn count_cases(
    cases: &[Case],
    limit: u64,
    budget: &Budget,
) -> Result<Vec<Count>, SolveError> {
    if limit == 0 {
        return Ok(vec![Count { found: 0, complete: false }; cases.len()]);
    }
    let general = Solver::new(Algorithm::Exact).budget(budget.clone());
    let goal = Goal { solutions: limit, only_count: true, budget };
    answer_all(cases, &goal, |case, finding| match finding {
        Some(&Finding { solutions, end, .. }) if end != End::GivenUp => {
            Ok(Count { found: solutions, complete: end == End::Exhausted })
        }
        _ => general.count(&case.problem(), limit),
    })
}

impl<'a> Case<'a> {
    fn whole(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, forbidden: None }
    }

    fn board(&self) -> Option<Board<'a>> {
        let mut board = Board::new(self.puzzle)?;
        board.forbidden = self.forbidden;
        Some(board)
    }

    fn problem(&self) -> Problem {
        let mut problem = self.puzzle.problem();
        if let Some((cell, forbidden)) = self.forbidden {
            let all = || (1..=problem.palette()).collect();
            let mut list = problem.list(cell).map_or_else(all, <[Colour]>::to_vec);
            list.retain(|&colour| colour != Colour::from(forbidden));
            problem.set_list(cell, list).expect("the cell and its colours come from the problem");
        }
        problem
    }
}

/// Searches the cases that the lanes take, checks their solutions, and lets `answer` finish each.
fn answer_all<T>(
    cases: &[Case],
    goal: &Goal,
    answer: impl Fn(&Case, Option<&Finding>) -> Result<T, SolveError>,
) -> Result<Vec<T>, SolveError> {
    let for_lanes: Vec<Option<Board>> = cases.iter().map(Case::board).collect();
    let boards: Vec<Board> = for_lanes.iter().flatten().copied().collect();
    let findings = Level::chosen()?.search(&boards, goal);
    let mut searched = boards.iter().zip(&findings);
    let mut answers = Vec::with_capacity(cases.len());
    for (case, board) in cases.iter().zip(&for_lanes) {
        let searched = board.and_then(|_| searched.next());
        if let Some((board, finding @ Finding { solutions: 1.., .. })) = searched
            && !board.is_solved_by(&finding.first)
        {
            // The verifier has the last word, and names the fault.
            case.problem().verify(&finding.first.map(Colour::from))?;
        }
        answers.push(answer(case, searched.map(|(_, finding)| finding))?);
    }
    Ok(answers)
}

fn outcome(cells: &[u8], finding: &Finding, reason: Option<Reason>) -> Outcome {
    Outcome {
        status: reason.map_or(Status::Solved, Reason::status),
        reason,
        colouring: cells.iter().map(|&cell| cell.into()).collect(),
        // A row needs every colour.
        lower_bound: 9,
        nodes: finding.nodes,
        backtracks: finding.backtracks,
        steps: finding.nodes,
    }
}

/// Clashing givens or an empty list: what the general solver sees without taking a step.
fn plain_fault(problem: &Problem) -> Option<Reason> {
    let solver = Solver::new(Algorithm::Exact).budget(Budget::default().max_steps(0));
    solver.solve(problem).ok()?.reason.filter(|reason| reason.status() == Status::Unsolvable)
}
