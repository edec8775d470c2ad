//! The least number of givens of a unique 6×6 puzzle, by the method that McGuire, Tugemann and
//! Civario used on 9×9 (arXiv:1201.0749): in one grid of each class, try every set of cells that
//! meets its known unavoidable sets.

use super::hitting::{hitting_set, minimal_sets};
use super::unavoidable::{Cells, Rivals};
use super::{permutations, relabellings, small_board};
use crate::solve::{Algorithm, Count, Solver};
use crate::sudoku::sample::Catalogue;
use crate::sudoku::{Layout, Puzzle};

const SIZE: usize = 6;
const CELLS: usize = SIZE * SIZE;
const BOX_HEIGHT: usize = 2;
const BOX_WIDTH: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct SixBySixMinimum {
    /// The least number of givens that can leave one solution.
    pub givens: usize,
    /// The classes of grids that were examined. Relabelling digits and moving rows, columns, bands
    /// and stacks stays within a class.
    pub classes: usize,
    /// The sum of the classes' sizes. It equals the number of grids if none was missed.
    pub grids_covered: u128,
    /// A unique puzzle with `givens` givens.
    pub witness: Puzzle,
}

/// Tries 0, 1, 2… givens on every class of grids, until a puzzle is unique.
pub(crate) fn six_by_six_minimum() -> SixBySixMinimum {
    let (layout, catalogue) = small_board(SIZE);
    let rivals = Rivals::new(catalogue, SIZE);
    let classes = classes(catalogue);
    let with_sets = |class: &Class<'static>| (class.grid, minimal_sets(rivals.nearby(class.grid)));
    let examined: Vec<_> = classes.iter().map(with_sets).collect();
    let unique_with = |givens| {
        examined.iter().find_map(|(grid, sets)| unique_puzzle(&layout, grid, sets, givens))
    };
    let witness = (0..=CELLS).find_map(unique_with).expect("a full grid is unique");
    let listed: usize = classes.iter().map(|class| class.listed_members).sum();
    SixBySixMinimum {
        givens: witness.given_count(),
        classes: classes.len(),
        grids_covered: listed as u128 * u128::from(relabellings(SIZE)),
        witness,
    }
}

/// `unavoidable` need not be all such sets, since the solver judges whatever meets them.
fn unique_puzzle(
    layout: &Layout,
    grid: &[u8],
    unavoidable: &[Cells],
    givens: usize,
) -> Option<Puzzle> {
    let puzzle = |kept: Cells| {
        let digit = |cell: usize| if kept >> cell & 1 == 1 { grid[cell] + 1 } else { 0 };
        Puzzle::new(layout, (0..CELLS).map(digit).collect()).expect("the grid fits its layout")
    };
    let is_unique = |kept| {
        let count = Solver::new(Algorithm::Exact).count(&puzzle(kept).problem(), 2);
        count.map(Count::is_unique).expect("any small board can be counted")
    };
    hitting_set(unavoidable, (1 << CELLS) - 1, givens, is_unique).map(puzzle)
}

struct Class<'a> {
    grid: &'a [u8],
    /// How many of its grids have their first row in order.
    listed_members: usize,
}

fn classes(catalogue: &Catalogue) -> Vec<Class<'_>> {
    let (row_orders, column_orders) = (line_orders(BOX_HEIGHT), line_orders(BOX_WIDTH));
    let grids: Vec<&[u8]> = catalogue.grids().collect();
    let mut met = vec![false; grids.len()];
    let mut classes = Vec::new();
    for (number, &grid) in grids.iter().enumerate() {
        if met[number] {
            continue;
        }
        let orders = row_orders.iter().flat_map(|r| column_orders.iter().map(move |c| (r, c)));
        let mut orbit: Vec<_> = orders.map(|(rows, columns)| moved(grid, rows, columns)).collect();
        orbit.sort_unstable();
        orbit.dedup();
        for member in &orbit {
            met[grids.binary_search(&&member[..]).expect("a moved grid is a grid")] = true;
        }
        classes.push(Class { grid, listed_members: orbit.len() });
    }
    classes
}

/// The orders of the rows or columns that keep each `group` of them together.
fn line_orders(group: usize) -> Vec<Vec<usize>> {
    let keeps_groups = |order: &Vec<usize>| {
        order.chunks(group).all(|lines| lines.iter().all(|line| line / group == lines[0] / group))
    };
    permutations(SIZE).into_iter().filter(keeps_groups).collect()
}

/// The grid with its lines in these orders, relabelled to put its first row in order.
fn moved(grid: &[u8], rows: &[usize], columns: &[usize]) -> [u8; CELLS] {
    let cells: [u8; CELLS] =
        std::array::from_fn(|cell| grid[rows[cell / SIZE] * SIZE + columns[cell % SIZE]]);
    let mut names = [0; SIZE];
    for (name, &digit) in (0..).zip(&cells[..SIZE]) {
        names[usize::from(digit)] = name;
    }
    cells.map(|digit| names[usize::from(digit)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_givens_are_needed_and_enough() {
        let minimum = six_by_six_minimum();
        assert_eq!((minimum.givens, minimum.classes, minimum.grids_covered), (8, 49, 28_200_960));
        let count = Solver::new(Algorithm::Exact).count(&minimum.witness.problem(), 2);
        assert!(count.unwrap().is_unique());
    }
}
