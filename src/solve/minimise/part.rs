//! One connected piece of a kernel, on which local searches and a prover take turns.

use super::prover::Prover;
use crate::problem::{Colour, Problem};
use crate::solve::local_search::{LocalSearch, Method};
use crate::solve::run::Run;
use crate::solve::{Observer, Reason};

/// The local searches, each with its share of the steps in eighths.
const SEARCHES: [(Method, u64); 3] =
    [(Method::Head, 6), (Method::PartialCol, 1), (Method::TabuCol, 1)];

/// What a turn may spend on each kind of work, in steps of a local search or their worth in time.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub search: u64,
    pub proof: u64,
}

pub(super) struct Part {
    problem: Problem,
    start: Vec<Colour>,
    /// Each is set up on its first turn; the inner `None` could not be.
    searches: [Option<Option<Box<dyn LocalSearch>>>; SEARCHES.len()],
    prover: Option<Prover>,
    /// Effort put by until it pays for setting the prover up.
    savings: u64,
}

impl Part {
    /// `start` is a partial colouring of `problem`, which has a cap.
    pub fn new(problem: Problem, start: Vec<Colour>) -> Self {
        Self { problem, start, searches: Default::default(), prover: None, savings: 0 }
    }

    /// A colouring, or why there is none yet: `Reason::StepLimit` if the turn is over.
    pub fn take_turn<O: Observer>(
        &mut self,
        effort: Effort,
        run: &mut Run<O>,
    ) -> Result<Vec<Colour>, Reason> {
        match self.search(effort.search, run) {
            Err(Reason::StepLimit) => self.prove(effort.proof, run),
            ended => ended,
        }
    }

    fn search<O: Observer>(&mut self, steps: u64, run: &mut Run<O>) -> Result<Vec<Colour>, Reason> {
        for (slot, (method, share)) in self.searches.iter_mut().zip(SEARCHES) {
            run.meter.check()?;
            let steps = steps / 8 * share;
            // Setting a search up costs about as much as a step for each vertex.
            if steps < self.start.len() as u64 {
                continue;
            }
            let set_up = || method.start(&self.problem, &self.start, &mut run.random).ok()?.ok();
            if let Some(search) = slot.get_or_insert_with(set_up) {
                match run.meter.lend(steps, |meter| search.advance(meter, &mut run.random)) {
                    Err(Reason::StepLimit) => {}
                    ended => return ended,
                }
            }
        }
        Err(Reason::StepLimit)
    }

    fn prove<O: Observer>(&mut self, effort: u64, run: &mut Run<O>) -> Result<Vec<Colour>, Reason> {
        run.meter.check()?;
        self.savings = self.savings.saturating_add(effort);
        let prover = match &mut self.prover {
            Some(prover) => prover,
            None if self.savings <= Prover::price(&self.problem) => return Err(Reason::StepLimit),
            None => self.prover.insert(Prover::new(&self.problem, &run.meter.clock())?),
        };
        prover.advance(effort, &mut run.meter)
    }
}
