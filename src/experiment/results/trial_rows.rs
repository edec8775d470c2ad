//! `trials.csv`: a row for each trial and algorithm. There can be billions, so they are streamed.

use std::path::PathBuf;

use crate::experiment::plan::Point;
use crate::experiment::record::{RunRecord, TrialRecord, Uniqueness};
use crate::experiment::{Measure, Plan};
use crate::formats::atomic::{FileError, StagedFile};
use crate::formats::csv_line;
use crate::solve::Status;
use crate::sudoku::append_line;

/// The columns that a measure adds.
const MEASURES: [(Measure, &str); 4] = [
    (Measure::Uniqueness, "unique"),
    (Measure::SameSolution, "same"),
    (Measure::Guesses, "guesses"),
    (Measure::Colours, "colours"),
];

pub(super) struct TrialRows<'a> {
    plan: &'a Plan,
    measures: Vec<Measure>,
    file: StagedFile,
    /// The labels of the current point, as the start of a row.
    prefix: Vec<u8>,
    row: Vec<u8>,
}

impl<'a> TrialRows<'a> {
    pub fn create(plan: &'a Plan, path: PathBuf) -> Result<Self, FileError> {
        let measured = MEASURES.into_iter().filter(|&(measure, _)| plan.measures(measure));
        let (measures, measure_columns): (Vec<_>, Vec<_>) = measured.unzip();
        let common = ["trial", "algorithm", "seed", "status", "nodes", "backtracks", "steps"];
        let instance = if plan.has_boards { "puzzle" } else { "graph_seed" };
        let mut file = StagedFile::create(path)?;
        file.write(&csv_line(
            [&plan.columns, &common[..], &measure_columns, &[instance]].concat(),
        ))?;
        Ok(Self { plan, measures, file, prefix: Vec::new(), row: Vec::new() })
    }

    pub fn start_point(&mut self, point: &Point) {
        self.prefix.clear();
        if !point.labels.is_empty() {
            self.prefix = csv_line(&point.labels);
            self.prefix.pop();
            self.prefix.push(b',');
        }
    }

    pub fn add(
        &mut self,
        point: &Point,
        trial: u64,
        record: &TrialRecord,
    ) -> Result<(), FileError> {
        let row = &mut self.row;
        row.clear();
        for (&algorithm, run) in self.plan.spec.algorithms.iter().zip(&record.runs) {
            row.extend_from_slice(&self.prefix);
            put_number(row, trial + 1);
            put(row, algorithm.name());
            put_number(row, point.run_seed(trial, algorithm));
            put(row, run.status.name());
            for counter in [run.nodes, run.backtracks, run.steps] {
                put_number(row, counter);
            }
            for &measure in &self.measures {
                put_measure(row, measure, record, run);
            }
            if self.plan.has_boards {
                append_line(&record.board, row);
            } else {
                put_number(row, point.instance_seed(trial));
                row.pop();
            }
            row.push(b'\n');
        }
        self.file.write(row)
    }

    pub fn finish(self) -> StagedFile {
        self.file
    }
}

fn put_measure(row: &mut Vec<u8>, measure: Measure, record: &TrialRecord, run: &RunRecord) {
    let truth = |holds| if holds { "true" } else { "false" };
    match measure {
        Measure::Uniqueness if record.uniqueness == Uniqueness::Undecided => put(row, ""),
        Measure::Uniqueness => put(row, truth(record.uniqueness == Uniqueness::Yes)),
        Measure::SameSolution => put(row, truth(run.same_solution)),
        Measure::Guesses => put_number(row, run.guesses),
        Measure::Colours if run.status == Status::Solved => put_number(row, run.colours),
        Measure::Colours => put(row, ""),
    }
}

#[inline]
fn put(row: &mut Vec<u8>, cell: &str) {
    row.extend_from_slice(cell.as_bytes());
    row.push(b',');
}

#[inline]
fn put_number(row: &mut Vec<u8>, number: u64) {
    put(row, itoa::Buffer::new().format(number));
}
