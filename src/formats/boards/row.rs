//! One passage cut into cells, and what kind of line it is when seen on its own.

use super::mark::{self, Cell, Mark};
use super::passage::{Origin, Passage, Span};
use super::split;
use crate::sudoku::SIZES;

/// No row of a grid has more cells than this, labels included.
pub(super) const WIDEST_ROW: usize = *SIZES.end() + 2;

/// With margins, a grid may be this wide. Anything wider is a board with a field for each cell.
pub(super) const WIDEST_TABLE: usize = 79;

const LONGEST_ROW_BYTES: usize = 1 << 13;

/// Characters that are blanks in some files, and draw lines in others.
const DASHES: [char; 5] = ['-', '_', '*', '–', '—'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing but white space.
    Gap,
    Comment,
    /// A line of a frame.
    Rule,
    /// Words: a title, a header, or a record damaged past recognition.
    Text,
    Cells,
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub passage: Passage,
    pub kind: Kind,
    pub cells: Vec<Cell>,
    pub separator: Option<char>,
    /// Whether the cells are the fields of a table, where each has a column even if it is empty.
    pub is_tabular: bool,
    /// The bytes before any comment.
    length: usize,
}

impl Row {
    /// `separator` is the one that the file declares, if any.
    pub fn new(passage: Passage, separator: Option<char>) -> Self {
        let is_sheet = passage.origin == Origin::Sheet;
        let text = if is_sheet { &passage.text } else { split::before_comment(&passage.text) };
        // A row of a list in source code has a comma after its bracket.
        let listed = text.trim_end().strip_suffix(',').filter(|rest| rest.ends_with([']', '}']));
        let text = listed.unwrap_or(text);
        let separator =
            if is_sheet { Some('\t') } else { separator.or_else(|| split::separator(text)) };
        let fields =
            separator.map(|s| split::fields(text, s)).or_else(|| split::between_bars(text));
        let table = fields.map(|fields| split::cells(text, &fields)).filter(|row| is_table(row));
        let is_tabular = table.is_some();
        let cells = table.unwrap_or_else(|| split::words_or_characters(text, 0..text.len()));

        let kind = if text.is_empty() && !passage.text.is_empty() {
            Kind::Comment
        } else if text.trim().is_empty() && !is_tabular {
            Kind::Gap
        } else if is_rule(text, &cells, is_tabular) {
            Kind::Rule
        } else if !is_tabular && (is_prose(text, &cells) || is_numbered_names(text)) {
            Kind::Text
        } else {
            Kind::Cells
        };
        Self { length: text.len(), passage, kind, cells, separator, is_tabular }
    }

    /// Without what lies too far along to be part of a grid, so that many rows can be held.
    pub fn shortened(mut self) -> Self {
        let text = &mut self.passage.text;
        if text.len() > LONGEST_ROW_BYTES || self.cells.len() > WIDEST_TABLE {
            *text = text[..text.floor_char_boundary(LONGEST_ROW_BYTES)].into();
            self.length = self.length.min(text.len());
            let near = self.cells.iter().take_while(|cell| cell.span.end <= self.length);
            self.cells = near.take(WIDEST_TABLE).cloned().collect();
        }
        self
    }

    /// The text before any comment.
    pub fn text(&self) -> &str {
        &self.passage.text[..self.length]
    }

