//! `kempe count`: the number of solutions of each board.

use std::ffi::OsString;

use clap::Args;

use super::board_input::BoardOptions;
use super::options::{BudgetOptions, ThreadsOption};
use super::pipeline::{Page, Pipeline, Printer, Record, puzzles};
use super::{Exit, Failure};
use crate::solve::Budget;
use crate::sudoku::bulk;

/// Count the solutions of boards
///
/// Prints one line for each board: the number of its solutions, or `>=N` if the limit was reached
/// or the budget ran out with N found. A record that cannot be read prints `invalid`.
#[derive(Args)]
#[command(after_help = "\
Examples:
  kempe count board.txt
  kempe count puzzles.txt --limit 2          0, 1 or >=2: is each puzzle unique?
  kempe count ................               the 288 grids of 4×4")]
pub(super) struct Arguments {
    /// A file, `-` for standard input, or a board [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    /// Stop counting a board at so many solutions
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    #[command(flatten)]
    budget: BudgetOptions,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    boards: BoardOptions,
}

pub(super) fn run(arguments: Arguments) -> Result<Exit, Failure> {
    let records = arguments.boards.read(&arguments.inputs)?.zip(1..);
    let budget = arguments.budget.budget();
    let mut printer = Printer::new();
    Pipeline { label: "Counting", total: None, threads: arguments.threads.count() }.run(
        records,
        |batch| count(&batch, arguments.limit, &budget),
        |page| printer.print(&page),
    );
    Ok(printer.exit)
}

fn count(batch: &[Record], limit: u64, budget: &Budget) -> Result<Page, Failure> {
    let mut counts = bulk::count_all(puzzles(batch), limit, budget)?.into_iter();
    let mut page = Page::default();
    for (record, number) in batch {
        match record.as_ref().map(|_| counts.next().expect("each board has a count")) {
            Ok(count) if count.is_unique() => page.text.extend(b"1\n"),
            Ok(count) => {
                page.line(count);
                if !count.complete && count.found < limit {
                    page.note(format_args!(
                        "board {number}: the budget ran out; raise --max-steps or --time-limit"
                    ));
                }
            }
            Err(error) => {
                page.line("invalid");
                page.reject(error);
            }
        }
    }
    Ok(page)
}
