//! How long a move stays tabu.
//!
//! The base is 0.6 for each vertex in trouble plus 0 to 9, from Galinier and Hao, "Hybrid
//! evolutionary algorithms for graph coloring", Journal of Combinatorial Optimization 3 (1999).
//! On top comes Blöchliger and Zufferey's reaction, which grows while the cost hardly moves.

use crate::rng::Random;

/// The random part of a tenure is below this.
pub(super) const USUAL_SPREAD: usize = 10;

pub(super) struct Tenure {
    spread: usize,
    reaction: usize,
    steps_to_review: usize,
    lowest_cost: usize,
    highest_cost: usize,
}

impl Tenure {
    pub fn new(spread: usize, random: &mut Random) -> Self {
        let steps_to_review = 500 + random.below(4500);
        Self { spread, reaction: 0, steps_to_review, lowest_cost: usize::MAX, highest_cost: 0 }
    }

    #[inline]
    pub fn draw(&self, in_trouble: usize, random: &mut Random) -> usize {
        3 * in_trouble / 5 + random.below(self.spread) + self.reaction
    }

    /// Takes note of the cost after a step.
    #[inline]
    pub fn observe(&mut self, cost: usize, random: &mut Random) {
        self.lowest_cost = self.lowest_cost.min(cost);
        self.highest_cost = self.highest_cost.max(cost);
        self.steps_to_review -= 1;
        if self.steps_to_review == 0 {
            let is_trapped = self.highest_cost - self.lowest_cost <= 1 + random.below(2);
            let reaction = match is_trapped {
                true => self.reaction + 5 + random.below(26),
                false => self.reaction.saturating_sub(1),
            };
            *self = Self { reaction, ..Self::new(self.spread, random) };
        }
    }
}
