//! The large boards of the corpus.

use crate::support::{corpus, csv_rows, kempe};

#[test]
#[ignore = "needs KEMPE_CORPUS"]
fn boards_up_to_25x25_are_solved_within_a_small_budget() {
    let mut solved = 0;
    for path in corpus("large").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if std::fs::read_to_string(&path).unwrap().split_whitespace().count() > 25 * 25 {
            continue;
        }
        let path = path.to_str().unwrap();
        for algorithm in ["exact"].into_iter().chain(cfg!(feature = "sat").then_some("sat")) {
            let run =
                kempe(&["solve", path, "-a", algorithm, "--max-steps=2000000", "--format=csv"]);
            assert_eq!(csv_rows(&run.stdout)[0]["status"], "solved", "{algorithm} on {path}");
        }
        solved += 1;
    }
    assert!(solved > 0);
}

#[test]
#[ignore = "needs KEMPE_CORPUS"]
fn the_unique_25x25_board_is_shown_to_be_so() {
    let path = corpus("large/n25_unique_s1.txt");
    assert_eq!(kempe(&["count", path.to_str().unwrap(), "--max-steps=2000000"]).stdout, "1\n");
}
