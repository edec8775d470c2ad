//! The entry point: an algorithm with its settings.

use super::budget::Meter;
use super::run::{Ending, Run};
use super::{Algorithm, Budget, Count, Observer, Outcome, Reason, SolveError, Status};
use super::{exact, first_fit};
use crate::problem::Problem;

/// Which colour of a list `welsh-powell` and the strategies built on it take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColourChoice {
    /// Any, with equal chance.
    #[default]
    Random,
    /// The lowest.
    Lowest,
}

/// An algorithm with its seed and budget. The same solver gives the same outcome on any machine,
/// unless a time limit cuts it short.
#[derive(Clone, Debug)]
pub struct Solver {
    pub(crate) algorithm: Algorithm,
    pub(crate) seed: u64,
    pub(crate) budget: Budget,
    colour_choice: ColourChoice,
}

impl Solver {
    /// A solver with seed 1 and the default budget.
    pub fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            seed: 1,
            budget: Budget::default(),
            colour_choice: ColourChoice::default(),
        }
    }

    /// Sets the seed of all random choices.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Sets the budget of each run.
    #[must_use]
    pub fn budget(mut self, budget: Budget) -> Self {
        self.budget = budget;
        self
    }

    /// Sets which colour of a list is taken.
    #[must_use]
    pub fn colour_choice(mut self, choice: ColourChoice) -> Self {
        self.colour_choice = choice;
        self
    }

    /// Colours `problem`. A colouring is reported as solved only once the verifier accepts it.
    pub fn solve(&self, problem: &Problem) -> Result<Outcome, SolveError> {
        self.solve_observed(problem, &mut ())
    }

    /// As [`solve`](Self::solve), telling `observer` each step.
    pub fn solve_observed<O: Observer>(
        &self,
        problem: &Problem,
        observer: &mut O,
    ) -> Result<Outcome, SolveError> {
        self.checked(problem, observer, |run| self.algorithm.run(problem, run))
    }

    /// Gives each vertex of `order` in turn the lowest colour of its list, in place of this
    /// solver's algorithm. `order` must hold every vertex once.
    pub fn solve_in_order(
        &self,
        problem: &Problem,
        order: &[usize],
    ) -> Result<Outcome, SolveError> {
        let mut sorted = order.to_vec();
        sorted.sort_unstable();
        let vertices = problem.graph().vertex_count();
        if !sorted.into_iter().eq(0..vertices) {
            let cause = format!("the order must hold each of the {vertices} vertices once");
            return Err(SolveError::Refused(cause));
        }
        self.checked(problem, &mut (), |run| Ok(first_fit::in_order(problem, order, run)))
    }

    /// Counts colourings with `exact`, within this solver's budget, until `limit` are found.
    /// The problem must have a cap.
    pub fn count(&self, problem: &Problem, limit: u64) -> Result<Count, SolveError> {
        if problem.cap().is_none() {
            return Err(SolveError::Refused("counting needs a cap on colours".into()));
        }
        if plain_contradiction(problem).is_some() {
            return Ok(Count { found: 0, complete: true });
        }
        exact::count(problem, limit, &mut self.start(Algorithm::Exact, &mut ()))
    }

    fn start<'a, O>(&self, algorithm: Algorithm, observer: &'a mut O) -> Run<'a, O> {
        let meter = Meter::start(&self.budget, algorithm.default_max_steps());
        Run { colour_choice: self.colour_choice, ..Run::new(self.seed, meter, observer) }
    }

    /// Runs `colour` between the check of the givens and the check of the answer.
    fn checked<O>(
        &self,
        problem: &Problem,
        observer: &mut O,
        colour: impl FnOnce(&mut Run<O>) -> Result<Ending, SolveError>,
    ) -> Result<Outcome, SolveError> {
        let mut run = self.start(self.algorithm, observer);
        let Ending { colouring, result, lower_bound, cut_short } =
            match plain_contradiction(problem) {
                Some(reason) => Ending::new(problem.givens().to_vec(), Err(reason)),
                None => colour(&mut run)?,
            };
        if result.is_ok() {
            problem.verify(&colouring)?;
        }
        Ok(Outcome {
            status: result.map_or_else(Reason::status, |()| Status::Solved),
            reason: result.err().or(cut_short),
            lower_bound: lower_bound.max(problem.evident_lower_bound()),
            colouring,
            nodes: run.nodes,
            backtracks: run.backtracks,
            steps: run.meter.steps(),
        })
    }
}

/// Givens that clash or lie above the cap. No algorithm has to deal with either.
fn plain_contradiction(problem: &Problem) -> Option<Reason> {
    let givens = problem.givens();
    if let Some((first, second)) = problem.clashing_givens() {
        return Some(Reason::ClashingGivens { first, second, colour: givens[first] });
    }
    let cap = problem.cap()?;
    let vertex = givens.iter().position(|&given| given > cap)?;
    Some(Reason::EmptyList { vertex })
}
