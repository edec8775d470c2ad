//! Bytes to text, text to boards and graphs, and back.

pub(crate) mod boards;
mod bytes;
mod encoding;
mod error;
pub(crate) mod graphs;
mod input;
mod limits;
mod lines;
mod plural;
pub(crate) mod solutions;
mod spreadsheet;

pub(crate) use error::{ReadError, printable};
pub(crate) use input::Input;
pub(crate) use lines::{Line, Lines};
pub(crate) use plural::counted;
pub(crate) use spreadsheet::csv_text;

pub(crate) mod atomic;
