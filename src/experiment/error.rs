//! Why an experiment could not be run or read.

use std::path::PathBuf;

use super::FORMAT_VERSION;
use crate::formats::ReadError;
use crate::formats::atomic::FileError;
use crate::solve::SolveError;
use crate::sudoku::BoardError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExperimentError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Solve(#[from] SolveError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Generate(#[from] crate::sudoku::generate::GenerateError),
    #[error("{place}: {cause}")]
    Trial { place: String, cause: String },
    #[error("{} was not written by kempe and would be overwritten; choose another folder with --out", .0.display())]
    NotOurs(PathBuf),
    #[error("{} has format version {found}, and this kempe reads up to {FORMAT_VERSION}; use a newer kempe", path.display())]
    NewerFormat { path: PathBuf, found: u32 },
    #[error("{} cannot be read: {cause}", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("{0}")]
    Slurm(String),
    #[error("interrupted")]
    Interrupted,
}
