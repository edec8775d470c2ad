//! Results as CSV rows or JSON objects, from one list of fields.

use std::io::{self, Write};

use serde_json::Value;

use super::options::Format;
use crate::formats::csv_text;

/// Writes records that all have the same fields.
pub(super) struct Records {
    format: Format,
    fields: Vec<&'static str>,
    has_header: bool,
}

impl Records {
    /// A writer, if `format` is one for programs.
    pub fn new(format: Format, fields: &[&'static str]) -> Option<Self> {
        let records = Self { format, fields: fields.to_vec(), has_header: false };
        matches!(format, Format::Csv | Format::Json).then_some(records)
    }

    /// Writes the fields of the JSON object `record`. One that it lacks is null or empty.
    pub fn write(&mut self, out: &mut impl Write, record: &Value) -> io::Result<()> {
        if self.format == Format::Json {
            let fields = self.fields.iter().map(|&field| (field, record[field].clone()));
            return writeln!(out, "{}", fields.collect::<Value>());
        }
        // Through memory, so that a closed pipe stays an error of the kind that it is.
        let mut rows = csv::Writer::from_writer(Vec::new());
        if !std::mem::replace(&mut self.has_header, true) {
            rows.write_record(&self.fields)?;
        }
        rows.write_record(self.fields.iter().map(|&field| cell(&record[field])))?;
        out.write_all(&rows.into_inner().map_err(|error| error.into_error())?)
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => csv_text(text).into_owned(),
        other => other.to_string(),
    }
}
