//! The charts that any experiment's tables give.

mod labels;
mod quantity;

use labels::Labels;
pub(super) use quantity::{Quantity, steps_are_nodes};

use super::figure::{Axis, Chart, Datum, Figure, Scale, Series, Shape};
use super::{ReportError, words};
use crate::experiment::THINNING_KEYS;
use crate::experiment::results::{INSTANCE_COLUMNS, Results, Row, Table};

/// Beyond so many series, each setting of the other axes gets a chart of its own.
const MOST_SERIES: usize = 8;
pub(super) const MOST_CHARTS: usize = 12;
/// Beyond so many named points, they are numbered along the bottom.
const MOST_ROWS: usize = 40;

/// A column of values that becomes a series.
#[derive(Clone, Copy)]
enum Column {
    Rate(&'static str),
    /// The median, in a band from the 10th to the 90th percentile.
    Spread(&'static str),
}

pub(super) struct Plots<'a> {
    results: &'a Results,
    /// The axis along the bottom, or down the side if its values are names.
    main: Option<&'a str>,
    others: Vec<&'a str>,
    pub labels: Labels<'a>,
}

impl<'a> Plots<'a> {
    pub fn new(results: &'a Results) -> Self {
        let mut others: Vec<&str> = results.manifest.axes.iter().map(String::as_str).collect();
        let fitness = |axis: &&str| {
            let chosen = results.manifest.chart_axis.as_deref() == Some(axis);
            let (values, numeric) =
                (results.summary.distinct(axis).len(), is_numeric(&results.summary, axis));
            (chosen, numeric && values > 2, values, numeric)
        };
        let main = others.iter().copied().max_by_key(fitness);
        others.retain(|&axis| Some(axis) != main);
        Self { results, main, others, labels: Labels::new(&results.summary) }
    }

    /// What these results have to show.
    pub fn quantities(&self) -> Vec<Quantity> {
        let summary = &self.results.summary;
        let always_solved = summary.rows().all(|row| row.count("solved") == row.count("trials"));
        let colours = summary.distinct("colours").into_iter().filter(|median| !median.is_empty());
        // Under a cap that all runs reach, the chart would be one flat line.
        let colours_tell = colours.count() > usize::from(summary.has("max_colours"));
        let shown = [
            (Quantity::Success, !(always_solved && colours_tell || self.repeats_one_run())),
            (Quantity::Uniqueness, summary.has("unique_rate") && !self.others.is_empty()),
            (Quantity::Colours, colours_tell),
            (Quantity::Effort, true),
            (Quantity::Guesses, summary.has("guesses_mean")),
            (Quantity::Time, true),
        ];
        shown.into_iter().filter_map(|(quantity, shown)| shown.then_some(quantity)).collect()
    }

    /// The charts of one quantity, named within `folder`, which is empty or ends in a slash.
    pub fn figures(&self, quantity: Quantity, folder: &str) -> Result<Vec<Figure>, ReportError> {
        let (stem, (axis, caption)) =
            (quantity.name(), quantity.describe(&self.results.summary, self.shares_one_chart()));
        let groups = self.groups(quantity);
        let title = &self.results.manifest.title;
        if groups.len() == 1 || groups.iter().map(|(_, s)| s.len()).sum::<usize>() <= MOST_SERIES {
            let several = groups.iter().any(|(_, series)| series.len() > 1);
            let named = groups.into_iter().flat_map(|(setting, series)| {
                series.into_iter().map(move |Series { name, data }| {
                    let name = match (setting.as_str(), several) {
                        ("", _) => name,
                        (setting, true) => format!("{name}, {setting}"),
                        (setting, false) => setting.to_owned(),
                    };
                    Series { name, data }
                })
            });
            let chart = self.chart(title.clone(), axis, named.collect());
            return Ok(vec![Figure::new(&format!("{folder}{stem}"), &caption, &chart)?]);
        }
        let figure = |((setting, series), number): ((String, _), usize)| {
            let chart = self.chart(format!("{title}\n{setting}"), axis.clone(), series);
            Figure::new(&format!("{folder}{stem}-{number}"), &caption, &chart)
        };
        groups.into_iter().zip(1..=MOST_CHARTS).map(figure).collect()
    }

