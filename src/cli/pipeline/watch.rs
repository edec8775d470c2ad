//! The progress display. It shows only once work has gone on for a while, and never while the
//! program waits for input.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::intake::lock;
use crate::cli::progress;
use crate::formats::count;

/// Work shorter than this shows no progress.
const DELAY: Duration = Duration::from_millis(700);

pub(super) struct Watch {
    label: &'static str,
    total: Option<u64>,
    activity: Mutex<Activity>,
    /// Apart from the activity, so that slow output holds up no work.
    display: Mutex<Option<ProgressBar>>,
}

#[derive(Default)]
struct Activity {
    done: u64,
    batches_in_work: usize,
    done_at_last_refresh: u64,
    busy_since: Option<Instant>,
}

impl Watch {
    /// How often to call [`refresh`](Self::refresh).
    pub const INTERVAL: Duration = Duration::from_millis(100);

    pub fn new(label: &'static str, total: Option<u64>) -> Self {
        Self { label, total, activity: Mutex::default(), display: Mutex::default() }
    }

    /// Books `work` on so many items.
    pub fn during<T>(&self, items: usize, work: impl FnOnce() -> T) -> T {
        lock(&self.activity).batches_in_work += 1;
        let result = work();
        let mut activity = lock(&self.activity);
        activity.batches_in_work -= 1;
        activity.done += items as u64;
        result
    }

    /// Takes the display off the screen while `print` runs.
    pub fn hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        match &*lock(&self.display) {
            Some(display) => display.suspend(print),
            None => print(),
        }
    }

    pub fn refresh(&self) {
        let done = lock(&self.activity).long_work();
        let mut display = lock(&self.display);
        let Some(done) = done else {
            *display = None;
            return;
        };
        let display = display.get_or_insert_with(|| match self.total {
            Some(total) => progress::bar(self.label, total),
            None => progress::spinner(self.label),
        });
        display.set_position(done);
        display.set_message(format!("{} done", count(done)));
        display.tick();
    }
}

impl Activity {
    /// The number of items done, if work has gone on long enough to be shown.
    fn long_work(&mut self) -> Option<u64> {
        let before = std::mem::replace(&mut self.done_at_last_refresh, self.done);
        if self.batches_in_work == 0 && self.done == before {
            self.busy_since = None;
            return None;
        }
        (self.busy_since.get_or_insert_with(Instant::now).elapsed() >= DELAY).then_some(self.done)
    }
}
