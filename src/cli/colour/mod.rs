//! `kempe colour`: any graph, with as few colours as can be found.

mod print;

use std::ffi::OsString;
use std::io::Write;
use std::time::{Duration, Instant};

use clap::Args;

use super::graph_input::GraphOptions;
use super::options::{BudgetOptions, Format, SeedOption, algorithm_parser};
use super::{Exit, Failure, interrupt, output, progress};
use crate::graph::clique;
use crate::problem::{Colour, Problem};
use crate::solve::{Algorithm, Outcome, SolveError, Solver, Step};
use print::Record;

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);

/// An algorithm that proves no bound gets one from a clique, where that takes about a millisecond.
const QUICK_CLIQUE_EDGES: usize = 50_000;
const QUICK_CLIQUE_STEPS: u64 = 1_000_000;

/// Colour a graph with as few colours as possible, or with at most K
///
/// The search ends when its colouring is proved optimal, or after 10 seconds unless another limit is
/// given. On a limit or Ctrl-C it prints the best colouring so far, and a lower bound.
///
/// With givens or lists, "colours" is the highest colour used, and the bound is on that.
#[derive(Args)]
#[command(after_help = "\
Examples:
  kempe colour queen:8                           a generated graph, solved and proved
  kempe colour DSJC500.5.col --time-limit 60
  kempe colour exams.csv -k 12 --format csv      12 colours, and a row for each named vertex
  kempe colour map.col --precolour fixed.txt     lines of a vertex and its colour
  kempe colour big.mtx -a dsatur > answer.txt    one greedy pass
  kempe colour map.col -a head --max-steps 1000000 --seed 7    the same on every machine")]
pub(super) struct Arguments {
    /// A graph file, - for standard input, or a generator such as gnp:100:0.5
    #[arg(value_name = "GRAPH")]
    graph: OsString,
    /// The algorithm
    #[arg(short, long, value_name = "NAME", default_value = "exact")]
    #[arg(value_parser = algorithm_parser())]
    algorithm: Algorithm,
    /// A table, the colours on one line, a row for each vertex, or one object
    #[arg(long, value_name = "F")]
    format: Option<Format>,
    /// Print each better bound with its time on standard error
    #[arg(long)]
    log: bool,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    budget: BudgetOptions,
    #[command(flatten)]
    graphs: GraphOptions,
}

pub(super) fn run(arguments: Arguments) -> Result<Exit, Failure> {
    let (algorithm, seed) = (arguments.algorithm, arguments.seed.seed);
    let file = arguments.graphs.read(&arguments.graph, seed)?;
    let mut budget = arguments.budget.budget().stop_on(interrupt::flag());
    if budget.max_steps.is_none() {
        budget.time_limit.get_or_insert(DEFAULT_TIME_LIMIT);
    }

    let start = Instant::now();
    let solver = Solver::new(algorithm).seed(seed).budget(budget);
    let mut outcome = solve_with_progress(&solver, &file.problem, arguments.log)?;
    let seconds = start.elapsed().as_secs_f64();
    let graph = file.problem.graph();
    if !outcome.is_optimal() && graph.edge_count() <= QUICK_CLIQUE_EDGES {
        let size = clique::largest(graph, QUICK_CLIQUE_STEPS).vertices.len();
        outcome.lower_bound = outcome.lower_bound.max(size as Colour);
    }

    let mut out = output::stdout();
    let record = Record::new(&file, &solver, &outcome, seconds);
    record.write(Format::or_default(arguments.format), &mut out)?;
    out.flush()?;
    Ok(outcome.status.into())
}

fn solve_with_progress(
    solver: &Solver,
    problem: &Problem,
    log: bool,
) -> Result<Outcome, SolveError> {
    let spinner = progress::spinner(solver.algorithm.name());
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    let (mut upper, mut lower) = (0, 0);
    solver.solve_observed(problem, &mut |step| {
        match step {
            Step::UpperBound { colours } => upper = colours,
            Step::LowerBound { colours } => lower = colours,
            _ => return,
        }
        if upper == 0 {
            return;
        }
        let standing = format!("{upper} colours, lower bound {lower}");
        if log {
            let seconds = spinner.elapsed().as_secs_f64();
            spinner.suspend(|| output::note(format_args!("{seconds:.3} s: {standing}")));
        }
        spinner.set_message(standing);
    })
}
