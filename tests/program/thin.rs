//! `kempe thin`.

use std::collections::HashSet;

use crate::support::{BOARD, SOLUTION, kempe};

fn givens_per_row(line: &str) -> Vec<usize> {
    let rows = line.trim().as_bytes().chunks(9);
    rows.map(|row| row.iter().filter(|&&cell| cell != b'.').count()).collect()
}

#[test]
fn each_way_leaves_the_givens_asked_for_in_their_places() {
    for (option, amount, left) in [("--remove-per-row", "2", 7), ("--keep-per-row", "1", 1)] {
        let run = kempe(&["thin", SOLUTION, option, amount]);
        assert_eq!((givens_per_row(&run.stdout), &*run.stderr), (vec![left; 9], ""));
        assert!(
            run.stdout.chars().zip(SOLUTION.chars()).all(|(new, old)| new == '.' || new == old)
        );
    }
    let run = kempe(&["thin", SOLUTION, "--givens", "30"]);
    assert_eq!(givens_per_row(&run.stdout).iter().sum::<usize>(), 30);
}

#[test]
fn too_few_givens_are_kept_with_a_warning() {
    let run = kempe(&["thin", BOARD, "--keep-per-row", "6"]);
    assert_eq!((run.code, run.stdout.trim()), (0, BOARD));
    assert!(run.stderr.contains("fewer than 6 givens"));
}

#[test]
fn the_seed_decides_and_each_thinning_is_drawn_afresh() {
    let thin =
        |seed| kempe(&["thin", BOARD, BOARD, "--givens", "20", "-n", "3", "--seed", seed]).stdout;
    assert_eq!(thin("5"), thin("5"));
    assert_eq!((thin("5") + &thin("6")).lines().collect::<HashSet<_>>().len(), 12);
}

#[test]
fn exactly_one_way_must_be_chosen() {
    assert_eq!(kempe(&["thin", BOARD]).code, 2);
    assert_eq!(kempe(&["thin", BOARD, "--givens", "9", "--keep-per-row", "1"]).code, 2);
}
