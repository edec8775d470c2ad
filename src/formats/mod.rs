//! Bytes to text, text to boards and graphs, and back.

pub(crate) mod boards;
mod bytes;
mod encoding;
mod error;
mod input;
mod limits;
mod lines;
mod spreadsheet;

pub(crate) use error::{ReadError, printable};
pub(crate) use input::Input;
pub(crate) use lines::{Line, Lines};
pub(crate) use spreadsheet::csv_text;

pub(crate) mod atomic;
