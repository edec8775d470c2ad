//! Standard output and standard error, without the panics of `println!`.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

/// Buffered standard output. Call `flush` at the end, or a full disk goes unnoticed.
pub(super) fn stdout() -> BufWriter<io::Stdout> {
    BufWriter::with_capacity(1 << 16, io::stdout())
}

/// Writes a whole, short result.
pub(super) fn print(text: impl AsRef<[u8]>) -> io::Result<()> {
    let mut out = io::stdout();
    out.write_all(text.as_ref())?;
    out.flush()
}

pub(super) fn note(message: impl Display) {
    // There is nowhere left to report that standard error is gone.
    let _ = writeln!(io::stderr(), "{message}");
}

pub(super) fn warning(message: impl Display) {
    note(format_args!("warning: {message}"));
}

pub(super) fn error(message: impl Display) {
    note(format_args!("error: {message}"));
}
