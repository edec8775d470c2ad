//! Ctrl-C, and the SIGTERM that schedulers send.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use super::Exit;

/// From now on, the first signal only sets the flag, so that the command can save or print what it
/// has. A second one ends the program. Commands that never call this end on the first.
pub(super) fn flag() -> Arc<AtomicBool> {
    static FLAG: OnceLock<Arc<AtomicBool>> = OnceLock::new();
    let install = || {
        let flag = Arc::new(AtomicBool::new(false));
        let shared = Arc::clone(&flag);
        // If no handler can be set, signals keep their default meaning, which is still a stop.
        let _ = ctrlc::set_handler(move || {
            if shared.swap(true, Ordering::Relaxed) {
                std::process::exit(Exit::Interrupted as i32);
            }
        });
        flag
    };
    Arc::clone(FLAG.get_or_init(install))
}
