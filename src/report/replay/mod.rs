//! A self-contained page that steps or plays through one run on a board.

mod data;

use askama::Template;

pub(crate) use data::Recording;

use crate::solve::{Outcome, SolveError, Solver, Step};
use crate::sudoku::Puzzle;

#[derive(Template)]
#[template(path = "replay/page.html")]
struct Page<'a> {
    solver: &'a Solver,
    /// Such as `9×9 jigsaw`.
    board: String,
    givens: usize,
    note: Option<String>,
    /// JSON that is safe inside a script element.
    data: String,
}

impl Page<'_> {
    const STYLE: &'static str = include_str!("page.css");
    const SCRIPT: &'static str =
        concat!(include_str!("timeline.js"), include_str!("view.js"), include_str!("player.js"));
}

/// Runs `solver` on `puzzle`, and returns the page that replays it.
pub(crate) fn page(puzzle: &Puzzle, solver: &Solver) -> Result<String, SolveError> {
    let mut recording = Recording::default();
    let outcome =
        solver.solve_observed(&puzzle.problem(), &mut |step: Step| recording.add(step))?;
    Ok(page_of(puzzle, solver, &recording, &outcome))
}

/// The page of a run that has been made.
pub(crate) fn page_of(
    puzzle: &Puzzle,
    solver: &Solver,
    recording: &Recording,
    outcome: &Outcome,
) -> String {
    let (size, rules) = (puzzle.layout().size(), puzzle.layout().rules().name());
    let page = Page {
        solver,
        board: format!("{size}×{size} {rules}"),
        givens: puzzle.given_count(),
        note: recording.note(),
        data: script_safe(&data::to_json(puzzle, recording, outcome)),
    };
    page.render().expect("a page of strings and numbers always renders")
}

/// A script element ends at `</script` and changes state at `<!--`, also inside a string.
fn script_safe(json: &serde_json::Value) -> String {
    json.to_string().replace('<', "\\u003c")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::{Algorithm, Budget};

    #[test]
    fn text_cannot_leave_the_script_element() {
        let text = serde_json::json!(["</script><!-- <script>"]);
        let safe = script_safe(&text);
        assert!(!safe.contains('<'));
        assert_eq!(serde_json::from_str::<serde_json::Value>(&safe).unwrap(), text);
    }

    #[test]
    fn a_long_run_is_capped_with_a_note() {
        let board =
            "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
        let solver =
            Solver::new(Algorithm::Backtracking).budget(Budget::default().max_steps(300_000));
        let page = page(&board.parse().unwrap(), &solver).unwrap();
        assert!(page.contains("Only the first 20000 of"));
        assert!(page.len() < 250_000, "{} bytes", page.len());
    }
}
