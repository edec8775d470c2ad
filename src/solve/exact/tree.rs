//! A binary search tree, "this vertex has this colour, or it has not", with naked and hidden singles
//! followed up after each choice.

use crate::problem::{Colour, Problem};
use crate::solve::lists::{Choice, Lists, Mark};
use crate::solve::run::Run;
use crate::solve::smallest_list::LowestOfSmallest;
use crate::solve::{Observer, Reason};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stop {
    Found,
    /// Too many dead ends. Nothing below the current choices has been visited yet.
    Stalled,
}

pub(super) struct Tree<'a> {
    problem: &'a Problem,
    lists: Lists<'a>,
    smallest: LowestOfSmallest,
    /// Every vertex coloured so far, by choice or by force.
    coloured: Vec<(usize, Mark)>,
    choices: Vec<Choice>,
    /// For each choice, how many vertices were coloured before it.
    depths: Vec<usize>,
    /// The lists as they were before the first choice.
    root: Option<Lists<'a>>,
    /// A colouring below the current choices, to head for.
    guide: Option<Vec<Colour>>,
    at_colouring: bool,
}

enum Next {
    Forced(usize, Colour),
    Open(usize, Colour),
    DeadEnd,
    Done,
}

impl<'a> Tree<'a> {
    pub fn new(problem: &'a Problem, lists: Lists<'a>) -> Self {
        Self {
            problem,
            lists,
            smallest: LowestOfSmallest::default(),
            coloured: Vec::new(),
            choices: Vec::new(),
            depths: Vec::new(),
            root: None,
            guide: None,
            at_colouring: false,
        }
    }

    pub fn colouring(&self) -> &[Colour] {
        self.lists.colouring()
    }

    /// Goes on to the next colouring, or until `patience` dead ends have been met.
    pub fn advance<O: Observer>(
        &mut self,
        patience: u64,
        run: &mut Run<O>,
    ) -> Result<Stop, Reason> {
        if std::mem::take(&mut self.at_colouring) {
            self.abandon(self.choices.len(), run)?;
        }
        let mut dead_ends = 0;
        while dead_ends < patience {
            match self.next(run) {
                Next::Forced(vertex, colour) => self.assign(vertex, colour, run)?,
                Next::Open(vertex, colour) => {
                    self.root.get_or_insert_with(|| self.lists.clone());
                    let colour = self.guide.as_ref().map_or(colour, |guide| guide[vertex]);
                    self.choices.push(Choice { vertex, colour, taken: true });
                    self.depths.push(self.coloured.len());
                    self.assign(vertex, colour, run)?;
                }
                Next::DeadEnd => {
                    dead_ends += 1;
                    self.abandon(self.choices.len(), run)?;
                }
                Next::Done => {
                    self.at_colouring = true;
                    return Ok(Stop::Found);
                }
            }
        }
        Ok(Stop::Stalled)
    }

    /// Leaves all that lies below the first `kept` choices, for the nearest branch not yet visited.
    pub fn abandon<O: Observer>(&mut self, kept: usize, run: &mut Run<O>) -> Result<(), Reason> {
        self.guide = None;
        let last = self.choices[..kept].iter().rposition(|choice| choice.taken);
        let last = last.ok_or(Reason::Exhausted)?;
        self.choices.truncate(last + 1);
        self.depths.truncate(last + 1);
        for (vertex, mark) in self.coloured.drain(self.depths[last]..).rev() {
            run.backtrack(vertex, self.lists.colouring()[vertex]);
            self.lists.unassign(vertex, mark);
        }
        let choice = &mut self.choices[last];
        choice.taken = false;
        self.lists.strike(choice.vertex, choice.colour);
        Ok(())
    }

    fn assign<O: Observer>(
        &mut self,
        vertex: usize,
        colour: Colour,
        run: &mut Run<O>,
    ) -> Result<(), Reason> {
        run.node(vertex, colour, Some(self.lists.len(vertex)))?;
        self.coloured.push((vertex, self.lists.mark()));
        self.lists.assign(vertex, colour);
        Ok(())
    }

    fn next<O: Observer>(&mut self, run: &mut Run<O>) -> Next {
        let Some(vertex) = self.smallest.pick(&mut self.lists) else {
            return Next::Done;
        };
        let Some(lowest) = self.lists.next_above(vertex, 0) else {
            run.dead_end(vertex);
            return Next::DeadEnd;
        };
        if self.lists.len(vertex) == 1 {
            return Next::Forced(vertex, lowest);
        }
        match self.scan_cliques() {
            // A colour with two places is a better choice than a longer list.
            Some(Next::Open(..)) if self.lists.len(vertex) == 2 => Next::Open(vertex, lowest),
            Some(next) => next,
            None => Next::Open(vertex, lowest),
        }
    }

    /// In a clique with as many colours as open vertices, each colour needs a place.
    fn scan_cliques(&self) -> Option<Next> {
        if !self.lists.fit_one_word() {
            return None;
        }
        let place = |clique: &[u32], colours: u64| {
            let colour = colours.trailing_zeros() + 1;
            let mut members = clique.iter().map(|&vertex| vertex as usize);
            let vertex = members.find(|&v| self.lists.is_open(v) && self.lists.contains(v, colour));
            (vertex.expect("the colour came from these lists"), colour)
        };
        let mut two_places = None;
        for clique in self.problem.cliques() {
            let (mut open, mut once, mut twice, mut thrice) = (0, 0, 0, 0);
            for &vertex in clique {
                let is_open = self.lists.is_open(vertex as usize);
                let list = self.lists.word(vertex as usize) * u64::from(is_open);
                open += u32::from(is_open);
                thrice |= twice & list;
                twice |= once & list;
                once |= list;
            }
            let colours = once.count_ones();
            if colours < open {
                return Some(Next::DeadEnd);
            } else if colours == open && once != twice {
                let (vertex, colour) = place(clique, once ^ twice);
                return Some(Next::Forced(vertex, colour));
            } else if colours == open && twice != thrice {
                two_places.get_or_insert((clique, twice ^ thrice));
            }
        }
        let (vertex, colour) = two_places.map(|(clique, colours)| place(clique, colours))?;
        Some(Next::Open(vertex, colour))
    }
}

/// What SAT needs in order to steer the search.
#[cfg(feature = "sat")]
impl<'a> Tree<'a> {
    pub fn root(&self) -> &Lists<'a> {
        self.root.as_ref().unwrap_or(&self.lists)
    }

    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// Undoes every choice, so that all is visited anew.
    pub fn restart<O: Observer>(&mut self, run: &mut Run<O>) {
        let Some(&depth) = self.depths.first() else { return };
        for (vertex, _) in self.coloured.drain(depth..).rev() {
            run.backtrack(vertex, self.lists.colouring()[vertex]);
        }
        self.lists = self.root().clone();
        self.lists.lengths_and_changes().1.fill(u64::MAX);
        self.choices.clear();
        self.depths.clear();
    }

    /// Heads for `colouring`, which must agree with the current choices.
    pub fn head_for(&mut self, colouring: Vec<Colour>) {
        self.guide = Some(colouring);
    }
}
