//! Graph colouring for Sudoku and any other graph.

// Much of the private code serves only the program.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod bits;
mod graph;
mod problem;
mod rng;
mod solve;
mod stats;
mod sudoku;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod experiment;
#[cfg(feature = "cli")]
mod formats;
#[cfg(feature = "cli")]
mod report;

pub use graph::IncompatibilityGraph;
pub use petgraph;
pub use problem::{Colour, Fault, Problem, ProblemError};
pub use solve::{
    Algorithm, Budget, ColourChoice, Count, Deduction, Observer, Outcome, Reason, SolveError,
    Solver, Status, Step, Technique,
};
pub use sudoku::{BoardError, Layout, Puzzle, Rules, Variant};

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_program;
