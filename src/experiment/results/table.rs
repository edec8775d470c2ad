//! A table of text cells, as it stands in a CSV file.

use std::path::Path;

use crate::experiment::ExperimentError;
use crate::formats::csv_line;
use crate::stats::Rate;

#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    columns: Vec<String>,
    rows: Vec<Vec<String>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    columns: &'a [String],
    cells: &'a [String],
}

impl Table {
    /// Adds a row of (column, cell). The first row sets the columns, and later ones repeat them.
    pub fn push<C: Into<String>>(&mut self, row: impl IntoIterator<Item = (C, String)>) {
        let (columns, cells): (Vec<C>, _) = row.into_iter().unzip();
        if self.rows.is_empty() {
            self.columns = columns.into_iter().map(Into::into).collect();
        }
        self.rows.push(cells);
    }

    pub fn has(&self, column: &str) -> bool {
        self.columns.iter().any(|name| name == column)
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.rows.iter().map(|cells| Row { columns: &self.columns, cells })
    }

    /// The rows that have `value` in `column`.
    pub fn rows_with(&self, column: &str, value: &str) -> Vec<Row<'_>> {
        self.rows().filter(|row| row.text(column) == value).collect()
    }

    /// The values of a column, each once, in the order in which they first come.
    pub fn distinct(&self, column: &str) -> Vec<&str> {
        let mut seen = std::collections::HashSet::new();
        self.rows().map(|row| row.text(column)).filter(|&text| seen.insert(text)).collect()
    }

    pub fn to_csv(&self) -> Vec<u8> {
        std::iter::once(&self.columns).chain(&self.rows).flat_map(csv_line).collect()
    }

    pub fn load(path: &Path) -> Result<Self, ExperimentError> {
        let read = || -> csv::Result<Self> {
            let mut reader = csv::Reader::from_path(path)?;
            let columns = reader.headers()?.iter().map(String::from).collect();
            Ok(Self { columns, rows: reader.deserialize().collect::<Result<_, _>>()? })
        };
        let damaged = |cause: String| ExperimentError::Damaged { path: path.to_owned(), cause };
        let table = read().map_err(|error| damaged(error.to_string()))?;
        if table.rows.is_empty() || !table.has("algorithm") {
            return Err(damaged("it has no rows of algorithms".into()));
        }
        Ok(table)
    }
}

impl FromIterator<Vec<(&'static str, String)>> for Table {
    fn from_iter<I: IntoIterator<Item = Vec<(&'static str, String)>>>(rows: I) -> Self {
        let mut table = Self::default();
        rows.into_iter().for_each(|row| table.push(row));
        table
    }
}

impl<'a> Row<'a> {
    /// The cell, or nothing if there is no such column.
    pub fn text(self, column: &str) -> &'a str {
        let place = self.columns.iter().position(|name| name == column);
        place.and_then(|place| self.cells.get(place)).map_or("", String::as_str)
    }

    pub fn number(self, column: &str) -> Option<f64> {
        self.text(column).parse().ok().filter(|number: &f64| number.is_finite())
    }

    /// A count, with an empty cell as 0.
    pub fn count(self, column: &str) -> u64 {
        self.text(column).parse().unwrap_or(0)
    }

    /// The columns `NAME_rate`, `NAME_low` and `NAME_high`.
    pub fn rate(self, name: &str) -> Option<Rate> {
        let part = |part| self.number(&format!("{name}_{part}"));
        Some(Rate { value: part("rate")?, low: part("low")?, high: part("high")? })
    }
}
