//! Closes the gaps among given colours.
//!
//! With a vertex given colour 50, any colouring within 50 has the lowest highest colour, however
//! wasteful. Without lists the names of colours do not matter, so the given ones are renamed 1, 2, …
//! for the search. That makes both the highest colour and the number of colours small.

use std::collections::BTreeSet;

use crate::problem::{Colour, Problem};
use crate::solve::SolveError;
use crate::solve::run::Ending;

/// Runs `minimise` on `problem`, which has no cap, with its given colours renamed if that helps.
pub(crate) fn without_gaps(
    problem: &Problem,
    minimise: impl FnOnce(&Problem) -> Result<Ending, SolveError>,
) -> Result<Ending, SolveError> {
    let given: Vec<Colour> = BTreeSet::from_iter(problem.named_colours()).into_iter().collect();
    if !problem.lists().is_empty() || given.last().is_none_or(|&top| top as usize == given.len()) {
        return minimise(problem);
    }
    let mut renamed = problem.clone();
    for (vertex, colour) in problem.givens().iter().enumerate() {
        if let Ok(rank) = given.binary_search(colour) {
            renamed.precolour(vertex, rank as Colour + 1).expect("no rank is above its colour");
        }
    }
    let mut ending = minimise(&renamed)?;
    let highest = ending.colouring.iter().copied().max().unwrap_or(0);
    let others = (1..=highest).filter(|colour| given.binary_search(colour).is_err());
    let names: Vec<Colour> = [0].into_iter().chain(given.iter().copied()).chain(others).collect();
    ending.colouring.iter_mut().for_each(|colour| *colour = names[*colour as usize]);
    Ok(ending)
}
