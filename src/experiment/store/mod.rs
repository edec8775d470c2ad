//! An experiment's folder, and the parts in it that hold finished trials.

mod inventory;
mod part;

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub(crate) use inventory::Inventory;
pub(super) use part::Batch;

use super::{ExperimentError, Plan, Shard};
use crate::formats::atomic::{self, FileError};

const PARTS: &str = "parts";
const LOCK: &str = "kempe.lock";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    /// For a shard, which only adds parts and can do so beside other shards.
    Shared,
    /// For whoever writes the results or removes anything.
    Alone,
}

pub(crate) struct Store<'a> {
    plan: &'a Plan,
    folder: PathBuf,
    /// Held for as long as the store is open. The system lets go of it if we are killed.
    _lock: File,
}

impl<'a> Store<'a> {
    /// Whether an experiment has been started in `folder`.
    pub fn exists_in(folder: &Path) -> bool {
        let ours = |entry: std::fs::DirEntry| {
            entry.file_name().to_str().is_some_and(|name| name == LOCK || part::is_part_name(name))
        };
        folder.join(PARTS).read_dir().is_ok_and(|entries| entries.flatten().any(ours))
    }

    /// Opens or creates the store. If another run is in the way, calls `waiting` once and waits.
    pub fn open(
        plan: &'a Plan,
        folder: &Path,
        access: Access,
        stop: &AtomicBool,
        waiting: &dyn Fn(),
    ) -> Result<Self, ExperimentError> {
        let parts = folder.join(PARTS);
        atomic::create_folder(&parts)?;
        let path = parts.join(LOCK);
        let lock = File::options().read(true).append(true).create(true).open(&path);
        let lock = lock.map_err(FileError::on("open", &path))?;
        let mut waiting = Some(waiting);
        loop {
            match if access == Access::Alone { lock.try_lock() } else { lock.try_lock_shared() } {
                Ok(()) if access == Access::Alone => {
                    atomic::remove_leftovers(folder);
                    atomic::remove_leftovers(&parts);
                    break;
                }
                // Some cluster file systems have no locks. Parts are safe without them.
                Ok(()) | Err(TryLockError::Error(_)) => break,
                Err(TryLockError::WouldBlock) if stop.load(Ordering::Relaxed) => {
                    return Err(ExperimentError::Interrupted);
                }
                Err(TryLockError::WouldBlock) => {
                    waiting.take().inspect(|announce| announce());
                    std::thread::sleep(Duration::from_millis(100));
                }
            }
        }
        Ok(Self { plan, folder: folder.to_owned(), _lock: lock })
    }

    /// Reads and checks every part.
    pub fn inventory(&self) -> Result<Inventory, ExperimentError> {
        Inventory::take(self.plan, &self.folder.join(PARTS))
    }

    pub(super) fn save(&self, batches: &[Batch], shard: Shard) -> Result<(), FileError> {
        let Plan { definition, spec, .. } = self.plan;
        let (name, bytes) = part::encode(definition, shard, spec.trial_rows, batches);
        atomic::write(&self.folder.join(PARTS).join(name), &bytes)
    }
}