    /// Whether the trials of each point are one run over and over, so that they have no rates.
    pub fn repeats_one_run(&self) -> bool {
        let summary = &self.results.summary;
        let is_fixed = |row: Row| {
            ["backtracking", "forward-checking", "fc-mcv"].contains(&row.text("algorithm"))
                && row.text("nodes_min") == row.text("nodes_max")
        };
        self.main == Some("board")
            && !THINNING_KEYS.iter().chain(&["unique_rate"]).any(|column| summary.has(column))
            && summary.rows().all(is_fixed)
    }

    /// The number of settings of the axes other than the main one.
    pub fn setting_count(&self) -> usize {
        self.settings(&self.results.summary).len()
    }

    /// Whether uniqueness or sameness is drawn together with success.
    fn shares_one_chart(&self) -> bool {
        self.others.is_empty()
            && ["unique_rate", "same_rate"].iter().any(|rate| self.results.summary.has(rate))
    }

    /// For each setting of the other axes, its name and its series.
    fn groups(&self, quantity: Quantity) -> Vec<(String, Vec<Series>)> {
        let Results { summary, timings, .. } = self.results;
        let table = if quantity == Quantity::Time { timings } else { summary };
        let algorithms = table.distinct("algorithm");
        let each = |column, name: &dyn Fn(&str) -> String| -> Vec<_> {
            algorithms.iter().map(|&algorithm| (name(algorithm), algorithm, column)).collect()
        };
        let unique = ("board has one solution".to_owned(), algorithms[0], Column::Rate("unique"));
        let wanted = match quantity {
            Quantity::Success if self.shares_one_chart() => [
                each(Column::Rate("success"), &|name| format!("solved by {name}")),
                vec![unique],
                each(Column::Rate("same"), &|name| format!("{name} finds the original")),
            ]
            .concat(),
            Quantity::Success => each(Column::Rate("success"), &str::to_owned),
            Quantity::Uniqueness => vec![unique],
            Quantity::Colours => each(Column::Spread("colours"), &str::to_owned),
            Quantity::Effort => each(Column::Spread("steps"), &str::to_owned),
            Quantity::Guesses => each(Column::Spread("guesses"), &str::to_owned),
            Quantity::Time => each(Column::Spread("seconds"), &str::to_owned),
        };
        let places = self.places();
        let group = |(setting, rows): (String, Vec<(usize, Row)>)| {
            let series = wanted.iter().map(|(name, algorithm, column)| {
                let own = rows.iter().filter(|(_, row)| row.text("algorithm") == *algorithm);
                let datum = |&(index, row): &(usize, Row)| {
                    (places[index].0, datum(*column, row, places[index]))
                };
                let mut points: Vec<_> = own.map(datum).collect();
                points.sort_by(|a, b| a.0.total_cmp(&b.0));
                let mut after_gap = false;
                let present = |(_, datum): (f64, Option<Datum>)| {
                    let after_gap = std::mem::replace(&mut after_gap, datum.is_none());
                    Some(Datum { after_gap, ..datum? })
                };
                let data = points.into_iter().filter_map(present).collect();
                Series { name: name.clone(), data }
            });
            (setting, series.filter(|series| !series.data.is_empty()).collect())
        };
        self.settings(table).into_iter().map(group).collect()
    }

