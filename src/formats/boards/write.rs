//! Boards as text. No form ends in a line end, and each reads back as the same cells.

use crate::sudoku::Puzzle;

/// One line: a character a cell up to 35×35, and numbers apart by spaces above that.
pub(crate) fn line(puzzle: &Puzzle) -> String {
    puzzle.to_string()
}

/// One line of numbers apart by spaces, 0 for a blank.
pub(crate) fn numbers(puzzle: &Puzzle) -> String {
    puzzle.cells().iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

/// A line of numbers apart by commas for each row.
pub(crate) fn csv(puzzle: &Puzzle) -> String {
    let row = |cells: &[u8]| cells.iter().map(|&c| number(c)).collect::<Vec<_>>().join(",");
    puzzle.cells().chunks(puzzle.layout().size()).map(row).collect::<Vec<_>>().join("\n")
}

/// Rows of aligned numbers, with a frame around each box.
pub(crate) fn grid(puzzle: &Puzzle) -> String {
    let size = puzzle.layout().size();
    let (box_height, box_width) = puzzle.layout().boxes().unwrap_or((size, size));
    let digits = size.to_string().len();
    let rule =
        format!("+{}", "-".repeat(box_width * (digits + 1) + 1)).repeat(size / box_width) + "+";

    let mut text = rule.clone();
    for band in puzzle.cells().chunks(size * box_height) {
        for row in band.chunks(size) {
            text += "\n|";
            for part in row.chunks(box_width) {
                text.extend(part.iter().map(|&cell| format!(" {:>digits$}", number(cell))));
                text += " |";
            }
        }
        text.extend(["\n", &rule]);
    }
    text
}

fn number(cell: u8) -> String {
    if cell == 0 { ".".into() } else { cell.to_string() }
}
