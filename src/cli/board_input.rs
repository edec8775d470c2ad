//! The options that say what boards look like, and the reading of boards under them.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Failure, output};
use crate::formats::boards::{BoardReader, ReadOptions};
use crate::formats::{Input, ReadError};
use crate::sudoku::{Layout, Puzzle, Rules, Variant};

#[derive(Args)]
pub(super) struct BoardOptions {
    /// Cells in a row, from 4 to 64 [default: as the input shows, or else 9]
    #[arg(long, value_name = "S", help_heading = "Boards")]
    pub size: Option<usize>,
    /// Rows and columns of a box, such as 2x3 [default: the squarest, no higher than wide]
    #[arg(long = "box", value_name = "RxC", value_parser = box_shape, help_heading = "Boards")]
    box_shape: Option<(usize, usize)>,
    /// Other rules; join several by commas
    #[arg(long, value_name = "NAME", value_delimiter = ',', help_heading = "Boards")]
    #[arg(value_parser = variant_parser())]
    variant: Vec<Variant>,
}

impl BoardOptions {
    pub fn read_options(&self) -> Result<ReadOptions, Failure> {
        let mut rules = self.variant.iter().copied().fold(Rules::default(), Rules::variant);
        if let Some((rows, columns)) = self.box_shape {
            rules = rules.boxes(rows, columns);
        }
        let size = self.size.or(self.box_shape.map(|(rows, columns)| rows * columns));
        Ok(ReadOptions { rules, size })
    }

    /// The layout that the options give on their own, for commands that read no board.
    pub fn layout(&self) -> Result<Layout, Failure> {
        let options = self.read_options()?;
        Ok(Layout::new(options.size.unwrap_or(9), &options.rules)?)
    }

    /// The boards of all `arguments` in order, or of standard input if there are none.
    /// A missing file fails at once, before any work is done on the others.
    pub fn read(&self, arguments: &[OsString]) -> Result<Boards, Failure> {
        let mut inputs: Vec<_> = arguments.iter().map(|text| Input::from_argument(text)).collect();
        if inputs.is_empty() {
            inputs.push(Input::standard_input());
        }
        inputs.iter().try_for_each(Input::check_exists)?;
        let options = self.read_options()?;
        if inputs.iter().any(Input::is_standard_input) && io::stdin().is_terminal() {
            output::note("Type or paste boards, and end with Ctrl-D.");
        }
        Ok(Boards { inputs: inputs.into_iter(), options, reader: None })
    }
}

/// The boards of several inputs, each opened when its turn comes.
pub(super) struct Boards {
    inputs: std::vec::IntoIter<Input>,
    options: ReadOptions,
    reader: Option<BoardReader>,
}

impl Iterator for Boards {
    type Item = Result<Puzzle, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(record) = self.reader.as_mut().and_then(Iterator::next) {
                return Some(record);
            }
            self.reader = None;
            match BoardReader::open(&self.inputs.next()?, &self.options) {
                Ok(reader) => self.reader = Some(reader),
                Err(error) => return Some(Err(error)),
            }
        }
    }
}

fn box_shape(text: &str) -> Result<(usize, usize), &'static str> {
    let side = |text: &str| text.trim().parse::<u8>().ok().map(usize::from);
    let sides = text.split_once(['x', 'X', '×']).and_then(|(r, c)| side(r).zip(side(c)));
    sides.ok_or("expected rows and columns, such as 2x3")
}

fn variant_parser() -> impl TypedValueParser<Value = Variant> {
    let names = Variant::ALL.iter().map(|variant| variant.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}
