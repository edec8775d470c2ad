//! Progress on standard error, shown only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar for work of known size.
pub(super) fn bar(label: &str, total: u64) -> ProgressBar {
    let template = "{prefix:18} {wide_bar} {human_pos}/{human_len}, {eta} left";
    styled(ProgressBar::new(total), label, template)
}

/// A spinner for work of unknown size; `set_message` says how it is going.
pub(super) fn spinner(label: &str) -> ProgressBar {
    styled(ProgressBar::new_spinner(), label, "{spinner} {prefix} {msg} ({elapsed})")
}

fn styled(bar: ProgressBar, label: &str, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates above are valid");
    bar.with_style(style).with_prefix(label.to_owned()).with_finish(ProgressFinish::AndClear)
}