    /// The numbered rows of `table`, grouped by their values on the other axes.
    fn settings<'t>(&self, table: &'t Table) -> Vec<(String, Vec<(usize, Row<'t>)>)> {
        let mut known = std::collections::HashMap::new();
        let mut groups: Vec<(String, Vec<_>)> = Vec::new();
        for (index, row) in table.rows().enumerate() {
            let values = self.others.iter().map(|axis| match row.number(axis) {
                Some(_) => format!("{} {}", axis.replace('_', " "), row.text(axis)),
                None => self.labels.of(row.text(axis)).to_owned(),
            });
            let group =
                *known.entry(values.collect::<Vec<_>>().join(", ")).or_insert_with_key(|name| {
                    groups.push((name.clone(), Vec::new()));
                    groups.len() - 1
                });
            groups[group].1.push((index, row));
        }
        groups
    }

    /// For each row, where it lies on the main axis, and whether the budget stopped most of its runs.
    fn places(&self) -> Vec<(f64, bool)> {
        let (summary, main) = (&self.results.summary, self.main.unwrap_or(""));
        let names = summary.distinct(main);
        let first = if names.len() > MOST_ROWS { 1.0 } else { 0.0 };
        let numbered: std::collections::HashMap<_, _> = names.into_iter().zip(0..).collect();
        let numeric = is_numeric(summary, main);
        let place = |row: Row| {
            let number = row.number(main).filter(|_| numeric);
            let at = number.unwrap_or_else(|| first + f64::from(numbered[row.text(main)]));
            (at, 2 * row.count("stopped") > row.count("trials"))
        };
        summary.rows().map(place).collect()
    }

    fn chart(&self, title: String, values: Axis, mut series: Vec<Series>) -> Chart {
        let summary = &self.results.summary;
        let shape = match self.main {
            Some(main) if is_numeric(summary, main) => Shape::Lines(numeric_axis(summary, main)),
            Some(main) if summary.distinct(main).len() > MOST_ROWS => {
                Shape::Lines(Axis::new(format!("{} number", words::heading(main)), Scale::Linear))
            }
            Some(main) => Shape::Rows(
                summary
                    .distinct(main)
                    .into_iter()
                    .map(|name| self.labels.of(name).into())
                    .collect(),
            ),
            // With a single point, each series is a row.
            None => {
                let data = series
                    .iter()
                    .zip(0..)
                    .map(|(one, row)| Datum { at: f64::from(row), ..one.data[0] });
                let only = vec![Series { name: String::new(), data: data.collect() }];
                Shape::Rows(
                    std::mem::replace(&mut series, only).into_iter().map(|s| s.name).collect(),
                )
            }
        };
        Chart { title, shape, values, series }
    }
}

fn datum(column: Column, row: Row, (at, mostly_stopped): (f64, bool)) -> Option<Datum> {
    Some(match column {
        Column::Rate(name) => {
            let rate = row.rate(name)?;
            Datum { spread: Some((rate.low, rate.high)), ..Datum::new(at, rate.value) }
        }
        Column::Spread(name) => {
            let part = |part| row.number(&format!("{name}_{part}"));
            let capped = mostly_stopped && name != "colours";
            Datum {
                spread: part("p10").zip(part("p90")),
                capped,
                ..Datum::new(at, part("median")?)
            }
        }
    })
}

fn is_numeric(table: &Table, column: &str) -> bool {
    !INSTANCE_COLUMNS.contains(&column) && table.rows().all(|row| row.number(column).is_some())
}

/// A sweep such as 1,000, 10,000 and 100,000 is spread out on a log scale.
fn numeric_axis(table: &Table, column: &str) -> Axis {
    let mut values: Vec<f64> = table.rows().filter_map(|row| row.number(column)).collect();
    values.sort_by(f64::total_cmp);
    let (least, middle, most) =
        (values[0], values[(values.len() - 1) / 2], values[values.len() - 1]);
    if least > 0.0 && most >= 30.0 * least && most >= 4.0 * middle {
        return Axis::new(format!("{} (log scale)", words::heading(column)), Scale::Log);
    }
    Axis::new(words::heading(column), Scale::Linear)
}
