//! The table that every local search works on: how many neighbours of each vertex have each colour.
//!
//! Whatever rules a move out is a flag above that count, so the best move of a vertex is simply the
//! least cell of its row, which the compiler finds with vector instructions on any processor.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::graph::IncompatibilityGraph;
use crate::problem::{Colour, Problem};
use crate::rng::Random;
use crate::solve::SolveError;

/// Signed, since SSE2 has a minimum only for signed 16-bit lanes.
type Cell = i16;
/// The vertex left this colour a short while ago.
const TABU: Cell = 1 << 13;
/// The vertex has this colour.
const OWN: Cell = 1 << 14;
/// The vertex may never have this colour.
const FORBIDDEN: Cell = OWN | TABU;

/// A vertex with more neighbours could overflow a count, so it must be a given.
pub(super) const MAX_DEGREE: usize = TABU as usize - 1;

/// Rows are padded to whole vectors.
const LANES: usize = 8;
/// 1 GB.
const MAX_CELLS: usize = 1 << 29;
/// A step looks at no more vertices than this, which keeps steps cheap on large graphs.
const MAX_CANDIDATES: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub vertex: usize,
    pub colour: Colour,
}

/// Givens have no part in the counts: their colours are forbidden to their neighbours instead.
pub(super) struct Table {
    graph: IncompatibilityGraph,
    /// Colour `c` of vertex `v` is `cells[v * width + c - 1]`.
    cells: Vec<Cell>,
    width: usize,
    colouring: Vec<Colour>,
    is_given: Vec<bool>,
    /// Steps taken.
    time: u64,
    /// When each tabu ends, and its cell.
    tabus: BinaryHeap<Reverse<(u64, usize)>>,
}

impl Table {
    /// A table in which only the givens are coloured. The problem must have a cap.
    pub fn new(problem: &Problem) -> Result<Self, SolveError> {
        let (graph, givens, cap) = (problem.graph(), problem.givens(), problem.palette() as usize);
        let width = cap.max(1).next_multiple_of(LANES);
        if givens.len() * width > MAX_CELLS {
            return Err(SolveError::Refused(format!(
                "local search with {cap} colours for {} vertices needs too much memory; use `exact`",
                givens.len()
            )));
        }
        let mut cells = vec![FORBIDDEN; givens.len() * width];
        for (vertex, row) in cells.chunks_mut(width).enumerate() {
            match problem.capped_list(vertex) {
                Some(list) => list.iter().for_each(|&colour| row[colour as usize - 1] = 0),
                None => row[..cap].fill(0),
            }
        }
        for (vertex, &given) in givens.iter().enumerate().filter(|(_, c)| **c != 0) {
            for &neighbour in graph.neighbours(vertex) {
                cells[neighbour as usize * width + given as usize - 1] = FORBIDDEN;
            }
        }
        Ok(Self {
            graph: graph.clone(),
            cells,
            width,
            colouring: givens.to_vec(),
            is_given: givens.iter().map(|&given| given != 0).collect(),
            time: 0,
            tabus: BinaryHeap::new(),
        })
    }

    pub fn colouring(&self) -> &[Colour] {
        &self.colouring
    }

    /// The vertices that are not givens.
    pub fn movable(&self) -> impl Iterator<Item = usize> {
        (0..self.is_given.len()).filter(|&vertex| !self.is_given[vertex])
    }

    pub fn allows(&self, vertex: usize, colour: Colour) -> bool {
        let cell = self.row(vertex).get((colour as usize).wrapping_sub(1));
        !self.is_given[vertex] && cell.is_some_and(|&cell| cell < FORBIDDEN)
    }

    /// A vertex to which every colour is forbidden.
    pub fn hopeless_vertex(&self) -> Option<usize> {
        self.movable().find(|&vertex| self.row(vertex).iter().all(|&cell| cell >= FORBIDDEN))
    }

    /// How many neighbours of `vertex` have `colour`.
    #[inline]
    pub fn count(&self, vertex: usize, colour: Colour) -> usize {
        (self.cells[self.index(vertex, colour)] & !FORBIDDEN) as usize
    }

    /// An allowed colour that the fewest neighbours of the uncoloured `vertex` have.
    pub fn least_seen(&self, vertex: usize, random: &mut Random) -> Colour {
        draw_least(self.row(vertex), |cell| cell, random)
    }

