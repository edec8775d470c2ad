//! Rows and columns that number the others, as data frames and printed grids have them.

use super::mark::Mark;
use super::row::{Row, usual_width};
use crate::sudoku::SIZES;

/// Whether a row reads `0 1 2 …`, `1 2 3 …` or `A B C …`.
pub(super) fn counts_up(row: &Row) -> bool {
    count(&row.marks().collect::<Vec<_>>()).is_some()
}

/// Takes away a row of column labels above the grid, and a column of row labels to its left.
pub(super) fn strip(rows: &mut Vec<Row>) {
    let lines: Vec<Vec<Mark>> = rows.iter().map(|row| row.marks().collect()).collect();
    if let Some(header) = find(&lines) {
        rows.drain(..=header);
    }
    let column = |at| rows.iter().map(|row| row.mark(at)).collect();
    let columns: Vec<Vec<Mark>> = (0..usual_width(rows)).map(column).collect();
    if let Some(index) = find(&columns) {
        for row in rows {
            row.cells.drain(..row.width().min(index + 1));
        }
    }
}

/// The first line with anything on it, if it labels the lines after it.
fn find(lines: &[Vec<Mark>]) -> Option<usize> {
    let is_used = |line: &Vec<Mark>| line.iter().any(|mark| mark.is_written());
    let first = lines.iter().position(is_used)?;
    let (labels, rest) = (&lines[first], &lines[first + 1..]);
    let size = count(labels)?;
    let used = rest.iter().rposition(is_used).map_or(0, |last| last + 1);

    // A real first row may count up too. It then completes the grid, and clashes with no other.
    let clashes = |line: &Vec<Mark>| line.iter().zip(labels).any(|(a, b)| a == b && a.rank() > 0);
    let is_alone_in_letters =
        labels.contains(&Mark::Letter(b'A')) && !rest.iter().flatten().any(|mark| mark.is_letter());
    let is_foreign = labels.contains(&Mark::Number(0))
        || is_alone_in_letters && size <= 9
        || rest.iter().take(size - 1).any(clashes);
    let has_room = rest.len() >= size && !(rest.len() + 1).is_multiple_of(size);
    let spans_several_grids = size >= 2 * used && used >= *SIZES.start() && is_foreign;
    (used == size || is_foreign && has_room || spans_several_grids).then_some(first)
}

/// How many marks there are, if they count up from the start of the digits or of the letters.
fn count(line: &[Mark]) -> Option<usize> {
    let marks: Vec<Mark> = line.iter().copied().filter(|mark| mark.is_written()).collect();
    let follows = |a: &Mark, b: &Mark| match (*a, *b) {
        (Mark::Number(a), Mark::Number(b)) => a + 1 == b,
        // Printed grids often skip the letter I.
        (Mark::Letter(a), Mark::Letter(b)) => a + 1 == b || (a, b) == (b'H', b'J'),
        _ => false,
    };
    let starts = matches!(marks.first()?, Mark::Number(0 | 1) | Mark::Letter(b'A'));
    (starts && marks.len() >= *SIZES.start() && marks.is_sorted_by(follows)).then_some(marks.len())
}
