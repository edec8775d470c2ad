//! The assignment's method: smallest list first, then highest degree, then at random.

mod small;

use super::lists::Lists;
use super::run::{Ending, Run};
use super::smallest_list::RandomOfSmallest;
use super::{ColourChoice, Observer, Reason, SolveError, first_fit};
use crate::problem::{Colour, Problem};

pub(super) fn run<O: Observer>(problem: &Problem, run: &mut Run<O>) -> Result<Ending, SolveError> {
    if problem.cap().is_none() {
        return Ok(first_fit::welsh_powell(problem, run));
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

/// What the method works on: bare lists, or lists that deduce.
pub(super) trait State<'a> {
    fn lists(&mut self) -> &mut Lists<'a>;

    /// Colours `vertex`, and returns a neighbour whose list this emptied.
    fn colour(&mut self, vertex: usize, colour: Colour) -> Option<usize>;

    /// Does all that needs no guess.
    fn deduce<O: Observer>(&mut self, _: &mut Run<O>) -> Result<(), Reason> {
        Ok(())
    }
}

impl<'a> State<'a> for Lists<'a> {
    fn lists(&mut self) -> &mut Self {
        self
    }

    fn colour(&mut self, vertex: usize, colour: Colour) -> Option<usize> {
        self.assign(vertex, colour)
    }
}

pub(super) fn colour_all<'a, O: Observer>(
    problem: &Problem,
    state: &mut impl State<'a>,
    run: &mut Run<O>,
) -> Result<(), Reason> {
    if let Some(vertex) = state.lists().first_empty() {
        return Err(run.dead_end(vertex));
    }
    let mut smallest = RandomOfSmallest::new(problem.graph().degree_ranks());
    loop {
        state.deduce(run)?;
        let lists = state.lists();
        let Some(vertex) = smallest.pick(lists, &mut run.random) else { return Ok(()) };
        let choices = lists.len(vertex);
        let colour = lists.colours(vertex).nth(place_in_list(choices, run));
        let colour = colour.expect("the place lies within the list");
        run.node(vertex, colour, Some(choices))?;
        if let Some(emptied) = state.colour(vertex, colour) {
            return Err(run.dead_end(emptied));
        }
    }
}

#[inline]
fn place_in_list<O>(choices: usize, run: &mut Run<O>) -> usize {
    match run.colour_choice {
        ColourChoice::Random => run.random.below(choices),
        ColourChoice::Lowest => 0,
    }
}
