//! A batch of records, with the boards set apart so that they can be solved together.

use crate::formats::ReadError;
use crate::sudoku::Puzzle;

/// A board or a fault, and its place in the input, counted from 1.
pub(in crate::cli) type Record = (Result<Puzzle, ReadError>, u64);

pub(in crate::cli) struct BoardBatch {
    first_number: u64,
    pub puzzles: Vec<Puzzle>,
    faults: Vec<Option<ReadError>>,
}

impl BoardBatch {
    /// `batch` must be numbered without gaps.
    pub fn new(batch: Vec<Record>) -> Self {
        let first_number = batch.first().map_or(1, |&(_, number)| number);
        let mut puzzles = Vec::with_capacity(batch.len());
        let sort = |(record, _): Record| record.map(|puzzle| puzzles.push(puzzle)).err();
        let faults = batch.into_iter().map(sort).collect();
        Self { first_number, puzzles, faults }
    }

    /// Each record's number, with its fault or else its board and that board's answer.
    pub fn with<'a, A>(
        &'a self,
        answers: &'a [A],
    ) -> impl Iterator<Item = (u64, Result<(&'a Puzzle, &'a A), &'a ReadError>)> {
        let mut answered = self.puzzles.iter().zip(answers);
        let records = self.faults.iter().map(move |fault| match fault {
            Some(error) => Err(error),
            None => Ok(answered.next().expect("each board has an answer")),
        });
        (self.first_number..).zip(records)
    }
}
