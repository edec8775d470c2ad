use super::*;
use crate::solve::{Algorithm, Solver};
use crate::sudoku::{Rules, Variant};

/// Asks the general solver, since the lanes made the standard puzzles.
fn is_unique(puzzle: &Puzzle) -> bool {
    Solver::new(Algorithm::Exact).count(&puzzle.problem(), 2).unwrap().is_unique()
}

fn layouts() -> [Layout; 5] {
    let variant = |size, variant| Layout::new(size, &Rules::default().variant(variant)).unwrap();
    [
        variant(4, Variant::Standard),
        variant(6, Variant::Standard),
        variant(9, Variant::Standard),
        variant(9, Variant::Diagonal),
        variant(5, Variant::Latin),
    ]
}

#[test]
fn minimal_puzzles_have_one_solution_and_need_every_given() {
    for layout in layouts() {
        for puzzle in minimal_puzzles(&layout, &[1, 2, 3]).unwrap() {
            assert!(is_unique(&puzzle), "{puzzle}");
            for cell in (0..layout.cell_count()).filter(|&cell| puzzle.cells()[cell] != 0) {
                let mut thinner = puzzle.clone();
                thinner.clear(cell);
                assert!(!is_unique(&thinner), "{puzzle} without cell {cell}");
            }
        }
    }
}

#[test]
fn a_puzzle_has_the_givens_asked_for_and_depends_on_its_seed_alone() {
    for (layout, givens) in layouts().iter().zip([4, 9, 22, 30, 7]) {
        let digger = Digger::new(layout, None);
        let seeds = [5, 6, 7, 8];
        for (puzzle, seed) in with_givens(&digger, &seeds, givens).unwrap().iter().zip(seeds) {
            assert!(puzzle.given_count() == givens && is_unique(puzzle), "{puzzle}");
            assert_eq!(with_givens(&digger, &[seed], givens).unwrap()[0], *puzzle);
        }
    }
}

#[test]
fn a_test_that_runs_out_of_steps_keeps_its_given() {
    for layout in &layouts()[2..4] {
        let dug = Digger::new(layout, Some(3)).dig(&[1], 0).unwrap().remove(0);
        assert!(dug.undecided > 0 && is_unique(&dug.puzzle));
    }
}

#[test]
fn impossible_numbers_of_givens_are_refused() {
    let [four, _, nine, ..] = layouts();
    let ask = |layout: &Layout, givens| with_givens(&Digger::new(layout, None), &[1], givens);
    assert!(matches!(ask(&nine, 16), Err(GenerateError::TooFew { least: 17, .. })));
    assert!(matches!(ask(&four, 17), Err(GenerateError::TooMany { cells: 16, .. })));
    let latin = Layout::new(4, &Rules::default().variant(Variant::Latin)).unwrap();
    assert!(matches!(ask(&latin, 3), Err(GenerateError::OutOfReach { fewest: 4, .. })));
}
