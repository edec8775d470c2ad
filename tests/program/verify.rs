//! `kempe verify`.

use crate::support::{BOARD, Finished, SOLUTION, kempe, kempe_reading};

const EXAMS: &str = "tests/fixtures/graphs/exams.csv";
const FORMATS: [&str; 4] = ["line", "grid", "csv", "json"];

fn verify(input: &str, answer: &str, options: &[&str]) -> Finished {
    kempe_reading(&[&["verify", input, "-"], options].concat(), answer)
}

#[test]
fn the_first_fault_of_a_board_is_named_by_cell_and_house() {
    let with =
        |cell: usize, digit| format!("{}{digit}{}", &SOLUTION[..cell], &SOLUTION[cell + 1..]);
    for (answer, options, code, said) in [
        (SOLUTION.into(), &[][..], 0, "correct"),
        (with(2, '9'), &[], 1, "r1c1 and r1c3 share row 1 and both have 9"),
        (with(0, '1'), &[], 1, "r1c1 is given as 9, but the answer has 1"),
        (with(3, '.'), &[], 1, "r1c4 is blank"),
        ("1234341221434321".into(), &[], 1, "16 cells, not 81"),
        (SOLUTION.into(), &["--variant", "diagonal"], 1, "share diagonal"),
        (SOLUTION.into(), &["--variant", "anti-knight"], 1, "a knight's move apart"),
        (SOLUTION[1..].into(), &[], 2, "invalid"),
    ] {
        let run = verify(BOARD, &answer, options);
        assert!(run.code == code && run.stdout.contains(said), "{said}: {}", run.stdout);
    }
}

#[test]
fn boards_and_the_output_of_solve_stay_in_step() {
    let clash = format!("99{}", &BOARD[2..]);
    let boards = [&clash, BOARD, &clash, BOARD].join("\n");
    for format in FORMATS {
        let solved = kempe(&["solve", &boards, "--format", format]).stdout;
        let run = verify(&boards, &solved, &[]);
        let verdicts: Vec<_> = run.stdout.lines().map(|line| &line[..5]).collect();
        assert_eq!(verdicts, ["wrong", "corre", "wrong", "corre"], "{format}: {}", run.stderr);
        assert_eq!(run.code, 1, "{format}");
    }
}

#[test]
fn a_table_of_puzzles_and_solutions_is_read_by_its_solutions() {
    let table = format!("quizzes,solutions\n{BOARD},{SOLUTION}\n");
    assert_eq!(verify(BOARD, &table, &[]).stdout, "correct\n");
}

#[test]
fn unequal_counts_are_an_error() {
    let run = verify(&[BOARD; 3].join("\n"), SOLUTION, &[]);
    assert!(run.code == 2 && run.stderr.contains("3 boards") && run.stderr.contains("1 solution"));
    assert_eq!(verify(BOARD, &[SOLUTION; 2].join("\n"), &[]).code, 2);
}

#[test]
fn whatever_colour_prints_is_read() {
    for graph in [EXAMS, "tests/fixtures/graphs/petersen.g6", "mycielski:2"] {
        for format in FORMATS {
            let answer = |cap| kempe(&["colour", graph, "-k", cap, "--format", format]).stdout;
            assert_eq!(verify(graph, &answer("3"), &[]).stdout, "correct: 3 colours\n", "{format}");
            let run = verify(graph, &answer("2"), &[]);
            assert!(run.code == 1 && run.stdout.contains("unsolvable"), "{format}: {}", run.stderr);
        }
    }
}

#[test]
fn the_first_fault_of_a_colouring_is_named_in_its_own_terms() {
    let fixed = ["--precolour", "tests/fixtures/graphs/exam-slots.csv"];
    for (answer, options, code, said) in [
        ("0 1 2 0 1 0", &["-k", "3"][..], 0, "correct: 3 colours"),
        ("0 1 2 0 1 0", &["--first-colour", "1"], 1, "`Maths` has no colour"),
        ("0 0 2 0 1 0", &[], 1, "`Maths` and `Physics` are neighbours and both have 0"),
        ("a b b a b a", &[], 1, "both have `b`"),
        ("1 2 3 1 2 4", &["-k", "3"], 1, "`Music` has 4, which is past the cap of 3 colours"),
        ("1 2 3 1 2 2", &fixed, 1, "`Music` is given as 1"),
        ("1 2 3", &[], 1, "3 colours for 6 vertices"),
        ("Maths 1\nLatin 2\n", &[], 2, ""),
    ] {
        let run = verify(EXAMS, answer, options);
        assert!(run.code == code && run.stdout.contains(said), "{answer}: {}", run.stdout);
    }
}
