//! The teaching searches: one depth-first engine, with or without look-ahead, in two vertex orders.
//!
//! Forward checking and the smallest-list order are from Haralick and Elliott, "Increasing tree
//! search efficiency for constraint satisfaction problems", Artificial Intelligence 14 (1980).
//! A node costs its vertex's degree; the number of nodes can be exponential.

use super::lists::{Lists, Mark};
use super::run::{Ending, Run};
use super::smallest_list::LowestOfSmallest;
use super::{Observer, Reason, SolveError};
use crate::problem::{Colour, Problem};

pub(super) fn backtracking<O: Observer>(
    problem: &Problem,
    run: &mut Run<O>,
) -> Result<Ending, SolveError> {
    search(problem, run, LookAhead::None, in_vertex_order(problem))
}

pub(super) fn forward_checking<O: Observer>(
    problem: &Problem,
    run: &mut Run<O>,
) -> Result<Ending, SolveError> {
    search(problem, run, LookAhead::Neighbours, in_vertex_order(problem))
}

pub(super) fn fc_mcv<O: Observer>(
    problem: &Problem,
    run: &mut Run<O>,
) -> Result<Ending, SolveError> {
    let mut smallest = LowestOfSmallest::default();
    search(problem, run, LookAhead::Neighbours, |lists, _| smallest.pick(lists))
}

#[derive(Clone, Copy, PartialEq)]
enum LookAhead {
    /// An empty list is noticed only on reaching its vertex.
    None,
    /// A node that empties a neighbour's list is taken back at once.
    Neighbours,
}

fn in_vertex_order(problem: &Problem) -> impl FnMut(&mut Lists, usize) -> Option<usize> {
    let givens = problem.givens();
    let open: Vec<usize> = (0..givens.len()).filter(|&vertex| givens[vertex] == 0).collect();
    move |_, depth| open.get(depth).copied()
}

fn search<O: Observer>(
    problem: &Problem,
    run: &mut Run<O>,
    look_ahead: LookAhead,
    next_vertex: impl FnMut(&mut Lists, usize) -> Option<usize>,
) -> Result<Ending, SolveError> {
    let mut lists = Lists::new(problem)?;
    let result = match lists.first_empty() {
        Some(vertex) if look_ahead == LookAhead::Neighbours => {
            run.dead_end(vertex);
            Err(Reason::EmptyList { vertex })
        }
        _ => descend(&mut lists, run, look_ahead, next_vertex),
    };
    Ok(Ending::new(lists.into_colouring(), result))
}

fn descend<O: Observer>(
    lists: &mut Lists,
    run: &mut Run<O>,
    look_ahead: LookAhead,
    mut next_vertex: impl FnMut(&mut Lists, usize) -> Option<usize>,
) -> Result<(), Reason> {
    let mut path: Vec<(usize, Colour, Mark)> = Vec::new();
    while let Some(mut vertex) = next_vertex(lists, path.len()) {
        let mut tried = 0;
        if lists.len(vertex) == 0 {
            run.dead_end(vertex);
        }
        loop {
            if let Some(colour) = lists.next_above(vertex, tried) {
                run.node(vertex, colour, Some(lists.len(vertex)))?;
                path.push((vertex, colour, lists.mark()));
                match lists.assign(vertex, colour) {
                    Some(emptied) if look_ahead == LookAhead::Neighbours => run.dead_end(emptied),
                    _ => break,
                };
            }
            let mark;
            (vertex, tried, mark) = path.pop().ok_or(Reason::Exhausted)?;
            lists.unassign(vertex, mark);
            run.backtrack(vertex, tried);
        }
    }
    Ok(())
}