    /// The fields between separators, or else the words.
    pub fn fields(&self) -> Vec<Span> {
        match self.separator {
            Some(separator) => split::fields(self.text(), separator),
            None => split::words(self.text(), 0..self.length),
        }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// The mark in a column. Past the end of the row there is nothing.
    pub fn mark(&self, column: usize) -> Mark {
        self.cells.get(column).map_or(Mark::Empty, |cell| cell.mark)
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> + Clone {
        mark::marks(&self.cells)
    }

    pub fn has_empty_field(&self) -> bool {
        self.marks().any(|mark| mark == Mark::Empty)
    }

    /// The dash that the whole row consists of.
    pub fn only_dash(&self) -> Option<Mark> {
        let first = self.mark(0);
        (is_dash(first) && self.marks().all(|mark| mark == first)).then_some(first)
    }

    /// Whether this may be a blank row of a board, but may as well be a spacer.
    pub fn is_faint(&self) -> bool {
        self.marks().all(|mark| mark == Mark::Empty) || self.only_dash().is_some()
    }
}

/// The width that most of `rows` have.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let has_firm = rows.iter().any(|row| !row.is_faint());
    let counted = rows.iter().filter(|row| !has_firm || !row.is_faint());
    let mut widths: Vec<usize> = counted.map(Row::width).collect();
    widths.sort_unstable();
    let runs = widths.chunk_by(|a, b| a == b);
    runs.max_by_key(|run| (run.len(), run[0] == rows.len())).map_or(0, |run| run[0])
}

fn is_table(fields: &[Cell]) -> bool {
    let written = mark::marks(fields).filter(|mark| mark.is_written()).count();
    let other = mark::marks(fields).filter(|&mark| mark == Mark::Other).count();
    fields.len() >= *SIZES.start() && (other == 0 || written > other)
}

fn is_dash(mark: Mark) -> bool {
    matches!(mark, Mark::Blank(character) if DASHES.contains(&character))
}

/// Dashes alone are left as cells if they are few enough for a row: only their grid can tell.
fn is_rule(text: &str, cells: &[Cell], is_tabular: bool) -> bool {
    if text.contains(char::is_alphanumeric) {
        return false;
    }
    let is_drawn = text.contains(['─', '═', '━', '┄', '┈', '╌']);
    if is_drawn || is_tabular {
        return is_drawn;
    }
    let Some(first) = cells.first().map(|cell| cell.mark) else { return true };
    if mark::marks(cells).all(|mark| mark == first) && first != Mark::Other {
        return is_dash(first) && cells.len() > WIDEST_ROW;
    }
    text.contains("--") || text.contains("- -") || text.contains(['~', '=', '+'])
}

/// Whether `text` is a header such as `c1,c2,c3,c4`.
fn is_numbered_names(text: &str) -> bool {
    let words = split::words(text, 0..text.len());
    let stem = |span: &Span| {
        let word = &text[span.clone()];
        let is_name = word.starts_with(|c: char| Mark::of_character(c).is_letter())
            && word.ends_with(|c: char| c.is_ascii_digit());
        is_name.then(|| word.replace(|c: char| c.is_ascii_digit(), ""))
    };
    let stems: Vec<_> = words.iter().filter_map(stem).collect();
    stems.len() >= words.len().saturating_sub(2).max(*SIZES.start())
        && stems.iter().all(|stem| *stem == stems[0])
}

/// Whether `cells` spell words, as against being a board in letters or one with a stray letter.
pub(super) fn is_prose(text: &str, cells: &[Cell]) -> bool {
    let spelling = |cell: &Cell| &text[cell.span.clone()];
    let is_letter = |cell: &Cell| {
        cell.mark.is_letter()
            || cell.mark == Mark::Other && spelling(cell).contains(char::is_alphabetic)
    };
    let letters = cells.iter().filter(|cell| is_letter(cell)).count();
    let joined = |run: &[Cell]| run[0].span.end == run[1].span.start;
    let has_word = letters == cells.len() && letters < *SIZES.start()
        || letters >= 2 && !cells.iter().any(|cell| cell.mark.is_letter())
        || cells
            .windows(3)
            .any(|run| run.iter().all(is_letter) && joined(run) && joined(&run[1..]));
    let undecorated = mark::marks(cells).filter(|&mark| !is_dash(mark)).count();
    if !has_word || undecorated >= 30 && letters * 3 < undecorated {
        return false;
    }

    let line = &text[cells[0].span.start..cells[cells.len() - 1].span.end];
    let fits = |mark| match mark {
        Mark::Letter(letter) => letter == b'X' || usize::from(letter - b'A') < cells.len(),
        _ => mark != Mark::Other,
    };
    let groups = split::words(line, 0..line.len());
    let is_lettered_board = cells.len() >= *SIZES.start()
        && mark::marks(cells).all(fits)
        && groups.iter().all(|group| group.len() == groups[0].len())
        && !(line.contains(char::is_uppercase)
            && line.contains(|c: char| c.is_lowercase() && c != 'x'));
    !is_lettered_board
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kind(text: &str) -> Kind {
        let passage =
            Passage { input: "".into(), line: 1, origin: Origin::Line, text: text.into() };
        Row::new(passage, None).kind
    }

    #[test]
    fn titles_are_text_even_with_digits() {
        for title in [
            "Grid 02",
            "GRID 12345",
            "Tabuleiro nº 1;;;;",
            "--- Sudoku #7 ---",
            "数独 12",
            "id,c1,c2,c3,c4",
        ] {
            assert_eq!(kind(title), Kind::Text, "{title}");
        }
    }

    #[test]
    fn rows_are_cells_even_in_letters_or_with_a_typing_error() {
        for row in ["-J--A-B-P-CGF-H-", "DAB* *C** *E** 19**", "95O..1..8", "xxx4x2xxx", ",,,,"] {
            assert_eq!(kind(row), Kind::Cells, "{row}");
        }
    }

    #[test]
    fn frames_are_rules() {
        for rule in ["+---+---+", "*-------*", ".---.---.", "├───┼───┼───┼───┤", "```"]
        {
            assert_eq!(kind(rule), Kind::Rule, "{rule}");
        }
    }
}
