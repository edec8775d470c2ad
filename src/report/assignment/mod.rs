//! The report: one section for each question of the two assignments.
//!
//! Every number comes from the findings, and so does every claim: where a short run or a user's
//! board gives another outcome, the sentence changes with it.

mod curve;
mod degrees;
mod heuristics;
mod ladder;
mod minimum;
mod repeats;
mod searches;
mod thinned;

use super::figure::{BoardPicture, Figure};
use super::page::{Block, Page, Section};
use super::{Files, ReportError, html, markdown, replay, words};
use crate::experiment::results::{MANIFEST, SUMMARY, TIMINGS};
use crate::experiment::studies::{Attempt, Findings, Sweep};
use crate::solve::Count;
use crate::sudoku::{Layout, Puzzle};

pub(crate) const PAGES: [&str; 2] = ["index.html", "README.md"];

type Written = Result<Section, ReportError>;

/// Every file of the report.
pub(crate) fn write(findings: &Findings) -> Result<Files, ReportError> {
    let mut files = Files::default();
    let sections = vec![
        degrees::section(findings, &mut files)?,
        repeats::section(findings, &mut files)?,
        thinned::stripped(findings, &mut files)?,
        thinned::one_per_row(findings, &mut files)?,
        curve::section(&findings.curve, &mut files)?,
        searches::section(&findings.searches, &mut files)?,
        ladder::section(&findings.ladder, &mut files)?,
        minimum::section(&findings.minimum, &mut files)?,
        heuristics::section(&findings.heuristics, &mut files)?,
    ];
    let numbered = sections.into_iter().zip(1..).map(|(section, number): (Section, u32)| Section {
        heading: format!("{number}. {}", section.heading),
        ..section
    });
    let page = Page {
        title: "Sudoku as graph colouring".into(),
        lead: [introduction(findings), own_board(findings)?].into_iter().flatten().collect(),
        sections: numbered.collect(),
    };
    files.add_figures(&page);
    files.add(PAGES[0], html::render(&page));
    files.add(PAGES[1], markdown::render(&page));
    Ok(files)
}

fn introduction(findings: &Findings) -> Vec<Block> {
    let size = findings.board.layout().size();
    let givens = words::counted(findings.board.given_count(), "given");
    let solutions = solutions(findings.solutions);
    let board = if findings.is_own_board {
        format!(
            "Sections 1 to 4 are about your {} board, which has {givens} and {solutions}, and section \
             6 includes it. The other sections are about standard boards, and do not depend on it.",
            shape(findings.board.layout())
        )
    } else {
        format!(
            "Sections 1 to 4 are about the assignment's board, which has {givens} and {solutions}."
        )
    };
    vec![
        Block::Prose(format!(
            "Each cell is a vertex, v1 to v{}, row by row. An edge joins two cells that may not hold \
             the same digit, the digits are colours, and the givens are a precolouring. A vertex's \
             **list** is the colours that none of its coloured neighbours has.",
            size * size
        )),
        Block::Prose(
            "The assignment's method, `welsh-powell`, takes the vertex with the smallest list, breaks \
             ties by degree and then at random, gives it a random colour of its list, and never goes \
             back. When a list empties it is **stuck**, which after a guess does not mean that the \
             board has no solution."
                .into(),
        ),
        Block::Prose(format!(
            "{board} `kempe report` computed all of this with seed {}, and an independent verifier \
             checked every colouring. Intervals are 95% Wilson intervals. Only clock times differ \
             from run to run.",
            findings.seed
        )),
    ]
}

/// Such as `9×9 diagonal`.
fn shape(layout: &Layout) -> String {
    let variants = layout.rules().variants.iter().map(|variant| variant.name().to_owned());
    format!("{0}×{0} {1}", layout.size(), words::list(variants)).trim_end().into()
}

/// A user's board as it was read, so that a slip in the input shows at once.
fn own_board(findings: &Findings) -> Result<Vec<Block>, ReportError> {
    if !findings.is_own_board {
        return Ok(Vec::new());
    }
    let board = &findings.board;
    let mut figures =
        vec![board_figure("board/givens", "Your board, as read", (board, board), &[])?];
    if let Some(solution) = &findings.original {
        let article = if findings.solutions.is_unique() { "The" } else { "A" };
        let caption = format!("{article} solution, by exact search");
        figures.push(board_figure("board/solution", &caption, (board, solution), &[])?);
    }
    let alarm = findings.has_no_solution().then(|| {
        Block::Answer("**Your board has no solution.** Check it for a typing error.".into())
    });
    Ok(alarm.into_iter().chain([Block::Figures(figures)]).collect())
}

/// Such as `exactly one solution`, to follow "has".
fn solutions(count: Count) -> String {
    match (count.found, count.complete) {
        (0, true) => "no solution".into(),
        (1, true) => "exactly one solution".into(),
        (0, false) => "an unknown number of solutions".into(),
        (found, true) => words::counted(found, "solution"),
        (found, false) => format!("at least {}", words::counted(found, "solution")),
    }
}

/// Stores a sweep's tables in its folder, and links to them.
fn store_tables(sweep: &Sweep, files: &mut Files) -> Block {
    let path = |file| format!("{}/{file}", sweep.name);
    for (file, content) in sweep.results.files() {
        files.add(path(file), content);
    }
    Block::data([SUMMARY, TIMINGS, MANIFEST].map(path))
}

/// Stores the page that replays a run, and returns its path.
fn store_replay(attempt: &Attempt, stem: &str, files: &mut Files) -> Result<String, ReportError> {
    let path = format!("{stem}.html");
    files.add(&path, replay::page(&attempt.puzzle, &attempt.solver)?);
    Ok(path)
}

fn board_figure(
    stem: &str,
    caption: &str,
    (givens, filled): (&Puzzle, &Puzzle),
    marked: &[usize],
) -> Result<Figure, ReportError> {
    Figure::new(stem, caption, &BoardPicture { givens, filled, marked })
}

fn differing_cells(first: &Puzzle, second: &Puzzle) -> Vec<usize> {
    (0..first.cells().len()).filter(|&cell| first.cells()[cell] != second.cells()[cell]).collect()
}

/// A run's board as it ended: with the cells shaded that differ from `reference`, or else those
/// that stopped it.
fn attempt_figure(
    stem: &str,
    name: &str,
    attempt: &Attempt,
    reference: Option<&Puzzle>,
) -> Result<Figure, ReportError> {
    use crate::solve::Reason::{ClashingGivens, DeadEnd};
    let reached = attempt.reached();
    let cell = |vertex| attempt.puzzle.layout().cell_name(vertex);
    let (marked, ending) = match attempt.outcome.reason {
        Some(DeadEnd { vertex }) => (vec![vertex], format!("stuck at {}", cell(vertex))),
        Some(ClashingGivens { first, second, .. }) => {
            (vec![first, second], "two givens clash".into())
        }
        Some(_) => (Vec::new(), attempt.outcome.status.to_string()),
        None => match reference.map(|reference| differing_cells(&reached, reference)) {
            None => (Vec::new(), "solved".into()),
            Some(cells) if cells.is_empty() => (cells, "the same grid".into()),
            Some(cells) => {
                let ending = format!("{} cells differ", cells.len());
                (cells, ending)
            }
        },
    };
    board_figure(stem, &format!("{name}: {ending}"), (&attempt.puzzle, &reached), &marked)
}
