//! How do the methods do on other graphs?

use super::{Written, store_tables};
use crate::experiment::results::Table;
use crate::experiment::studies::Sweep;
use crate::report::page::{Block, Section};
use crate::report::plots::{Plots, Quantity};
use crate::report::{Files, words};

/// The methods that colour each vertex once. The others in the spec are local searches.
const GREEDY: [&str; 4] = ["welsh-powell", "smallest-last", "dsatur", "rlf"];

pub(super) fn section(sweep: &Sweep, files: &mut Files) -> Written {
    let summary = &sweep.results.summary;
    let algorithms = summary.distinct("algorithm");
    let row = |graph: &str| {
        let colours = summary.rows_with("graph", graph).into_iter().map(|row| row.text("colours"));
        std::iter::once(graph).chain(colours).map(String::from).collect()
    };
    let mut rows: Vec<Vec<String>> = summary.distinct("graph").into_iter().map(row).collect();
    let totals = algorithms.iter().map(|name| total(summary, name).to_string());
    rows.push(std::iter::once("Total".into()).chain(totals).collect());
    let head = std::iter::once("Graph").chain(algorithms).map(String::from).collect();

    let spec = &sweep.plan.spec;
    let blocks = vec![
        Block::Answer(answer(summary)),
        Block::Prose(format!(
            "With no cap on colours the question is how few a method needs, and `welsh-powell` is the \
             textbook algorithm. `gnp:N:P` joins each pair of N vertices with chance P, \
             `planted:N:K:P` does so only between K hidden classes, `queen:N` is the queen's moves \
             on an N×N chessboard, and `mycielski:N` has no triangle yet needs N + 1 colours. The \
             table has the median of {}, each on a new graph where the family is random. The local \
             searches get {} steps.",
            words::counted(spec.trials.unwrap_or(1), "trial"),
            words::count(spec.budget.max_steps.unwrap_or(0)),
        )),
        Block::Table { head, rows },
        Block::Figures(
            Plots::new(&sweep.results).figures(Quantity::Colours, &format!("{}/", sweep.name))?,
        ),
        store_tables(sweep, files),
    ];
    Ok(Section { id: sweep.name, heading: "How do the methods do on other graphs?".into(), blocks })
}

fn total(summary: &Table, algorithm: &str) -> u64 {
    summary.rows_with("algorithm", algorithm).iter().map(|row| row.count("colours")).sum()
}

fn answer(summary: &Table) -> String {
    let (greedy, searches): (Vec<_>, Vec<_>) =
        summary.distinct("algorithm").into_iter().partition(|name| GREEDY.contains(name));
    let best = |names: &[&str]| {
        let least = names.iter().map(|name| total(summary, name)).min().unwrap_or(0);
        let winners = names.iter().filter(|name| total(summary, name) == least);
        (least, words::list(winners.map(|name| format!("`{name}`"))))
    };
    let ((by_greed, best_greedy), (by_search, best_search)) = (best(&greedy), best(&searches));
    let verdict = if by_search < by_greed {
        "In total, local search needs fewer colours than any greedy method."
    } else {
        "Local search does no better than the best greedy method here."
    };
    format!(
        "**{verdict}** Summed over the {}, `{}` uses {} colours, the best greedy result is \
         {by_greed} by {best_greedy}, and the best local search result is {by_search} by {best_search}.",
        words::counted(summary.distinct("graph").len(), "graph"),
        greedy[0],
        total(summary, greedy[0]),
    )
}
