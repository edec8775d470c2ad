//! The teaching searches against counters from an independent program.

use kempe::{Algorithm, Puzzle, Solver};

#[test]
fn counters_and_solutions_equal_the_reference() {
    let reference = include_str!("../reference/search-counters.csv");
    let mut rows = csv::Reader::from_reader(reference.as_bytes());
    let mut checked = 0;
    for row in rows.deserialize() {
        let (board, name, nodes, backtracks, solution): (String, String, u64, u64, String) =
            row.unwrap();
        let algorithm: Algorithm = name.parse().unwrap();
        let problem = board.parse::<Puzzle>().unwrap().problem();
        let outcome = Solver::new(algorithm).solve(&problem).unwrap();
        let found: String = outcome.solution().unwrap().iter().map(u32::to_string).collect();
        assert_eq!(
            (outcome.nodes, outcome.backtracks, found),
            (nodes, backtracks, solution),
            "{name} on {board}"
        );
        checked += 1;
    }
    assert_eq!(checked, 24);
}
