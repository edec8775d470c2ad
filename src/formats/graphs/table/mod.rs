//! A text file as rows of cells, whatever parts them. It is held whole, since what the first row
//! means often shows only in the rest.

mod separator;

use std::fmt::Display;

pub(super) use separator::Separator;

use crate::formats::{Input, ReadError};
use crate::graph::MAX_EDGES;

const MAX_TEXT_BYTES: usize = 1 << 31;
/// Room for the colours of the largest graph on one line.
pub(super) const MAX_LINE_BYTES: usize = 1 << 27;
/// So many lines of several cells decide the separator.
const SAMPLE: usize = 200;

pub(super) struct Table {
    input: Input,
    pub separator: Separator,
    /// Cell `i` is `text[bounds[i]..bounds[i + 1]]`.
    text: String,
    bounds: Vec<u32>,
    /// The first cell and the line number of each row.
    rows: Vec<(u32, u32)>,
    /// Columns on the left that are empty in every row.
    margin: usize,
    /// The first line skipped as a comment that might be a row.
    doubtful_comment: Option<u64>,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    table: &'a Table,
    bounds: &'a [u32],
    pub line: u32,
}

impl Table {
    /// Reads every line but for comments and blank ones.
    pub fn read(input: &Input) -> Result<Self, ReadError> {
        let mut lines = input.lines()?.with_line_limit(MAX_LINE_BYTES);
        let (mut start, mut sample) = (Vec::new(), Vec::new());
        while sample.len() < SAMPLE && start.len() < SAMPLE * SAMPLE {
            let Some(line) = lines.next_line()? else { break };
            if !is_comment(line.text) && Separator::occurs_in(line.text) {
                sample.push(start.len());
            }
            start.push(line.text.to_owned());
        }
        let sample: Vec<&str> = sample.iter().map(|&index| start[index].as_str()).collect();
        let mut table = Self {
            input: input.clone(),
            separator: Separator::guess(&sample),
            text: String::new(),
            bounds: vec![0],
            rows: Vec::new(),
            margin: usize::MAX,
            doubtful_comment: None,
        };
        (1..).zip(&start).try_for_each(|(number, text)| table.push(number, text))?;
        while let Some(line) = lines.next_line()? {
            table.push(line.number, line.text)?;
        }
        Ok(table)
    }

    fn push(&mut self, number: u64, line: &str) -> Result<(), ReadError> {
        let fault = |cause: &str| self.input.error(cause).on_line(number, line);
        if is_comment(line) {
            if !self.rows.is_empty() && self.separator.might_part_names(line) {
                self.doubtful_comment.get_or_insert(number);
            }
            return Ok(());
        }
        if self.text.len() + self.bounds.len() > MAX_TEXT_BYTES || self.rows.len() > MAX_EDGES {
            return Err(fault(&format!(
                "the table is over the limit of 2 GiB or {MAX_EDGES} rows"
            )));
        }
        let (first, start) = (self.bounds.len() - 1, self.text.len());
        let keep = |cell: &str| {
            self.text.push_str(cell);
            self.bounds.push(self.text.len() as u32);
        };
        self.separator.split(line, keep).map_err(fault)?;
        match self.bounds[first + 1..].iter().position(|&end| end as usize > start) {
            Some(blanks) => {
                self.margin = self.margin.min(blanks);
                self.rows.push((first as u32, number as u32));
            }
            None => self.bounds.truncate(first + 1),
        }
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    pub fn row(&self, index: usize) -> Row<'_> {
        let (first, line) = self.rows[index];
        let end = self.rows.get(index + 1).map_or(self.bounds.len() - 1, |next| next.0 as usize);
        Row { table: self, bounds: &self.bounds[first as usize + self.margin..=end], line }
    }

    pub fn rows_from(&self, start: usize) -> impl Iterator<Item = Row<'_>> + Clone {
        (start..self.len()).map(|index| self.row(index))
    }

    pub fn error(&self, cause: impl Display) -> ReadError {
        self.input.error(cause)
    }

    /// Frees the table, and says what may have been lost in reading it.
    pub fn into_warning(self) -> Option<String> {
        let line = self.doubtful_comment?;
        Some(format!("line {line} is taken for a comment; if it starts with a name, quote that"))
    }
}

impl<'a> Row<'a> {
    /// The number of cells, empty ones included.
    pub fn len(self) -> usize {
        self.bounds.len() - 1
    }

    /// The number of cells up to the last that is not empty.
    #[inline]
    pub fn width(self) -> usize {
        self.bounds.windows(2).rposition(|ends| ends[0] < ends[1]).map_or(0, |last| last + 1)
    }

    /// The cell in `column`, which is empty if the row is shorter.
    #[inline]
    pub fn get(self, column: usize) -> &'a str {
        match self.bounds.get(column..) {
            Some(&[start, end, ..]) => &self.table.text[start as usize..end as usize],
            _ => "",
        }
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.width()).map(move |column| self.get(column))
    }

    pub fn error(self, cause: impl Display) -> ReadError {
        let text = self.cells().collect::<Vec<_>>().join(&self.table.separator.to_string());
        self.table.error(cause).on_line(self.line.into(), &text)
    }
}

/// Also the `sep=;` that some programs write for Excel, and the end mark of DOS.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with(['#', '%', '\x1a']) || line.starts_with("//") || line.starts_with("sep=")
}

/// A whole number, also as a data frame or NumPy writes it: `5.0`, `5.000e+00`. `007` is a name.
#[inline]
pub(super) fn whole_number(cell: &str) -> Option<u32> {
    if !matches!(cell.as_bytes(), [b'1'..=b'9', ..] | [b'0'] | [b'0', b'.', ..]) {
        return None;
    }
    cell.parse().ok().or_else(|| {
        let value = cell.parse::<f64>().ok().filter(|_| cell.contains('.'))?;
        (f64::from(value as u32) == value).then_some(value as u32)
    })
}

/// Any number, with a decimal point or a decimal comma.
pub(super) fn number(cell: &str) -> Option<f64> {
    let value = cell.parse::<f64>().or_else(|_| cell.replacen(',', ".", 1).parse());
    value.ok().filter(|value| value.is_finite())
}

/// The cell in lower case, with only its letters and digits.
pub(super) fn plain_word(cell: &str) -> String {
    cell.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
