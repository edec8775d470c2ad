//! The one table of algorithms, which serves the library, the command line, TOML and CSV.

use std::fmt;
use std::str::FromStr;

use super::local_search::{self, Method};
use super::run::{Ending, Run};
use super::{
    Observer, SolveError, deduce, dsatur, first_fit, minimise, rlf, sat, search, smallest_last,
    welsh_powell,
};
use crate::problem::Problem;

/// The teaching searches can run for hours on one board, so they stop here unless told otherwise.
const SEARCH_STEPS: Option<u64> = Some(10_000_000);

/// A local search never ends by itself where there is no colouring. This is a few seconds of it.
const LOCAL_STEPS: Option<u64> = Some(10_000_000);

/// Each row is: summary, variant, name, function, default step budget.
macro_rules! algorithms {
    ($(#[doc = $summary:literal] $variant:ident $name:literal => $run:expr, $steps:expr;)*) => {
        /// A way to colour. It parses from, and prints as, its name on the command line.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Algorithm {
            $(#[doc = $summary] $variant,)*
        }

        impl Algorithm {
            /// Every algorithm.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name used on the command line and in files, such as `fc-mcv`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            pub(crate) fn summary(self) -> &'static str {
                match self { $(Self::$variant => $summary.trim().trim_end_matches('.'),)* }
            }

            /// The step budget that holds when the caller sets no limit at all.
            pub(crate) fn default_max_steps(self) -> Option<u64> {
                match self { $(Self::$variant => $steps,)* }
            }

            pub(super) fn run<O: Observer>(
                self,
                problem: &Problem,
                run: &mut Run<O>,
            ) -> Result<Ending, SolveError> {
                match self { $(Self::$variant => $run(problem, run),)* }
            }
        }
    };
}

algorithms! {
    /// Smallest list first, then highest degree, then at random; never goes back.
    WelshPowell "welsh-powell" => welsh_powell::run, None;
    /// Highest degree first, random ties, lowest colour.
    LargestFirst "largest-first" => first_fit::largest_first, None;
    /// Vertices in order, colours ascending, checked against coloured neighbours.
    Backtracking "backtracking" => minimise::by(search::backtracking), SEARCH_STEPS;
    /// Backtracking that takes a colour back as soon as it empties a neighbour's list.
    ForwardChecking "forward-checking" => minimise::by(search::forward_checking), SEARCH_STEPS;
    /// Forward checking on the vertex with the smallest list.
    FcMcv "fc-mcv" => minimise::by(search::fc_mcv), SEARCH_STEPS;
    /// Welsh-Powell, with naked and hidden singles ahead of each guess.
    Singles "singles" => deduce::singles, None;
    /// Singles, and also pointing and claiming.
    Intersections "intersections" => deduce::intersections, None;
    /// Intersections, and also naked and hidden pairs, triples and quads.
    Subsets "subsets" => deduce::subsets, None;
    /// Subsets, and also X-wing, swordfish and jellyfish.
    Fish "fish" => deduce::fish, None;
    /// Reverse order of taking away a vertex of least degree; lowest colour.
    SmallestLast "smallest-last" => smallest_last::run, None;
    /// The vertex that sees the most colours first; lowest colour.
    Dsatur "dsatur" => dsatur::run, None;
    /// Recursive largest first: fills one colour at a time.
    Rlf "rlf" => rlf::run, None;
    /// Tabu search among full colourings, for one without a clash.
    TabuCol "tabucol" => local_search::by(Method::TabuCol), LOCAL_STEPS;
    /// Tabu search among partial colourings, for one without a gap.
    PartialCol "partialcol" => local_search::by(Method::PartialCol), LOCAL_STEPS;
    /// Two colourings, crossed and improved by TabuCol in turn.
    Head "head" => local_search::by(Method::Head), LOCAL_STEPS;
    /// The CaDiCaL SAT solver.
    Sat "sat" => minimise::by(sat::run), None;
    /// The fastest complete method for the input.
    Exact "exact" => minimise::exact, None;
}

impl fmt::Display for Algorithm {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Algorithm {
    type Err = SolveError;

    fn from_str(name: &str) -> Result<Self, SolveError> {
        let found = Self::ALL.iter().find(|algorithm| algorithm.name() == name);
        found.copied().ok_or_else(|| SolveError::UnknownAlgorithm(name.to_owned()))
    }
}

pub(super) fn all_names() -> String {
    let names: Vec<_> = Algorithm::ALL.iter().map(|algorithm| algorithm.name()).collect();
    names.join(", ")
}
