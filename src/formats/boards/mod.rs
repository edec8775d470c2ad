//! Boards from text, and back.

pub(crate) mod write;

use super::{Input, Lines, ReadError};
use crate::sudoku::{Layout, Puzzle, Rules};

/// What the user knows of an input. What is left open is read from the input itself.
#[derive(Clone, Debug, Default)]
pub(crate) struct ReadOptions {
    pub rules: Rules,
    pub size: Option<usize>,
}

/// The boards of an input, in order. A record that cannot be read is an error in its place.
pub(crate) struct BoardReader {
    lines: Lines,
    rules: Rules,
    layout: Option<Layout>,
}

impl BoardReader {
    pub fn open(input: &Input, options: &ReadOptions) -> Result<Self, ReadError> {
        Ok(Self { lines: input.lines()?, rules: options.rules.clone(), layout: None })
    }

    fn read(&mut self) -> Result<Option<Puzzle>, ReadError> {
        let (mut cells, mut width) = (Vec::new(), 0);
        while let Some(line) = self.lines.next_line()? {
            let text =
                line.text.split(['#', ':']).next().unwrap_or("").replace(['|', '+', '-'], " ");
            let numbers = text.split_whitespace().count() > 9;
            let before = cells.len();
            if numbers {
                cells.extend(text.split_whitespace().map(|word| word.parse().unwrap_or(0)));
            } else {
                let symbols = text.chars().filter(|c| !c.is_whitespace());
                cells.extend(symbols.map(|c| c.to_digit(36).unwrap_or(0) as u8));
            }
            width = width.max(cells.len() - before);
            if width > 0 && (width > 64 || cells.len() >= width * width) {
                let size = cells.len().isqrt();
                if self.layout.as_ref().is_none_or(|layout| layout.size() != size) {
                    self.layout = Some(Layout::new(size, &self.rules).map_err(|e| line.error(e))?);
                }
                let puzzle = self.layout.as_ref().map(|layout| Puzzle::new(layout, cells));
                return puzzle.transpose().map_err(|error| line.error(error));
            }
        }
        Ok(None)
    }
}

impl Iterator for BoardReader {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
