//! `kempe generate`: full grids, and puzzles with one solution.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::board_input::BoardOptions;
use super::options::{SeedOption, ThreadsOption};
use super::pipeline::{Page, Pipeline, Printer};
use super::{Exit, Failure, output};
use crate::rng::{Random, derive_seed};
use crate::sudoku::explain::Grade;
use crate::sudoku::generate::{self, Digger, Order};
use crate::sudoku::sample;

/// Make full grids, or puzzles with exactly one solution
///
/// Prints one board a line. A puzzle is a random grid whose givens are taken away in a random order
/// for as long as its solution stays the only one. Each board depends only on the seed and on its
/// place in the output.
#[derive(Args)]
#[command(after_help = "\
Examples:
  kempe generate                             one minimal 9×9 puzzle
  kempe generate -n 100 --givens 30 --seed 7
  kempe generate --grade subsets             needs pairs, triples or quads
  kempe generate -n 1000 --full              uniformly random grids
  kempe generate --size 6 --variant diagonal")]
pub(super) struct Arguments {
    /// Number of boards
    #[arg(short = 'n', long = "number", value_name = "N", default_value_t = 1)]
    number: u64,
    /// Full grids: uniform for standard 4×4, 6×6 and 9×9, and only roughly so for others
    #[arg(long, group = "kind")]
    full: bool,
    /// Puzzles that need every one of their givens [default]
    #[arg(long, group = "kind")]
    minimal: bool,
    /// Puzzles with exactly K givens
    #[arg(long, value_name = "K", group = "kind")]
    givens: Option<usize>,
    /// Puzzles that `explain` gives this grade; minimal only if that is asked for too
    #[arg(long, value_name = "G", conflicts_with = "full", value_parser = grade_parser())]
    grade: Option<Grade>,
    /// Keep a given if so many steps do not show that it can go [default: enough up to 16×16]
    #[arg(long, value_name = "N", conflicts_with = "full")]
    max_steps: Option<u64>,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    boards: BoardOptions,
}

fn grade_parser() -> impl TypedValueParser<Value = Grade> {
    let named = |name: String| Grade::ALL.into_iter().find(|grade| grade.name() == name);
    PossibleValuesParser::new(Grade::ALL.map(Grade::name))
        .try_map(move |name| named(name).ok_or("no such grade"))
}

/// A batch of boards.
#[derive(Default)]
struct Made {
    page: Page,
    /// How many should be minimal, but kept a given for want of steps.
    unproved: usize,
}

pub(super) fn run(arguments: Arguments) -> Result<Exit, Failure> {
    let digger = Digger::new(&arguments.boards.layout()?, arguments.max_steps);
    let seeds = (0..arguments.number).map(|index| derive_seed(arguments.seed.seed, &[index]));
    let (total, threads) = (Some(arguments.number), arguments.threads.count());
    let mut printer = Printer::new();
    let mut unproved = 0;
    Pipeline { label: "Generating", total, threads }.run(
        seeds,
        |seeds| arguments.make(&digger, &seeds),
        |made| {
            unproved += made.unproved;
            printer.print(&made.page)
        },
    );
    if unproved > 0 {
        output::warning(format_args!(
            "every puzzle has one solution, but {unproved} of {} may not be minimal; a higher \
             --max-steps takes more givens away",
            arguments.number
        ));
    }
    Ok(printer.exit)
}

impl Arguments {
    fn make(&self, digger: &Digger, seeds: &[u64]) -> Result<Made, Failure> {
        let mut made = Made::default();
        if self.full {
            for &seed in seeds {
                made.page
                    .board(sample::full_grid(digger.layout(), &mut Random::new(seed))?.cells());
            }
        } else if let Some(grade) = self.grade {
            let order = Order { grade, minimal: self.minimal, givens: self.givens };
            for &seed in seeds {
                let dug = order.fill(digger, seed)?;
                made.page.board(dug.puzzle.cells());
                made.unproved += usize::from(self.minimal && dug.undecided > 0);
            }
        } else if let Some(givens) = self.givens {
            for puzzle in generate::with_givens(digger, seeds, givens)? {
                made.page.board(puzzle.cells());
            }
        } else {
            for dug in digger.dig(seeds, 0)? {
                made.page.board(dug.puzzle.cells());
                made.unproved += usize::from(dug.undecided > 0);
            }
        }
        Ok(made)
    }
}
