//! The text of a spec, kept so that errors can point into it.

use std::fmt::Display;
use std::ops::Range;

use serde::de::DeserializeOwned;

use crate::formats::ReadError;

#[derive(Clone, Debug)]
pub(crate) struct SpecText {
    name: String,
    text: String,
}

impl SpecText {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: text.to_owned() }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn deserialize<T: DeserializeOwned>(&self) -> Result<T, ReadError> {
        toml::from_str(&self.text).map_err(|error| {
            // Serde's words are for programmers.
            let cause = (error.message().trim())
                .replace("unknown field", "unknown key")
                .replace("missing field", "missing key")
                .replace("unknown variant", "unknown value")
                .replace("expected u64", "expected a whole number from 0")
                .replace("expected u32", "expected a whole number from 0")
                .replace("expected f64", "expected a number")
                .replace("expected a sequence", "expected a list in [ ]");
            match error.span().filter(|span| span.end > 0) {
                Some(span) => self.error(span, cause),
                None => self.whole_error(cause),
            }
        })
    }

    /// An error that marks the bytes `span`.
    pub fn error(&self, span: Range<usize>, cause: impl Display) -> ReadError {
        let before = &self.text[..self.text.floor_char_boundary(span.start)];
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        let line = self.text[start..].lines().next().unwrap_or("");
        let within = |at: usize| at.saturating_sub(start).min(line.len());
        let number = before.matches('\n').count() as u64 + 1;
        self.whole_error(cause).at(number, line, within(span.start)..within(span.end))
    }

    pub fn whole_error(&self, cause: impl Display) -> ReadError {
        ReadError::new(&self.name, cause)
    }
}
