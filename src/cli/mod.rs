//! The command line. Only this module prints.

mod board_input;
mod explain;
mod failure;
mod graph_input;
mod interrupt;
mod options;
mod output;
mod progress;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::{Exit, Failure};

/// Graph colouring for Sudoku and any graph: solvers, experiments and reports.
#[derive(Parser)]
#[command(name = "kempe", version, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Explain(explain::Arguments),
}

impl Command {
    fn run(self) -> Result<Exit, Failure> {
        match self {
            Self::Explain(arguments) => explain::run(arguments),
        }
    }
}

/// Runs the `kempe` program. This is not part of the library's interface.
pub fn main() -> ExitCode {
    Arguments::parse().command.run().unwrap_or_else(Failure::report).into()
}
