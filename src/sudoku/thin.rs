//! Taking givens away at random.

use super::Puzzle;
use crate::rng::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thinning {
    RemovePerRow(usize),
    KeepPerRow(usize),
    /// Keep so many on the whole board.
    Givens(usize),
}

impl Thinning {
    /// A thinner board. Where there are too few givens, it removes or keeps all that there are.
    pub fn apply(self, puzzle: &Puzzle, random: &mut Random) -> Puzzle {
        let mut thinned = puzzle.clone();
        let span = self.span(puzzle);
        let mut givens = Vec::with_capacity(span);
        for (group, cells) in puzzle.cells().chunks(span).enumerate() {
            givens.clear();
            givens.extend((0..span).filter(|&i| cells[i] != 0).map(|i| group * span + i));
            let removed = match self {
                Self::RemovePerRow(count) => count.min(givens.len()),
                Self::KeepPerRow(count) | Self::Givens(count) => givens.len().saturating_sub(count),
            };
            for &mut cell in random.choose(&mut givens, removed) {
                thinned.clear(cell);
            }
        }
        thinned
    }

    /// Says in words where `puzzle` has fewer givens than this asks for, if anywhere.
    pub fn shortfall(self, puzzle: &Puzzle) -> Option<String> {
        let (Self::RemovePerRow(wanted) | Self::KeepPerRow(wanted) | Self::Givens(wanted)) = self;
        let groups = (1..).zip(puzzle.cells().chunks(self.span(puzzle)));
        let short = groups.filter(|(_, cells)| cells.iter().filter(|&&c| c != 0).count() < wanted);
        let rows: Vec<String> = short.map(|(row, _): (usize, _)| row.to_string()).collect();
        let place = match (self, rows.as_slice()) {
            (_, []) => return None,
            (Self::Givens(_), _) => "the board has".into(),
            (_, [row]) => format!("row {row} has"),
            _ => format!("rows {} have", rows.join(", ")),
        };
        let fate = if matches!(self, Self::RemovePerRow(_)) { "removed" } else { "kept" };
        let noun = if wanted == 1 { "given" } else { "givens" };
        Some(format!("{place} fewer than {wanted} {noun}; all that were there are {fate}"))
    }

    /// The number of cells that are thinned together.
    fn span(self, puzzle: &Puzzle) -> usize {
        match self {
            Self::Givens(_) => puzzle.cells().len(),
            _ => puzzle.layout().size(),
        }
    }
}
