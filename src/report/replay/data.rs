//! What the page is told of a run. `timeline.js` describes the same shapes, and works out the lists.

use serde_json::{Value, json};

use crate::bits::members;
use crate::solve::{Deduction, Outcome, Step};
use crate::sudoku::explain::wording;
use crate::sudoku::{HouseKind, Layout, Puzzle};

/// Later steps are only counted. So many make a page of about 200 kB.
const MAX_STEPS: usize = 20_000;

/// The first steps of a run, and counts of all.
#[derive(Default)]
pub(crate) struct Recording {
    steps: Vec<Step>,
    total: u64,
    dead_ends: u64,
    deductions: u64,
}

impl Recording {
    pub fn add(&mut self, step: Step) {
        self.total += 1;
        self.dead_ends += u64::from(matches!(step, Step::DeadEnd { .. }));
        self.deductions += u64::from(matches!(step, Step::Deduce(_)));
        if self.steps.len() < MAX_STEPS {
            self.steps.push(step);
        }
    }

    /// Says what the page cannot show, if anything.
    pub fn note(&self) -> Option<String> {
        match self.total {
            0 => Some("This run has no steps to show, only its result.".into()),
            total if total > MAX_STEPS as u64 => Some(format!(
                "Only the first {MAX_STEPS} of this run's {total} steps are kept. \
                 The last frame skips ahead to its result."
            )),
            _ => None,
        }
    }
}

pub(super) fn to_json(puzzle: &Puzzle, recording: &Recording, outcome: &Outcome) -> Value {
    let layout = puzzle.layout();
    let houses_of = |kinds: &[HouseKind]| -> Vec<usize> {
        (0..layout.houses().len()).filter(|&i| kinds.contains(&layout.houses()[i].kind)).collect()
    };
    let colours = |&marks: &u64| members(marks).map(|bit| bit + 1).collect::<Vec<_>>();
    let (steps, deductions) = steps(layout, &recording.steps);
    json!({
        "size": layout.size(),
        "givens": puzzle.cells(),
        "marks": puzzle.marks().map(|marks| marks.iter().map(colours).collect::<Vec<_>>()),
        "houses": layout.houses().iter().map(|house| &house.cells).collect::<Vec<_>>(),
        "framed": houses_of(&[HouseKind::Box, HouseKind::Region]),
        "shaded": houses_of(&[HouseKind::Diagonal, HouseKind::Window]),
        "steps": steps,
        "deductions": deductions,
        "result": {
            "status": outcome.status.name(),
            "detail": outcome.reason.map(|why| why.describe(&|cell| layout.vertex_name(cell))),
            "cells": outcome.colouring,
            "counts": [outcome.nodes, outcome.backtracks, recording.dead_ends, recording.deductions],
        },
    })
}

/// Three numbers a step: its kind, its cell or the number of its deduction, and its colour.
fn steps(layout: &Layout, steps: &[Step]) -> (Vec<usize>, Vec<Value>) {
    let mut deductions = Vec::new();
    let numbers = steps.iter().filter_map(|step| match *step {
        Step::Assign { vertex, colour, .. } => Some([0, vertex, colour as usize]),
        Step::Unassign { vertex, colour } => Some([1, vertex, colour as usize]),
        Step::DeadEnd { vertex } => Some([2, vertex, 0]),
        Step::Deduce(ref found) => {
            deductions.push(deduction(layout, found));
            Some([3, deductions.len() - 1, 0])
        }
        // These come only of problems without a cap.
        Step::UpperBound { .. } | Step::LowerBound { .. } => None,
    });
    (numbers.flatten().collect(), deductions)
}

fn deduction(layout: &Layout, deduction: &Deduction) -> Value {
    json!({
        "name": wording::technique_name(layout, deduction),
        "reason": wording::reason(layout, deduction),
        "houses": ([&deduction.cliques[..], &deduction.covers].concat()),
        "cells": deduction.vertices,
        "colours": deduction.colours,
        "struck": deduction.struck,
    })
}
