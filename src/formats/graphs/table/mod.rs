//! A text file as rows of cells, whatever parts them. It is held whole, since what the first row
//! means often shows only in the rest.

mod cell;
mod separator;

use std::borrow::Cow;
use std::fmt::Display;

pub(super) use cell::{number, plain_word, whole_number};
pub(super) use separator::Separator;
use separator::UNCLOSED;

use crate::formats::{Input, ReadError};

const MAX_BYTES: usize = 1 << 31;
const MAX_LINES_IN_CELL: u64 = 20;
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
    /// Such lines above all rows, with their first word. They are in doubt only if that recurs.
    opening_comments: Vec<(u64, String)>,
    /// A row with an open quote, and the line that it starts on.
    unfinished: Option<(u64, String)>,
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
        let (mut start, mut telling) = (Vec::new(), 0);
        while telling < SAMPLE && start.len() < SAMPLE * SAMPLE {
            let Some(line) = lines.next_line()? else { break };
            telling += usize::from(shows_separator(line.text));
            start.push(line.text.to_owned());
        }
        let mut table = Self::for_lines(input, &start);
        (1..).zip(&start).try_for_each(|(number, text)| table.push_line(number, text))?;
        while let Some(line) = lines.next_line()? {
            table.push_line(line.number, line.text)?;
        }
        match table.unfinished.take() {
            Some((number, text)) => Err(input.error(UNCLOSED).on_line(number, &text)),
            None => Ok(table),
        }
    }

    /// The table of those `lines` that can be read, to judge an input by its start.
    pub fn skim(lines: &[String]) -> Self {
        let mut table = Self::for_lines(&Input::memory("", ""), lines);
        for (number, line) in (1..).zip(lines) {
            let _ = table.push_row(number, line);
        }
        table
    }

    fn for_lines(input: &Input, lines: &[String]) -> Self {
        let sample = lines.iter().map(String::as_str).filter(|line| shows_separator(line));
        Self {
            input: input.clone(),
            separator: Separator::guess(&sample.take(SAMPLE).collect::<Vec<_>>()),
            text: String::new(),
            bounds: vec![0],
            rows: Vec::new(),
            margin: usize::MAX,
            doubtful_comment: None,
            opening_comments: Vec::new(),
            unfinished: None,
        }
    }

    /// A line that leaves a quote open waits for the next.
    #[inline]
    fn push_line(&mut self, number: u64, line: &str) -> Result<(), ReadError> {
        let (first, text) = match self.unfinished.take() {
            Some((first, text)) => (first, Cow::from(text + " " + line)),
            None => (number, line.into()),
        };
        match self.push_row(first, &text) {
            Err(UNCLOSED) if number - first < MAX_LINES_IN_CELL => {
                self.unfinished = Some((first, text.into_owned()));
                Ok(())
            }
            result => result.map_err(|cause| self.input.error(cause).on_line(first, &text)),
        }
    }

    #[inline]
    fn push_row(&mut self, number: u64, line: &str) -> Result<(), &'static str> {
        if is_comment(line) {
            let might_be_row = self.separator.might_part_names(line);
            if might_be_row && !self.rows.is_empty() {
                self.doubtful_comment.get_or_insert(number);
            } else if might_be_row && self.opening_comments.len() < SAMPLE {
                let word = line.trim_start().split([',', ';', '\t', '|']).next().unwrap_or(line);
                self.opening_comments.push((number, word.into()));
            }
            return Ok(());
        }
        if self.text.len() + 4 * self.bounds.len() + 8 * self.rows.len() > MAX_BYTES {
            return Err("the table takes more than the limit of 2 GiB");
        }
        let (first, start) = (self.bounds.len() - 1, self.text.len());
        let result = self.separator.split(line, |cell| {
            self.text.push_str(cell);
            self.bounds.push(self.text.len() as u32);
        });
        match self.bounds[first + 1..].iter().position(|&end| end as usize > start) {
            Some(blanks) if result.is_ok() => {
                self.margin = self.margin.min(blanks);
                self.rows.push((first as u32, number as u32));
            }
            _ => {
                self.bounds.truncate(first + 1);
                self.text.truncate(start);
            }
        }
        result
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
        let recurring = self.opening_comments.iter().find(|(_, word)| self.text.contains(word));
        let line = recurring.map(|&(line, _)| line).or(self.doubtful_comment)?;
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

/// Also the `sep=;` that some programs write for Excel, a Markdown fence, and the end mark of DOS.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with(['#', '%', '\x1a'])
        || ["//", "sep=", "```"].iter().any(|mark| line.starts_with(mark))
}

fn shows_separator(line: &str) -> bool {
    !is_comment(line) && Separator::occurs_in(line)
}
