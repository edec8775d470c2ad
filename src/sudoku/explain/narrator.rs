//! The steps of any algorithm in words.

use super::wording;
use crate::bits::members;
use crate::problem::Colour;
use crate::solve::Step;
use crate::sudoku::Puzzle;

/// Follows a run on a board, so that it can name the list behind each step.
pub(crate) struct Narrator<'a> {
    puzzle: &'a Puzzle,
    cells: Vec<u8>,
    /// The colours of each cell that pencil marks and deductions leave.
    allowed: Vec<u64>,
}

impl<'a> Narrator<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let every_colour = u64::MAX >> (64 - puzzle.layout().size());
        let unmarked = || vec![every_colour; puzzle.cells().len()];
        let allowed = puzzle.marks().map_or_else(unmarked, <[u64]>::to_vec);
        Self { puzzle, cells: puzzle.cells().to_vec(), allowed }
    }

    /// The kind of step, and what happened. Steps must come in their order.
    pub fn tell(&mut self, step: &Step) -> (&'static str, String) {
        let layout = self.puzzle.layout();
        match *step {
            Step::Assign { vertex, colour, .. } => {
                self.cells[vertex] = colour as u8;
                let (name, list) = (layout.vertex_name(vertex), braces(self.list(vertex)));
                ("colour", format!("{name} takes {colour} from its list {list}"))
            }
            Step::Unassign { vertex, colour } => {
                self.cells[vertex] = 0;
                ("backtrack", format!("{} gives up {colour}", layout.vertex_name(vertex)))
            }
            Step::DeadEnd { vertex } => {
                let state = match self.list(vertex) {
                    0 => "is empty".into(),
                    list => format!("holds only {}, tried already", braces(list)),
                };
                ("dead end", format!("the list of {} {state}", layout.vertex_name(vertex)))
            }
            Step::Deduce(ref deduction) => {
                for &(cell, colour) in &deduction.struck {
                    self.allowed[cell] &= !bit(colour);
                }
                let name = wording::technique_name(layout, deduction);
                ("deduce", format!("{name}: {}", wording::reason(layout, deduction)))
            }
            Step::UpperBound { colours } => ("bound", format!("{colours} colours are enough")),
            Step::LowerBound { colours } => ("bound", format!("{colours} colours are needed")),
        }
    }

    fn list(&self, cell: usize) -> u64 {
        let neighbours = self.puzzle.layout().graph().neighbours(cell).iter();
        let taken = neighbours.map(|&other| self.cells[other as usize]).filter(|&c| c != 0);
        taken.fold(self.allowed[cell], |list, colour| list & !bit(colour.into()))
    }
}

fn bit(colour: Colour) -> u64 {
    1 << (colour - 1)
}

fn braces(list: u64) -> String {
    let colours: Vec<String> = members(list).map(|bit| (bit + 1).to_string()).collect();
    format!("{{{}}}", colours.join(", "))
}
