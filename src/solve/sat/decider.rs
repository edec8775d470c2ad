//! Decides a problem with a cap over several turns, with the symmetry of spare colours broken.

use super::Cnf;
use super::engine::Engine;
use crate::problem::{Colour, Problem};
use crate::solve::Reason;
use crate::solve::budget::Meter;

/// So many vertices take part in breaking symmetry. By then every colour has long been used.
const ORDERED_VERTICES: usize = 200;

pub(crate) struct Decider {
    engine: Engine,
    clauses: usize,
    cap: Colour,
    /// The colours that each vertex may take, or `None` for all.
    lists: Vec<Option<Vec<Colour>>>,
}

impl Decider {
    pub fn load(problem: &Problem, clock: &Meter) -> Result<Self, Reason> {
        let (vertices, cap) = (problem.graph().vertex_count(), problem.palette());
        let lists = (0..vertices).map(|v| problem.capped_list(v).map(<[Colour]>::to_vec)).collect();
        let mut decider = Self { engine: Engine::new(), clauses: 0, cap, lists };
        let mut clock = clock.clock();
        Cnf::stated(problem).clauses(
            |vertex, colour| variable(cap, vertex, colour),
            |clause| {
                decider.engine.add_clause(clause);
                decider.clauses += 1;
                clock.step()
            },
        )?;
        decider.order_spare_colours(problem);
        Ok(decider)
    }

    pub fn clauses(&self) -> usize {
        self.clauses
    }

    /// A colouring, `Reason::Exhausted`, or the limit that came first.
    pub fn advance(&mut self, meter: &mut Meter) -> Result<Vec<Colour>, Reason> {
        if !self.engine.solve(&[], meter)? {
            return Err(Reason::Exhausted);
        }
        let colour_of = |(vertex, list): (usize, &Option<Vec<Colour>>)| {
            let is_true =
                |&colour: &Colour| self.engine.is_true(variable(self.cap, vertex, colour));
            match list {
                Some(list) => list.iter().copied().find(is_true),
                None => (1..=self.cap).find(is_true),
            }
        };
        Ok(self.lists.iter().enumerate().map(|entry| colour_of(entry).unwrap_or(0)).collect())
    }

    /// Colours that no given or list names can be swapped. So, going through the vertices by
    /// falling degree, each of them may appear only after the one below it.
    fn order_spare_colours(&mut self, problem: &Problem) {
        let mut is_named = vec![false; self.cap as usize + 1];
        problem
            .named_colours()
            .filter(|&c| c <= self.cap)
            .for_each(|c| is_named[c as usize] = true);
        let spare: Vec<Colour> = (1..=self.cap).filter(|&c| !is_named[c as usize]).collect();
        let vertices = self.lists.len();
        let mut order: Vec<usize> = (0..vertices).filter(|&v| self.lists[v].is_none()).collect();
        order.sort_by_key(|&vertex| std::cmp::Reverse(problem.graph().degree(vertex)));
        order.truncate(ORDERED_VERTICES);

        // "One of the first `count` vertices of the order has `colour`."
        let appeared = |count: usize, colour| variable(self.cap, vertices + count, colour);
        for (&lower, &higher) in spare.iter().zip(spare.iter().skip(1)) {
            self.engine.add_clause(&[-appeared(0, lower)]);
            for (count, &vertex) in order.iter().enumerate() {
                let has = |colour| variable(self.cap, vertex, colour);
                let (before, after) = (appeared(count, lower), appeared(count + 1, lower));
                self.engine.add_clause(&[-has(higher), before]);
                self.engine.add_clause(&[-after, before, has(lower)]);
            }
        }
    }
}

fn variable(cap: Colour, vertex: usize, colour: Colour) -> i32 {
    (vertex * cap as usize + colour as usize) as i32
}
