//! `kempe compare`: several algorithms on the same boards or graphs.

mod table;

use std::ffi::OsString;
use std::time::{Duration, Instant};

use clap::Args;
use rayon::prelude::*;

use super::instances::{InstanceOptions, Source};
use super::options::{BudgetOptions, Format, ThreadsOption, algorithm_parser};
use super::{Exit, Failure, output, progress};
use crate::formats::ReadError;
use crate::formats::graphs::GraphFile;
use crate::solve::{Algorithm, Budget, Outcome, Reason, Solver};
use table::Table;

const EXAMPLES: &str = "\
Examples:
  kempe compare boards.txt                           the three teaching searches
  kempe compare boards.txt -a fc-mcv,fish,exact --format csv
  kempe compare boards.txt --max-steps 100000000     a larger budget for each run
  kempe compare queen8_8.col le450_15a.col           the greedy methods
  kempe compare gnp:250:0.5 -a dsatur,tabucol,head --time-limit 2

For charts of the same, put your file in the `path` of a spec and set `each_board = true`:
  kempe specs search-comparison > mine.toml
  kempe run mine.toml";

const FOR_BOARDS: &[Algorithm] =
    &[Algorithm::Backtracking, Algorithm::ForwardChecking, Algorithm::FcMcv];
const FOR_GRAPHS: &[Algorithm] = &[
    Algorithm::WelshPowell,
    Algorithm::LargestFirst,
    Algorithm::SmallestLast,
    Algorithm::Dsatur,
    Algorithm::Rlf,
];
/// A proof for a graph may take for ever, so with no limit set it gets this long.
const PROOF_TIME: Duration = Duration::from_secs(10);
/// Problems are read until they have so many vertices and edges, and then run in parallel.
const BATCH_SIZE: usize = 200_000;

/// Run several algorithms on the same boards or graphs, with counters and times
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Files of boards or graphs, generators, or boards [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    /// The algorithms, joined by commas [default: the teaching searches, or the greedy methods for
    /// graphs]
    #[arg(short = 'a', long = "algorithm", alias = "algorithms", value_name = "A,B,…")]
    #[arg(value_delimiter = ',', value_parser = algorithm_parser())]
    algorithms: Vec<Algorithm>,
    /// How to print the results; grid and line are both tables
    #[arg(long, value_name = "F")]
    format: Option<Format>,
    #[command(flatten)]
    budget: BudgetOptions,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    instances: InstanceOptions,
}

/// A board or a graph, or why it could not be read.
struct Case<'a> {
    source: &'a Source,
    /// Its place in the source, from 1.
    number: usize,
    is_alone: bool,
    file: Result<GraphFile, ReadError>,
}

/// One algorithm on one case.
struct Trial {
    algorithm: Algorithm,
    result: Option<(Outcome, Duration)>,
    detail: Option<String>,
}

pub(super) fn run(mut arguments: Arguments) -> Result<Exit, Failure> {
    if arguments.inputs.is_empty() {
        arguments.inputs.push("-".into());
    }
    let sources = arguments.inputs.iter().map(|argument| arguments.instances.source(argument));
    let sources = sources.collect::<Result<Vec<_>, _>>()?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.count()).build()?;
    let mut table = Table::new(Format::or_default(arguments.format), &sources);
    let spinner = progress::spinner("comparing");
    spinner.enable_steady_tick(Duration::from_millis(200));

    let mut run_batch = |batch: Vec<Case>| {
        let trials: Vec<_> =
            pool.install(|| batch.par_iter().map(|c| arguments.trials(c)).collect());
        spinner.inc(batch.len() as u64);
        spinner.set_message(format!("{} done", spinner.position()));
        spinner.suspend(|| batch.iter().zip(trials).try_for_each(|(c, t)| table.add(c, &t)))
    };
    let (mut batch, mut size) = (Vec::new(), 0);
    for source in &sources {
        let mut records = (1..).zip(arguments.instances.read(source)?).peekable();
        while let Some((number, file)) = records.next() {
            let graph = file.as_ref().map(|file| file.problem.graph());
            size += 100 + graph.map_or(0, |graph| graph.vertex_count() + graph.edge_count());
            let is_alone = number == 1 && records.peek().is_none();
            batch.push(Case { source, number, is_alone, file });
            if size >= BATCH_SIZE {
                run_batch(std::mem::take(&mut batch))?;
                size = 0;
            }
        }
    }
    run_batch(batch)?;
    drop(spinner);
    Ok(table.finish()?)
}

impl Arguments {
    fn trials(&self, case: &Case) -> Vec<Trial> {
        let algorithms = match (&self.algorithms[..], case.source.holds_graphs()) {
            ([], false) => FOR_BOARDS,
            ([], true) => FOR_GRAPHS,
            (chosen, _) => chosen,
        };
        let trial = |&algorithm: &Algorithm| match &case.file {
            Ok(file) => self.trial(algorithm, file),
            Err(error) => Trial { algorithm, result: None, detail: Some(error.brief()) },
        };
        algorithms.par_iter().map(trial).collect()
    }

    fn trial(&self, algorithm: Algorithm, file: &GraphFile) -> Trial {
        let mut budget: Budget = self.budget.budget();
        let proves = matches!(algorithm, Algorithm::Exact | Algorithm::Sat);
        if proves && file.layout().is_none() && budget.max_steps.is_none() {
            budget.time_limit.get_or_insert(PROOF_TIME);
        }
        let solver = Solver::new(algorithm).seed(self.instances.seed.seed).budget(budget);
        let start = Instant::now();
        match solver.solve(&file.problem) {
            Ok(outcome) => {
                let (time, detail) = (start.elapsed(), detail(&outcome, file));
                Trial { algorithm, result: Some((outcome, time)), detail }
            }
            Err(error) => {
                output::error(format_args!("{algorithm}: {error}"));
                Trial { algorithm, result: None, detail: Some(error.to_string()) }
            }
        }
    }
}

fn detail(outcome: &Outcome, file: &GraphFile) -> Option<String> {
    if file.layout().is_none() && outcome.is_optimal() {
        return Some("optimal".into());
    }
    Some(match outcome.reason? {
        Reason::StepLimit => format!("stopped after {} steps; raise --max-steps", outcome.steps),
        Reason::TimeLimit => "out of time; raise --time-limit".into(),
        reason => reason.describe(&|vertex| file.mention(vertex)),
    })
}
