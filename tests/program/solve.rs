//! `solve` and `count`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use crate::support::{BOARD, SOLUTION, command, corpus, csv_rows, finish, kempe, kempe_reading};

const CLASH: &str =
    "5.......5........................................................................";
const EMPTY: &str =
    ".................................................................................";
const ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kempe"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn each_record_keeps_its_place_and_the_worst_sets_the_exit_code() {
    let input = format!("{BOARD}\n{}\n{CLASH}\n{BOARD}\n", &BOARD[..80]);
    let solved = kempe_reading(&["solve"], &*input);
    assert_eq!(solved.stdout, format!("{SOLUTION}\ninvalid\nunsolvable\n{SOLUTION}\n"));
    assert!(solved.stderr.contains("line 2"), "{}", solved.stderr);
    let clash = "board 3: unsolvable: v1 (r1c1) and v9 (r1c9) are both given 5 in row 1";
    assert!(solved.stderr.contains(clash), "{}", solved.stderr);
    let counted = kempe_reading(&["count"], input);
    assert_eq!(counted.stdout, "1\ninvalid\n0\n1\n");
    assert_eq!((solved.code, counted.code), (2, 2));
    assert_eq!((kempe(&["solve", CLASH]).code, kempe(&["count", CLASH]).code), (1, 0));
}

#[test]
fn csv_json_and_grid_tell_the_same() {
    let print = |format| kempe(&["solve", BOARD, "-a", "fc-mcv", "--format", format]).stdout;
    let row = csv_rows(&print("csv")).remove(0);
    let object: serde_json::Map<_, _> = serde_json::from_str(&print("json")).unwrap();
    assert_eq!(row.len(), object.len());
    for (column, value) in &object {
        assert_eq!(row[column], value.to_string().trim_matches('"'), "{column}");
    }
    assert_eq!([&row["puzzle"], &row["solution"], &row["nodes"]], [BOARD, SOLUTION, "36"]);
    let grid = print("grid");
    assert!(grid.starts_with("board 1: solved (fc-mcv, 36 nodes, 0 backtracks)\n"), "{grid}");
    assert!(grid.contains("| 9 5 4 | 6 3 1 | 7 2 8 |"), "{grid}");
}

#[test]
fn stuck_names_the_vertex_and_limit_names_the_option() {
    let stuck = kempe(&["solve", ESCARGOT, "-a", "largest-first"]);
    assert_eq!((stuck.stdout.as_str(), stuck.code), ("stuck\n", 1));
    assert!(stuck.stderr.contains("the list of v"), "{}", stuck.stderr);
    for algorithm in ["exact", "backtracking"] {
        let cut = kempe(&["solve", ESCARGOT, "-a", algorithm, "--max-steps", "10"]);
        assert_eq!((cut.stdout.as_str(), cut.code), ("limit\n", 1));
        assert!(cut.stderr.contains("after 10 steps; raise it with --max-steps"), "{}", cut.stderr);
    }
}

#[test]
fn a_count_stops_at_its_limit_or_its_budget() {
    assert_eq!(kempe(&["count", &EMPTY[..16]]).stdout, "288\n");
    assert_eq!(kempe(&["count", EMPTY, "--limit", "5000"]).stdout, ">=5000\n");
    let cut = kempe(&["count", EMPTY, "--limit", &u64::MAX.to_string(), "--time-limit", "0.01"]);
    assert!(cut.stdout.starts_with(">=") && cut.stderr.contains("budget") && cut.code == 0);
}

#[test]
fn repeats_say_whether_they_agree_and_each_can_be_run_again_from_its_seed() {
    let same = kempe(&["solve", BOARD, "-a", "welsh-powell", "--repeat", "4"]);
    assert_eq!(same.stdout, format!("{SOLUTION}\n").repeat(4));
    assert!(same.stderr.contains("the 4 runs agree"), "{}", same.stderr);

    let open = ["solve", EMPTY, "-a", "singles", "--format", "csv"];
    let varied = kempe(&[&open[..], &["--repeat", "6"]].concat());
    assert!(varied.stderr.contains("the 6 runs differ"), "{}", varied.stderr);
    for row in csv_rows(&varied.stdout) {
        let again = csv_rows(&kempe(&[&open[..], &["--seed", &row["seed"]]].concat()).stdout);
        assert_eq!([&again[0]["solution"], &again[0]["nodes"]], [&row["solution"], &row["nodes"]]);
    }
}

#[test]
fn output_depends_on_neither_threads_nor_instructions() {
    // Without its first row a puzzle has many solutions, so the order of the search shows.
    let puzzles = kempe(&["generate", "-n", "600"]).stdout;
    let input: String = puzzles.lines().map(|line| format!(".........{}\n", &line[9..])).collect();
    for task in [["solve", "--format", "csv"], ["count", "--limit", "200"]] {
        let run = |threads, level| {
            let mut command = command();
            command.args(task).args(["--threads", threads]).env("KEMPE_SIMD", level);
            finish(command.write_stdin(input.clone())).stdout
        };
        let plain = run("1", "portable");
        assert!(plain.lines().count() >= 600 && plain == run("5", ""));
    }
}

#[test]
fn an_unknown_instruction_set_is_refused() {
    let refused = finish(command().args(["solve", BOARD]).env("KEMPE_SIMD", "mmx"));
    assert!(refused.code == 2 && refused.stderr.contains("KEMPE_SIMD"), "{}", refused.stderr);
}

#[test]
fn a_board_is_answered_before_the_input_ends() {
    let mut child = spawn(&["solve"]);
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(input, "{BOARD}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly_even_with_input_open() {
    let mut child = spawn(&["solve"]);
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    // A process that another test is starting may hold the pipe open for a moment.
    while writeln!(input, "{BOARD}").is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_puzzles_have_their_known_numbers_of_solutions() {
    let sets =
        [("17-clue", "1"), ("top1465", "1"), ("hardest-1106", "1"), ("serg-multiple", ">=2")];
    for (name, expected) in sets {
        let path = corpus(&format!("puzzles/{name}.txt"));
        let counts = kempe(&["count", "--limit", "2", path.to_str().unwrap()]).stdout;
        assert!(counts.lines().count() >= 375 && counts.lines().all(|count| count == expected));
        assert_eq!(kempe(&["solve", path.to_str().unwrap()]).code, 0);
    }
}
