//! What every algorithm is handed, and what it hands back.

use super::budget::Meter;
use super::{ColourChoice, Observer, Reason, Step};
use crate::problem::Colour;
use crate::rng::Random;

/// The randomness, budget, counters and observer of one run.
pub(crate) struct Run<'a, O> {
    pub random: Random,
    pub meter: Meter,
    pub colour_choice: ColourChoice,
    pub nodes: u64,
    pub backtracks: u64,
    pub observer: &'a mut O,
}

impl<'a, O> Run<'a, O> {
    pub fn new(seed: u64, meter: Meter, observer: &'a mut O) -> Self {
        let colour_choice = ColourChoice::default();
        Self { random: Random::new(seed), meter, colour_choice, nodes: 0, backtracks: 0, observer }
    }
}

impl<O: Observer> Run<'_, O> {
    /// Books a node, unless the budget is spent.
    #[inline]
    pub fn node(
        &mut self,
        vertex: usize,
        colour: Colour,
        choices: Option<usize>,
    ) -> Result<(), Reason> {
        self.meter.step()?;
        self.nodes += 1;
        self.tell(|| Step::Assign { vertex, colour, choices });
        Ok(())
    }

    /// With nobody watching no step is made, since even dropping one costs a call.
    #[inline(always)]
    fn tell(&mut self, step: impl FnOnce() -> Step) {
        if self.observer.is_watching() {
            self.observer.observe(step());
        }
    }

    #[inline]
    pub fn backtrack(&mut self, vertex: usize, colour: Colour) {
        self.backtracks += 1;
        self.tell(|| Step::Unassign { vertex, colour });
    }

    #[inline]
    pub fn dead_end(&mut self, vertex: usize) -> Reason {
        self.tell(|| Step::DeadEnd { vertex });
        Reason::DeadEnd { vertex }
    }
}

/// Where an algorithm stopped. The verifier has not seen it yet.
pub(crate) struct Ending {
    pub colouring: Vec<Colour>,
    /// An error means that the colouring is partial.
    pub result: Result<(), Reason>,
    /// See `Outcome::lower_bound`; 0 if the algorithm proved none.
    pub lower_bound: Colour,
    /// The limit that ended the search for a colouring with fewer colours.
    pub cut_short: Option<Reason>,
}

impl Ending {
    pub fn new(colouring: Vec<Colour>, result: Result<(), Reason>) -> Self {
        Self { colouring, result, lower_bound: 0, cut_short: None }
    }
}
