//! The same run, draw for draw, on graphs whose vertices fit one 128-bit set.
//!
//! For each colour, one set holds the vertices that still list it. List lengths are kept in binary
//! across four more sets, so that a step shortens all the neighbours' lists at once:
//!
//! ```text
//!                v1 v2 v3 …
//! length_bits[0]  1  0  1
//! length_bits[1]  1  1  0      v1 has 3 colours, v2 has 2, v3 has 5
//! length_bits[2]  0  0  1
//! ```

use super::place_in_list;
use crate::problem::{Colour, Problem};
use crate::solve::run::{Ending, Run};
use crate::solve::{Observer, Reason};

const LENGTH_BITS: usize = 4;
const MAX_COLOURS: usize = (1 << LENGTH_BITS) - 1;

struct State<'a> {
    rows: &'a [u128],
    colours: usize,
    open: u128,
    listing: [u128; MAX_COLOURS],
    length_bits: [u128; LENGTH_BITS],
    /// For each degree, highest first, the vertices that have it. Empty if all degrees tie.
    degree_classes: Vec<u128>,
}

/// `None` if the problem is too large, or has lists other than givens.
pub(super) fn run<O: Observer>(problem: &Problem, run: &mut Run<O>) -> Option<Ending> {
    let mut state = State::new(problem)?;
    let mut colouring = problem.givens().to_vec();
    let result = state.colour_all(&mut colouring, run);
    Some(Ending::new(colouring, result))
}

impl<'a> State<'a> {
    fn new(problem: &'a Problem) -> Option<Self> {
        let colours = problem.cap()? as usize;
        if colours > MAX_COLOURS || !problem.lists().is_empty() {
            return None;
        }
        let rows = problem.graph().bit_rows()?;
        let mut open = 0;
        let mut barred = [0; MAX_COLOURS + 1];
        for (&given, &row) in problem.givens().iter().zip(rows).rev() {
            open = open << 1 | u128::from(given == 0);
            barred[given as usize] |= row;
        }
        let mut listing = [0; MAX_COLOURS];
        let mut length_bits = [0; LENGTH_BITS];
        for colour in 0..colours {
            listing[colour] = !barred[colour + 1];
            let mut carry = listing[colour];
            for bit in &mut length_bits {
                (*bit, carry) = (*bit ^ carry, *bit & carry);
            }
        }
        let degree_classes = degree_classes(problem.graph().degree_ranks());
        Some(Self { rows, colours, open, listing, length_bits, degree_classes })
    }

    fn colour_all<O: Observer>(
        &mut self,
        colouring: &mut [Colour],
        run: &mut Run<O>,
    ) -> Result<(), Reason> {
        while self.open != 0 {
            let (ties, length) = self.smallest_lists();
            if length == 0 {
                return Err(run.dead_end(ties.trailing_zeros() as usize));
            }
            let mut classes = self.degree_classes.iter().map(|class| class & ties);
            let ties = classes.find(|&class| class != 0).unwrap_or(ties);
            let vertex = nth_member(ties, run.random.below(ties.count_ones() as usize));
            let colour = nth_member(self.list(vertex), place_in_list(length, run));
            run.node(vertex, colour as Colour + 1, Some(length))?;
            colouring[vertex] = colour as Colour + 1;
            self.assign(vertex, colour);
        }
        Ok(())
    }

    /// The open vertices with the smallest list, and its length.
    #[inline]
    fn smallest_lists(&self) -> (u128, usize) {
        let (mut ties, mut length) = (self.open, 0);
        for bit in self.length_bits.iter().rev() {
            let without = ties & !bit;
            length = 2 * length + usize::from(without == 0);
            ties = std::hint::select_unpredictable(without == 0, ties, without);
        }
        (ties, length)
    }

    #[inline]
    fn list(&self, vertex: usize) -> u128 {
        let listing = self.listing[..self.colours].iter().rev();
        listing.fold(0, |list, set| list << 1 | set >> vertex & 1)
    }

    #[inline]
    fn assign(&mut self, vertex: usize, colour: usize) {
        self.open &= !(1 << vertex);
        let mut borrow = self.listing[colour] & self.rows[vertex];
        self.listing[colour] ^= borrow;
        for bit in &mut self.length_bits {
            (*bit, borrow) = (*bit ^ borrow, !*bit & borrow);
        }
    }
}

fn degree_classes(ranks: &[u16]) -> Vec<u128> {
    let lowest = usize::from(ranks.iter().fold(0, |most, &rank| most.max(rank)));
    if lowest == 0 {
        return Vec::new();
    }
    let mut classes = vec![0; lowest + 1];
    for (vertex, &rank) in ranks.iter().enumerate() {
        classes[usize::from(rank)] |= 1 << vertex;
    }
    classes
}

#[inline]
fn nth_member(mut set: u128, skip: usize) -> usize {
    for _ in 0..skip {
        set &= set - 1;
    }
    set.trailing_zeros() as usize
}