    /// Gives `vertex` the colour, or none for 0. `changed` hears of each neighbour that meets its
    /// first clash (true) or loses its last (false).
    #[inline]
    pub fn recolour(&mut self, vertex: usize, new: Colour, mut changed: impl FnMut(usize, bool)) {
        let old = std::mem::replace(&mut self.colouring[vertex], new);
        // No colour is a step of 0 in the first column, so one loop serves all cases.
        let (fall, rise) = (Cell::from(old != 0), Cell::from(new != 0));
        let (from, to) = (old.saturating_sub(1) as usize, new.saturating_sub(1) as usize);
        let (cells, width) = (self.cells.as_mut_slice(), self.width);
        cells[vertex * width + from] ^= fall * OWN;
        if new != 0 {
            cells[vertex * width + to] = cells[vertex * width + to] & !TABU | OWN;
        }
        for &neighbour in self.graph.neighbours(vertex) {
            let neighbour = neighbour as usize;
            // Only the rows of givens can wrap round, and nothing depends on those.
            let left = &mut cells[neighbour * width + from];
            *left = left.wrapping_sub(fall);
            if *left == OWN && old != 0 && !self.is_given[neighbour] {
                changed(neighbour, false);
            }
            let entered = &mut cells[neighbour * width + to];
            *entered = entered.wrapping_add(rise);
            if *entered == OWN + 1 && new != 0 && !self.is_given[neighbour] {
                changed(neighbour, true);
            }
        }
    }

    /// Keeps `vertex` from the colour that it has just left, for `tenure` steps.
    #[inline]
    pub fn make_tabu(&mut self, vertex: usize, colour: Colour, tenure: usize) {
        let index = self.index(vertex, colour);
        self.cells[index] |= TABU;
        self.tabus.push(Reverse((self.time + tenure as u64, index)));
    }

    pub fn lift_all_tabus(&mut self) {
        self.tabus.drain().for_each(|Reverse((_, index))| self.cells[index] &= !TABU);
    }

    /// Starts a step, and picks among the moves of `candidates` one that lowers the cost most.
    ///
    /// A move costs the count of its colour and saves `saving(vertex)`. A tabu move is allowed if
    /// it gains more than `excess`, the height of the cost above its record.
    #[inline]
    pub fn best_move(
        &mut self,
        candidates: &[u32],
        saving: impl Fn(&Self, usize) -> usize,
        excess: usize,
        random: &mut Random,
    ) -> Option<Move> {
        self.advance_time();
        let aspiration = |saving: usize| saving.saturating_sub(excess) as Cell;
        let salt = random.next_u64() | 1;
        let mut best = u64::MAX;
        let mut look_at = |&vertex: &u32| {
            let (row, saving) = (self.row(vertex as usize), saving(self, vertex as usize));
            let least = match aspiration(saving) {
                0 => least_of(row, |cell| cell),
                below => least_of(row, |cell| aspired(cell, below)),
            };
            // By change in cost, then by chance.
            let change = if least < TABU { (least + TABU) as u64 - saving as u64 } else { 0xFFFF };
            let chance = (u64::from(vertex) ^ salt >> 32).wrapping_mul(salt) >> 48;
            best = best.min(change << 48 | chance << 32 | u64::from(vertex));
        };
        if candidates.len() <= MAX_CANDIDATES {
            candidates.iter().for_each(look_at);
        } else {
            let (before, after) = candidates.split_at(random.below(candidates.len()));
            after.iter().chain(before).take(MAX_CANDIDATES).for_each(&mut look_at);
        }
        let vertex = (best >> 48 != 0xFFFF).then_some(best as u32 as usize)?;
        let below = aspiration(saving(self, vertex));
        let colour = draw_least(self.row(vertex), |cell| aspired(cell, below), random);
        Some(Move { vertex, colour })
    }

    #[inline]
    fn advance_time(&mut self) {
        while let Some(&Reverse((_, index))) = self.tabus.peek().filter(|t| t.0.0 <= self.time) {
            self.cells[index] &= !TABU;
            self.tabus.pop();
        }
        self.time += 1;
    }

    #[inline]
    fn row(&self, vertex: usize) -> &[Cell] {
        &self.cells[vertex * self.width..][..self.width]
    }

    #[inline]
    fn index(&self, vertex: usize, colour: Colour) -> usize {
        vertex * self.width + colour as usize - 1
    }
}

/// The cell without its tabu, if its count is under `below`.
#[inline]
fn aspired(cell: Cell, below: Cell) -> Cell {
    if cell ^ TABU < below { cell ^ TABU } else { cell }
}

#[inline]
fn least_of(row: &[Cell], value: impl Fn(Cell) -> Cell) -> Cell {
    let mut least = [Cell::MAX; LANES];
    for cells in row.as_chunks::<LANES>().0 {
        least = std::array::from_fn(|lane| least[lane].min(value(cells[lane])));
    }
    least.into_iter().fold(Cell::MAX, Cell::min)
}

/// A random one of the colours of least value.
#[inline]
fn draw_least(row: &[Cell], value: impl Fn(Cell) -> Cell, random: &mut Random) -> Colour {
    let (least, salt) = (least_of(row, &value), random.next_u64() as u32 >> 1);
    let salted = |(column, &cell)| if value(cell) == least { column ^ salt } else { u32::MAX };
    ((0..).zip(row).map(salted).fold(u32::MAX, u32::min) ^ salt) + 1
}
