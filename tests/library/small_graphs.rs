//! Every algorithm on small graphs, with and without caps, givens and lists, against brute force.

use kempe::{Algorithm, Budget, Colour, IncompatibilityGraph, Outcome, Problem, Solver, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const COMPLETE: [&str; 5] = ["backtracking", "forward-checking", "fc-mcv", "sat", "exact"];
const LOCAL: [&str; 3] = ["tabucol", "partialcol", "head"];
const GREEDY: [&str; 5] = ["welsh-powell", "largest-first", "smallest-last", "dsatur", "rlf"];

#[derive(Clone, Debug)]
struct Case {
    edges: Vec<(u32, u32)>,
    /// For each vertex; `None` allows any colour, and a list of one is a given.
    lists: Vec<Option<Vec<Colour>>>,
    cap: Option<Colour>,
}

impl Case {
    fn problem(&self) -> Problem {
        let graph = IncompatibilityGraph::from_edges(self.lists.len(), self.edges.clone());
        let mut problem = Problem::new(graph);
        for (vertex, list) in self.lists.iter().enumerate() {
            if let Some(list) = list {
                problem.set_list(vertex, list.clone()).unwrap();
            }
        }
        self.cap.into_iter().fold(problem, |problem, cap| problem.with_cap(cap).unwrap())
    }

    /// The lowest highest colour of any colouring, whatever the cap.
    fn optimum(&self) -> Option<Colour> {
        let listed_only = |vertex: usize| self.lists[vertex].is_some();
        let can_be_done = self.extends(&mut Vec::new(), 70, &listed_only);
        can_be_done.then(|| (0..).find(|&cap| self.extends(&mut Vec::new(), cap, &|_| true)))?
    }

    fn extends(
        &self,
        start: &mut Vec<Colour>,
        cap: Colour,
        counts: &dyn Fn(usize) -> bool,
    ) -> bool {
        let vertex = start.len();
        let Some(list) = self.lists.get(vertex) else { return true };
        let colours = match list {
            _ if !counts(vertex) => vec![0],
            Some(list) => list.clone(),
            None => (1..=cap).collect(),
        };
        colours.into_iter().filter(|&colour| colour <= cap).any(|colour| {
            let clashes =
                |&(u, v): &(u32, u32)| v as usize == vertex && start[u as usize] == colour;
            if colour != 0 && self.edges.iter().any(clashes) {
                return false;
            }
            start.push(colour);
            let is_done = self.extends(start, cap, counts);
            start.pop();
            is_done
        })
    }
}

fn cases() -> impl Strategy<Value = Case> {
    let shape = (0..=9_u32, 0.1..0.9, prop::sample::select(vec![1e-9, 0.2, 0.9]));
    shape.prop_flat_map(|(vertices, density, listed)| {
        let pairs: Vec<(u32, u32)> =
            (0..vertices).flat_map(|v| (0..v).map(move |u| (u, v))).collect();
        let list = prop::option::weighted(listed, prop::collection::vec(1..=5_u32, 1..=4));
        let are_edges = prop::collection::vec(prop::bool::weighted(density), pairs.len());
        let lists = prop::collection::vec(list, vertices as usize);
        (are_edges, lists, prop::option::of(0..=5_u32)).prop_map(move |(are_edges, lists, cap)| {
            let edges = pairs.iter().zip(are_edges).filter(|(_, is)| *is).map(|(&edge, _)| edge);
            Case { edges: edges.collect(), lists, cap }
        })
    })
}

/// Runs the algorithm, and checks all that it claims against the optimum.
fn truthful(name: &str, case: &Case, budget: Budget, seed: u64) -> Outcome {
    let (problem, optimum) = (case.problem(), case.optimum());
    let solver = Solver::new(name.parse::<Algorithm>().unwrap()).seed(seed).budget(budget);
    let outcome = solver.solve(&problem).unwrap();
    assert_eq!(solver.solve(&problem).unwrap(), outcome, "{name} is not reproducible");
    assert!(optimum.is_none_or(|optimum| outcome.lower_bound <= optimum), "{name}: {outcome:?}");
    assert!(!outcome.is_optimal() || Some(outcome.colours()) == optimum, "{name}: {outcome:?}");
    assert!(outcome.status != Status::Unsolvable || !is_solvable(case), "{name}: {outcome:?}");
    assert!(outcome.solution().is_none_or(|solution| problem.verify(solution).is_ok()));
    outcome
}

fn is_solvable(case: &Case) -> bool {
    case.optimum().is_some_and(|optimum| case.cap.is_none_or(|cap| optimum <= cap))
}

fn config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases: 600, rng_seed, failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn complete_methods_agree_with_brute_force(case in cases(), seed in 0..1000_u64) {
        for name in COMPLETE.into_iter().filter(|&name| name != "sat" || cfg!(feature = "sat")) {
            let outcome = truthful(name, &case, Budget::default(), seed);
            let expected = if is_solvable(&case) { Status::Solved } else { Status::Unsolvable };
            prop_assert_eq!(outcome.status, expected, "{}", name);
            prop_assert!(outcome.is_optimal() || case.cap.is_some() || !is_solvable(&case), "{}", name);
        }
    }

    #[test]
    fn local_searches_reach_the_optimum(case in cases(), seed in 0..1000_u64) {
        for name in LOCAL {
            let outcome = truthful(name, &case, Budget::default().max_steps(20_000), seed);
            prop_assert_eq!(outcome.status == Status::Solved, is_solvable(&case), "{}", name);
            if case.cap.is_none() && is_solvable(&case) {
                prop_assert_eq!(Some(outcome.colours()), case.optimum(), "{}", name);
            }
        }
    }

    #[test]
    fn greedy_methods_get_stuck_only_on_a_cap_or_lists(case in cases(), seed in 0..1000_u64) {
        let is_free = case.cap.is_none() && case.lists.iter().all(Option::is_none);
        for name in GREEDY {
            let outcome = truthful(name, &case, Budget::default(), seed);
            prop_assert!(outcome.status == Status::Solved || !is_free, "{}", name);
        }
    }

    #[test]
    fn a_small_budget_is_kept_and_claims_nothing_false(case in cases(), steps in 0..6_u64) {
        for name in GREEDY.into_iter().chain(LOCAL).chain(["fc-mcv", "exact"]) {
            let outcome = truthful(name, &case, Budget::default().max_steps(steps), 1);
            prop_assert!(outcome.steps <= steps, "{}", name);
        }
    }
}
