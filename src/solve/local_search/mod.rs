//! Local searches for a colouring within a cap. They can find one, but never rule one out.

mod adjacency;
mod cell;
mod crossover;
mod head;
mod partialcol;
mod shortlist;
mod table;
mod tabucol;
mod tenure;
mod vertex_set;

pub(super) use vertex_set::VertexSet;

use super::budget::Meter;
use super::run::{Ending, Run};
use super::{Observer, Reason, SolveError, dsatur, minimise};
use crate::problem::{Colour, Problem};
use crate::rng::Random;
use cell::MAX_DEGREE;
use head::Head;
use partialcol::PartialCol;
use table::Table;
use tabucol::TabuCol;

pub(super) trait LocalSearch {
    /// Searches until it has a colouring or `meter` stops it. A later call goes on from there.
    fn advance(&mut self, meter: &mut Meter, random: &mut Random) -> Result<Vec<Colour>, Reason>;
}

#[derive(Clone, Copy)]
pub(super) enum Method {
    TabuCol,
    PartialCol,
    Head,
}

pub(super) fn by<O: Observer>(
    method: Method,
) -> impl FnOnce(&Problem, &mut Run<O>) -> Result<Ending, SolveError> {
    move |problem, run| {
        if problem.cap().is_none() {
            return minimise::without_gaps(problem, |problem| {
                minimise::descend(problem, run, |capped, start, run| {
                    method.search(capped, start.to_vec(), run)
                })
            });
        }
        let sketch = dsatur::sketch(problem, &mut run.random, &mut run.meter.clock());
        method.search(problem, sketch, run)
    }
}

impl Method {
    fn search<O: Observer>(
        self,
        problem: &Problem,
        start: Vec<Colour>,
        run: &mut Run<O>,
    ) -> Result<Ending, SolveError> {
        if !start.contains(&0) {
            return Ok(Ending::new(start, Ok(())));
        }
        let found = (self.start(problem, &start, &mut run.random)?)
            .and_then(|mut search| search.advance(&mut run.meter, &mut run.random));
        if let Err(Reason::DeadEnd { vertex }) = found {
            run.dead_end(vertex);
        }
        Ok(match found {
            Ok(colouring) => Ending::new(colouring, Ok(())),
            Err(reason) => Ending::new(start, Err(reason)),
        })
    }

    /// Sets out from `start`, a partial colouring within the cap of `problem`, unless that is a
    /// dead end.
    pub fn start(
        self,
        problem: &Problem,
        start: &[Colour],
        random: &mut Random,
    ) -> Result<Result<Box<dyn LocalSearch>, Reason>, SolveError> {
        let problem = match with_hubs_given(problem, start) {
            Ok(problem) => problem,
            Err(vertex) => return Ok(Err(Reason::DeadEnd { vertex })),
        };
        let table = Table::new(&problem)?;
        if let Some(vertex) = table.hopeless_vertex() {
            return Ok(Err(Reason::DeadEnd { vertex }));
        }
        Ok(Ok(match self {
            Self::TabuCol => Box::new(TabuCol::new(table, start, random)),
            Self::PartialCol => Box::new(PartialCol::new(table, start, random)),
            Self::Head => Box::new(Head::new(&problem, table, start, random)),
        }))
    }
}

/// Fixes the vertices with too many neighbours for the table, where a move would seldom pay anyway.
/// They keep their colour of `start` if they can. The error is a vertex with no colour left.
fn with_hubs_given(problem: &Problem, start: &[Colour]) -> Result<Problem, usize> {
    let mut fixed = problem.clone();
    let graph = problem.graph();
    let is_hub =
        |&vertex: &usize| graph.degree(vertex) > MAX_DEGREE && problem.givens()[vertex] == 0;
    for hub in (0..start.len()).filter(is_hub) {
        let is_free = |colour: &Colour| {
            *colour != 0
                && problem.list(hub).is_none_or(|list| list.contains(colour))
                && graph.neighbours(hub).iter().all(|&u| fixed.givens()[u as usize] != *colour)
        };
        let colour = [start[hub]].into_iter().chain(1..=problem.palette()).find(is_free);
        fixed.precolour(hub, colour.ok_or(hub)?).map_err(|_| hub)?;
    }
    Ok(fixed)
}
