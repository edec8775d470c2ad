//! Colouring as satisfiability.

mod cnf;
#[cfg(feature = "sat")]
mod decider;
#[cfg(feature = "sat")]
mod engine;
#[cfg(feature = "sat")]
mod oracle;

pub(crate) use cnf::Cnf;
#[cfg(feature = "sat")]
pub(super) use decider::Decider;
#[cfg(feature = "sat")]
pub(super) use oracle::Oracle;

use super::run::{Ending, Run};
use super::{Observer, SolveError};
use crate::problem::Problem;

#[cfg(feature = "sat")]
pub(super) fn run<O: Observer>(problem: &Problem, run: &mut Run<O>) -> Result<Ending, SolveError> {
    let lists = super::lists::Lists::new(problem)?;
    let found = match lists.first_empty() {
        Some(vertex) => Err(super::Reason::EmptyList { vertex }),
        None => Oracle::new(problem, &lists)?.colouring(&mut run.meter),
    };
    Ok(match found {
        Ok(colouring) => Ending::new(colouring, Ok(())),
        Err(reason) => Ending::new(lists.into_colouring(), Err(reason)),
    })
}

#[cfg(not(feature = "sat"))]
pub(super) fn run<O: Observer>(_: &Problem, _: &mut Run<O>) -> Result<Ending, SolveError> {
    Err(SolveError::Refused("this kempe was built without the `sat` feature; use `exact`".into()))
}
