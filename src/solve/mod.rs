//! The algorithms, and the one way to run them. Nothing here knows about Sudoku.

mod algorithm;
mod budget;
pub(crate) mod deduce;
mod dsatur;
mod exact;
mod first_fit;
mod lists;
mod local_search;
mod minimise;
mod observer;
mod outcome;
mod ranking;
mod rlf;
mod run;
pub(crate) mod sat;
mod search;
mod seen;
mod smallest_last;
mod smallest_list;
mod solver;
#[cfg(test)]
mod testing;
mod welsh_powell;

pub use algorithm::Algorithm;
pub use budget::Budget;
pub use deduce::{Deduction, Technique};
pub(crate) use exact::random_colouring;
pub use observer::{Observer, Step};
pub use outcome::{Count, Outcome, Reason, SolveError, Status};
pub use solver::{ColourChoice, Solver};
