//! The assignment's method: smallest list first, then highest degree, then at random.

use std::hint::select_unpredictable;

use super::lists::{Lists, SmallLists, Vertices};
use super::run::{Ending, Run};
use super::smallest_list::RandomOfSmallest;
use super::{ColourChoice, Observer, Reason, SolveError, first_fit};
use crate::bits::Ranked;
use crate::problem::{Colour, Problem};
use crate::rng::Random;

pub(super) fn run<O: Observer>(problem: &Problem, run: &mut Run<O>) -> Result<Ending, SolveError> {
    if problem.cap().is_none() {
        return Ok(first_fit::welsh_powell(problem, run));
    }
    let Some(mut lists) = SmallLists::new(problem) else {
        return on_any_graph(problem, run);
    };
    let result = colour_small(problem, &mut lists, run);
    Ok(Ending::new(lists.into_colouring(), result))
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

/// The same run as `colour_all`, draw for draw.
fn colour_small<O: Observer>(
    problem: &Problem,
    lists: &mut SmallLists,
    run: &mut Run<O>,
) -> Result<(), Reason> {
    let classes = degree_classes(problem.graph().degree_ranks());
    loop {
        let (ties, choices) = lists.smallest_lists();
        if ties == 0 {
            return Ok(());
        } else if choices == 0 {
            return Err(run.dead_end(ties.trailing_zeros() as usize));
        }
        let highest = classes.iter().map(|class| class & ties).find(|&class| class != 0);
        let vertex = any_member(highest.unwrap_or(ties), &mut run.random);
        let colour = lists.nth(vertex, place_in_list(choices, run));
        run.node(vertex, colour, Some(choices))?;
        lists.assign(vertex, colour);
    }
}

/// For each degree but the lowest, highest first, the vertices that have it.
fn degree_classes(ranks: &[u16]) -> Vec<Vertices> {
    let lowest = ranks.iter().fold(0, |most, &rank| most.max(rank));
    let mut classes = vec![0; lowest.into()];
    if lowest > 0 {
        for (vertex, &rank) in ranks.iter().enumerate().filter(|&(_, &rank)| rank < lowest) {
            classes[usize::from(rank)] |= 1 << vertex;
        }
    }
    classes
}

#[inline]
fn any_member(set: Vertices, random: &mut Random) -> usize {
    let (low, high) = (Ranked::new(set as u64), Ranked::new((set >> 64) as u64));
    let n = random.below(low.count() + high.count());
    let is_low = n < low.count();
    let half = select_unpredictable(is_low, low, high);
    half.nth(n - select_unpredictable(is_low, 0, low.count())) + 64 * usize::from(!is_low)
}

#[inline]
fn place_in_list<O>(choices: usize, run: &mut Run<O>) -> usize {
    match run.colour_choice {
        ColourChoice::Random => run.random.below(choices),
        ColourChoice::Lowest => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::testing::{assert_same_run, small_problems};

    #[test]
    fn small_graphs_get_the_same_run_as_any_other() {
        for (seed, problem) in (0..).zip(small_problems()) {
            for choice in [ColourChoice::Random, ColourChoice::Lowest] {
                assert_same_run(&problem, seed, choice, [run, on_any_graph]);
            }
        }
    }
}
