//! Bytes to text, text to boards and graphs, and back.

pub(crate) mod atomic;
pub(crate) mod boards;
mod bytes;
mod counts;
mod encoding;
mod error;
pub(crate) mod graphs;
mod input;
mod limits;
mod lines;
pub(crate) mod solutions;
mod spreadsheet;

pub(crate) use counts::{count, counted};
pub(crate) use error::{ReadError, printable};
pub(crate) use input::Input;
pub(crate) use lines::{Line, Lines};
pub(crate) use spreadsheet::{csv_line, csv_text};
