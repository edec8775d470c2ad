//! The assignment's method: smallest list first, then highest degree, then at random.

mod small;

use super::lists::Lists;
use super::run::{Ending, Run};
use super::smallest_list::RandomOfSmallest;
use super::{ColourChoice, Observer, Reason, SolveError, first_fit};
use crate::problem::Problem;

pub(super) fn run<O: Observer>(problem: &Problem, run: &mut Run<O>) -> Result<Ending, SolveError> {
    if problem.cap().is_none() {
        // Endless lists all tie, which leaves the textbook's degree order.
        return first_fit::largest_first(problem, run);
    }
    match small::run(problem, run) {
        Some(ending) => Ok(ending),
        None => on_any_graph(problem, run),
    }
}

fn on_any_graph<O: Observer>(problem: &Problem, run: &mut Run<O>) -> Result<Ending, SolveError> {
    let mut lists = Lists::new(problem)?;
    let result = colour_all(problem, &mut lists, run);
    Ok(Ending::new(lists.into_colouring(), result))
}

fn colour_all<O: Observer>(
    problem: &Problem,
    lists: &mut Lists,
    run: &mut Run<O>,
) -> Result<(), Reason> {
    if let Some(vertex) = lists.first_empty() {
        return Err(run.dead_end(vertex));
    }
    let mut smallest = RandomOfSmallest::new(problem.graph().degree_ranks());
    while let Some(vertex) = smallest.pick(lists, &mut run.random) {
        let choices = lists.len(vertex);
        let colour = lists.colours(vertex).nth(place_in_list(choices, run));
        let colour = colour.expect("the place lies within the list");
        run.node(vertex, colour, Some(choices))?;
        if let Some(emptied) = lists.assign(vertex, colour) {
            return Err(run.dead_end(emptied));
        }
    }
    Ok(())
}

#[inline]
fn place_in_list<O>(choices: usize, run: &mut Run<O>) -> usize {
    match run.colour_choice {
        ColourChoice::Random => run.random.below(choices),
        ColourChoice::Lowest => 0,
    }
}
