//! Jigsaw region maps: a label for each cell, written like a board.

use super::assemble::Assembler;
use super::mark::Mark;
use super::source::{Event, Source};
use super::{ReadOptions, Rules, Variant};
use crate::formats::{Input, ReadError};
use crate::sudoku::Layout;

/// The map that is the whole of `input`, for [`Rules::regions`].
pub(crate) fn read_regions(input: &Input) -> Result<Vec<u32>, ReadError> {
    let options =
        ReadOptions { rules: Rules::default().variant(Variant::Latin), ..Default::default() };
    let mut source = Source::open(input, &options)?;
    let mut assembler = Assembler::new(&options);
    // A map may follow its board, so the last of two is taken.
    while assembler.found.len() <= 2 {
        match source.next()? {
            Event::Passage(passage) => assembler.push(passage),
            Event::Break => assembler.finish(),
            Event::Fault(error) => return Err(error),
            Event::End => break,
        }
    }
    assembler.finish();
    let map = match assembler.found.len() {
        1 | 2 => assembler.found.pop_back(),
        _ => None,
    };
    let map = map.ok_or_else(|| input.error("this file should hold one region map"))??;
    if let Some(cell) = map.marks().position(|mark| !is_label(mark)) {
        return Err(map.error_at(cell, |_| "a region map needs a number or a letter here".into()));
    }
    let labels = labels(map.marks());
    let rules = Rules::default().regions(labels.clone());
    Layout::new(labels.len().isqrt(), &rules).map_err(|error| map.error(error))?;
    Ok(labels)
}

/// Whether these cells form patches of about one row's worth each, which no board's cells do.
pub(super) fn looks_like_map(marks: &[Mark]) -> bool {
    let size = marks.len().isqrt();
    if size * size != marks.len() || !marks.iter().all(|&mark| is_label(mark)) {
        return false;
    }
    let across = marks.chunks(size.max(1)).flat_map(|row| row.iter().zip(&row[1..]));
    let alike = across.chain(marks.iter().zip(&marks[size..])).filter(|(a, b)| a == b).count();
    let mut sorted = marks.to_vec();
    sorted.sort_unstable();
    // A little slack lets a mistyped map be reported, where it would else pass for a board.
    let is_even = sorted.chunk_by(|a, b| a == b).all(|patch| patch.len() <= size + 2);
    is_even && alike * 3 >= 2 * (marks.len() - size)
}

pub(super) fn labels(marks: impl IntoIterator<Item = Mark>) -> Vec<u32> {
    let label = |mark| match mark {
        Mark::Number(number) => u32::from(number),
        Mark::Letter(letter) => 100 + u32::from(letter),
        _ => u32::MAX,
    };
    marks.into_iter().map(label).collect()
}

pub(super) fn is_label(mark: Mark) -> bool {
    matches!(mark, Mark::Number(_) | Mark::Letter(_))
}
