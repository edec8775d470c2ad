//! The complete method for any problem with a cap: a search that propagates singles, helped by SAT
//! once it stalls. Without the `sat` feature the search goes on alone.

#[cfg(feature = "sat")]
mod rescue;
mod tree;

use super::lists::Lists;
use super::run::{Ending, Run};
use super::{Count, Observer, Reason, SolveError};
use crate::problem::{Colour, Problem};
use tree::{Stop, Tree};

pub(super) fn run<O: Observer>(problem: &Problem, run: &mut Run<O>) -> Result<Ending, SolveError> {
    let lists = Lists::new(problem)?;
    if let Some(vertex) = lists.first_empty() {
        return Ok(Ending::new(lists.into_colouring(), Err(Reason::EmptyList { vertex })));
    }
    let mut colourings = Colourings::new(problem, lists);
    let result = colourings.advance(run);
    Ok(Ending::new(colourings.tree.colouring().to_vec(), result))
}

pub(super) fn count<O: Observer>(
    problem: &Problem,
    limit: u64,
    run: &mut Run<O>,
) -> Result<Count, SolveError> {
    let mut colourings = Colourings::new(problem, Lists::new(problem)?);
    for found in 0..limit {
        if let Err(reason) = colourings.advance(run) {
            return Ok(Count { found, complete: reason == Reason::Exhausted });
        }
        problem.verify(colourings.tree.colouring())?;
    }
    Ok(Count { found: limit, complete: false })
}

/// Dead ends in a row after which SAT is likely to be faster than more search.
const PATIENCE: u64 = 200;

/// Walks through all colourings, each once.
struct Colourings<'a> {
    tree: Tree<'a>,
    last_found: Option<Vec<Colour>>,
    #[cfg(feature = "sat")]
    rescue: rescue::Rescue<'a>,
}

impl<'a> Colourings<'a> {
    fn new(problem: &'a Problem, lists: Lists<'a>) -> Self {
        Self {
            #[cfg(feature = "sat")]
            rescue: rescue::Rescue::new(problem),
            tree: Tree::new(problem, lists),
            last_found: None,
        }
    }

    /// Moves the tree to its next colouring.
    fn advance<O: Observer>(&mut self, run: &mut Run<O>) -> Result<(), Reason> {
        while self.tree.advance(PATIENCE, run)? == Stop::Stalled {
            #[cfg(feature = "sat")]
            self.rescue.steer(&mut self.tree, self.last_found.as_deref(), run)?;
        }
        self.tree.colouring().clone_into(self.last_found.get_or_insert_default());
        Ok(())
    }
}
