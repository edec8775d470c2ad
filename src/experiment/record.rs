//! What one trial found, and its bytes in a part. `docs/stored-format.md` describes them.

use crate::solve::Status;

/// A status is stored as its place here.
pub(super) const STATUSES: [Status; 4] =
    [Status::Solved, Status::Stuck, Status::Unsolvable, Status::Limit];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Uniqueness {
    #[default]
    NotMeasured = 0,
    No = 1,
    Yes = 2,
    /// The check ran out of steps.
    Undecided = 3,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct TrialRecord {
    pub uniqueness: Uniqueness,
    /// The cells of the board, where rows of trials are wanted.
    pub board: Vec<u8>,
    /// One for each algorithm.
    pub runs: Vec<RunRecord>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RunRecord {
    pub status: Status,
    pub same_solution: bool,
    pub optimal: bool,
    /// The budget ended the run, which may still have a colouring.
    pub stopped: bool,
    pub nodes: u64,
    pub backtracks: u64,
    pub steps: u64,
    pub guesses: u64,
    pub colours: u64,
    pub nanoseconds: u64,
}

impl RunRecord {
    pub fn status_index(&self) -> usize {
        STATUSES.iter().position(|&status| status == self.status).expect("all statuses are listed")
    }
}

impl TrialRecord {
    /// Appends the record. Its first byte is the uniqueness, which may be filled in afterwards.
    pub fn encode(&self, bytes: &mut Vec<u8>) {
        bytes.push(self.uniqueness as u8);
        put(bytes, self.board.len() as u64);
        bytes.extend_from_slice(&self.board);
        for run in &self.runs {
            let flags = u8::from(run.same_solution) << 2
                | u8::from(run.optimal) << 3
                | u8::from(run.stopped) << 4;
            bytes.push(run.status_index() as u8 | flags);
            for number in [run.nodes, run.backtracks, run.steps, run.guesses, run.colours] {
                put(bytes, number);
            }
            put(bytes, run.nanoseconds);
        }
    }

    /// Takes the next record off the front of `bytes`. `None` if they end too soon.
    pub fn decode(&mut self, bytes: &mut &[u8], algorithms: usize) -> Option<()> {
        use Uniqueness::{No, NotMeasured, Undecided, Yes};
        self.uniqueness = *[NotMeasured, No, Yes, Undecided].get(take(bytes)? as usize)?;
        let cells = take(bytes)? as usize;
        bytes.split_off(..cells)?.clone_into(&mut self.board);
        self.runs.clear();
        for _ in 0..algorithms {
            let flags = take(bytes)?;
            self.runs.push(RunRecord {
                status: STATUSES[flags as usize & 3],
                same_solution: flags & 4 != 0,
                optimal: flags & 8 != 0,
                stopped: flags & 16 != 0,
                nodes: take(bytes)?,
                backtracks: take(bytes)?,
                steps: take(bytes)?,
                guesses: take(bytes)?,
                colours: take(bytes)?,
                nanoseconds: take(bytes)?,
            });
        }
        Some(())
    }
}

/// Unsigned LEB128: seven bits a byte, lowest first, the top bit set in all but the last.
#[inline]
fn put(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

#[inline]
fn take(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for shift in (0..64).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_reads_back_and_a_cut_one_does_not() {
        let run = RunRecord {
            status: Status::Limit,
            same_solution: true,
            optimal: false,
            stopped: true,
            nodes: u64::MAX,
            backtracks: 128,
            steps: 127,
            guesses: 0,
            colours: 9,
            nanoseconds: 1 << 40,
        };
        let runs = vec![run, RunRecord { status: Status::Solved, optimal: true, ..run }];
        let record = TrialRecord { uniqueness: Uniqueness::Yes, board: vec![0, 4, 2], runs };
        let mut bytes = Vec::new();
        record.encode(&mut bytes);

        let (mut read, mut rest) = (TrialRecord::default(), bytes.as_slice());
        assert_eq!(read.decode(&mut rest, 2), Some(()));
        assert_eq!((&read, rest.len()), (&record, 0));
        assert!((0..bytes.len()).all(|cut| read.decode(&mut &bytes[..cut], 2).is_none()));
    }
}
