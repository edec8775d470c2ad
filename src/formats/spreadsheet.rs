//! Keeping text from turning into a formula when a spreadsheet opens our CSV.

use std::borrow::Cow;

/// `text` for a CSV cell, with `'` before it if a spreadsheet would run it. Quoting is not done here.
pub(crate) fn csv_text(text: &str) -> Cow<'_, str> {
    let runs =
        text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if runs { format!("'{text}").into() } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::csv_text;

    #[test]
    fn only_formulas_are_changed() {
        assert_eq!(["=1+1", " @A1", "a=b", ".5"].map(csv_text), ["'=1+1", "' @A1", "a=b", ".5"]);
    }
}
