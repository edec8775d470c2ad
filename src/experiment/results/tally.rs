//! Sums up the trials of one point as rows of `summary.csv` and `timings.csv`.

use super::Table;
use crate::experiment::plan::Point;
use crate::experiment::record::{STATUSES, TrialRecord, Uniqueness};
use crate::experiment::{Measure, Plan};
use crate::solve::Status;
use crate::stats::{Histogram, Rate};

const QUANTILES: [(&str, u64); 5] =
    [("min", 0), ("p10", 10), ("median", 50), ("p90", 90), ("max", 100)];

pub(super) struct Tally<'a> {
    plan: &'a Plan,
    unique: u64,
    undecided: u64,
    runs: Vec<RunTally>,
}

/// Effort counts every run, also those that failed or met the budget. Colours count solved runs.
#[derive(Clone, Default)]
struct RunTally {
    statuses: [u64; STATUSES.len()],
    same_solution: u64,
    optimal: u64,
    stopped: u64,
    nodes: Histogram,
    backtracks: Histogram,
    steps: Histogram,
    guesses: Histogram,
    colours: Histogram,
    nanoseconds: Histogram,
    total_nanoseconds: u128,
}

#[derive(Clone)]
struct Cells(Vec<(String, String)>);

impl<'a> Tally<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let runs = vec![RunTally::default(); plan.spec.algorithms.len()];
        Self { plan, unique: 0, undecided: 0, runs }
    }

    pub fn add(&mut self, record: &TrialRecord) {
        self.unique += u64::from(record.uniqueness == Uniqueness::Yes);
        self.undecided += u64::from(record.uniqueness == Uniqueness::Undecided);
        for (tally, run) in self.runs.iter_mut().zip(&record.runs) {
            tally.statuses[run.status_index()] += 1;
            tally.same_solution += u64::from(run.same_solution);
            tally.optimal += u64::from(run.optimal);
            tally.stopped += u64::from(run.stopped);
            tally.nodes.add(run.nodes);
            tally.backtracks.add(run.backtracks);
            tally.steps.add(run.steps);
            tally.guesses.add(run.guesses);
            if run.status == Status::Solved {
                tally.colours.add(run.colours);
            }
            tally.nanoseconds.add_rounded(run.nanoseconds);
            tally.total_nanoseconds += u128::from(run.nanoseconds);
        }
    }

    pub fn write_rows(&self, point: &Point, summary: &mut Table, timings: &mut Table) {
        for (algorithm, tally) in self.plan.spec.algorithms.iter().zip(&self.runs) {
            let mut cells = Cells(Vec::new());
            for (column, label) in self.plan.columns.iter().zip(&point.labels) {
                cells.put(column, label);
            }
            cells.put("algorithm", algorithm);
            cells.put("trials", point.trials);
            timings.push(tally.times(cells.clone(), point.trials).0);
            summary.push(self.findings(cells, tally, point.trials).0);
        }
    }

    fn findings(&self, mut cells: Cells, tally: &RunTally, trials: u64) -> Cells {
        cells.put_rate("success", tally.statuses[0], trials);
        if self.plan.measures(Measure::Uniqueness) {
            cells.put_rate("unique", self.unique, trials);
            cells.put("unique_undecided", self.undecided);
        }
        if self.plan.measures(Measure::SameSolution) {
            cells.put_rate("same", tally.same_solution, trials);
        }
        if self.plan.measures(Measure::Colours) {
            cells.put("colours", shown(tally.colours.percentile(50)));
            cells.put_spread("colours", &tally.colours);
            cells.put("optimal", tally.optimal);
        }
        for (status, count) in STATUSES.iter().zip(tally.statuses) {
            cells.put(status.name(), count);
        }
        cells.put("stopped", tally.stopped);
        cells.put_spread("nodes", &tally.nodes);
        cells.put_spread("backtracks", &tally.backtracks);
        cells.put_spread("steps", &tally.steps);
        if self.plan.measures(Measure::Guesses) {
            cells.put_spread("guesses", &tally.guesses);
        }
        cells
    }
}

impl RunTally {
    fn times(&self, mut cells: Cells, trials: u64) -> Cells {
        let seconds = |nanoseconds: f64| format!("{:.9}", nanoseconds / 1e9);
        cells.put("seconds_total", seconds(self.total_nanoseconds as f64));
        cells.put("seconds_mean", seconds(self.total_nanoseconds as f64 / trials as f64));
        for (name, percent) in QUANTILES {
            let time = self.nanoseconds.percentile(percent).map(|time| seconds(time as f64));
            cells.put(&format!("seconds_{name}"), shown(time));
        }
        cells
    }
}

impl Cells {
    fn put(&mut self, column: &str, value: impl ToString) {
        self.0.push((column.to_owned(), value.to_string()));
    }

    fn put_rate(&mut self, name: &str, hits: u64, trials: u64) {
        let Rate { value, low, high } = Rate::of(hits, trials);
        // Enough places to tell one hit from none.
        let places = 6.max(trials.ilog10() as usize + 1);
        for (part, share) in [("rate", value), ("low", low), ("high", high)] {
            self.put(&format!("{name}_{part}"), format!("{share:.places$}"));
        }
    }

    fn put_spread(&mut self, name: &str, histogram: &Histogram) {
        self.put(&format!("{name}_mean"), shown(histogram.mean().map(|mean| format!("{mean:.3}"))));
        for (part, percent) in QUANTILES {
            self.put(&format!("{name}_{part}"), shown(histogram.percentile(percent)));
        }
    }
}

fn shown(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
