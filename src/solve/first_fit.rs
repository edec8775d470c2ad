//! Greedy colouring in a fixed order, each vertex taking the lowest colour of its list.
//!
//! Degree order is from Welsh and Powell, "An upper bound for the chromatic number of a graph and
//! its application to timetabling problems", The Computer Journal 10 (1967). Linear in the edges.

use super::run::{Ending, Run};
use super::{Observer, Reason, SolveError};
use crate::problem::{Colour, Problem};

pub(super) fn largest_first<O: Observer>(
    problem: &Problem,
    run: &mut Run<O>,
) -> Result<Ending, SolveError> {
    let ranks = problem.graph().degree_ranks();
    let mut order: Vec<usize> = (0..ranks.len()).collect();
    run.random.shuffle(&mut order);
    order.sort_by_key(|&vertex| ranks[vertex]);
    Ok(in_order(problem, &order, run))
}

pub(super) fn in_order<O: Observer>(
    problem: &Problem,
    order: &[usize],
    run: &mut Run<O>,
) -> Ending {
    let mut colouring = problem.givens().to_vec();
    let result = extend(problem, order, &mut colouring, run);
    Ending::new(colouring, result)
}

/// Colours the vertices of `order` that have no colour yet.
pub(super) fn extend<O: Observer>(
    problem: &Problem,
    order: &[usize],
    colouring: &mut [Colour],
    run: &mut Run<O>,
) -> Result<(), Reason> {
    let palette = problem.palette();
    // `seen_by[c] == v` while a neighbour of `v` has colour `c`, which saves clearing it.
    let mut seen_by = vec![usize::MAX; palette as usize + 1];
    for &vertex in order {
        if colouring[vertex] != 0 {
            continue;
        }
        for &neighbour in problem.graph().neighbours(vertex) {
            seen_by[colouring[neighbour as usize] as usize] = vertex;
        }
        let is_free = |&colour: &Colour| colour <= palette && seen_by[colour as usize] != vertex;
        let (lowest, choices) = match problem.list(vertex) {
            Some(list) => {
                let free = || list.iter().copied().filter(is_free);
                (free().next(), Some(free().count()))
            }
            None => (
                (1..=palette).find(is_free),
                problem.cap().map(|cap| (1..=cap).filter(is_free).count()),
            ),
        };
        let colour = lowest.ok_or_else(|| run.dead_end(vertex))?;
        run.node(vertex, colour, choices)?;
        colouring[vertex] = colour;
    }
    Ok(())
}
