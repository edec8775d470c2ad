//! Which trials the parts of a folder hold.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::part::{self, Extent, Unreadable};
use crate::experiment::record::TrialRecord;
use crate::experiment::{ExperimentError, Plan, Shard, Span};
use crate::formats::atomic::FileError;

#[derive(Default)]
pub(crate) struct Inventory {
    /// Parts that fail their checksum.
    pub damaged: Vec<PathBuf>,
    /// Parts of another experiment, each with the name of what differs.
    pub foreign: Vec<(PathBuf, String)>,
    /// Into how many shards the newest part's run was divided.
    pub shard_count: Option<u32>,
    /// Whether some parts are of no use because they were run with `trial_rows = false`.
    pub lacks_rows: bool,
    paths: Vec<PathBuf>,
    /// For each point, by first trial: an index into `paths`, and the place in that file.
    extents: Vec<Vec<(usize, Extent)>>,
}

impl Inventory {
    pub(super) fn take(plan: &Plan, parts: &Path) -> Result<Self, ExperimentError> {
        let mut inventory = Self::default();
        inventory.extents.resize_with(plan.points.len(), Vec::new);
        for path in oldest_first(parts).map_err(FileError::on("list", parts))? {
            let bytes = match fs::read(&path) {
                // Another shard may have removed a damaged part since it was listed.
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                bytes => bytes.map_err(FileError::on("read", &path))?,
            };
            inventory.add(plan, path, &bytes)?;
        }
        for extents in &mut inventory.extents {
            extents.sort_by_key(|(_, extent)| extent.trials.start);
        }
        Ok(inventory)
    }

    fn add(&mut self, plan: &Plan, path: PathBuf, bytes: &[u8]) -> Result<(), ExperimentError> {
        let (header, extents) = match part::decode(bytes) {
            Ok(decoded) => decoded,
            Err(Unreadable::NewerFormat(found)) => {
                return Err(ExperimentError::NewerFormat { path, found });
            }
            Err(Unreadable::Damaged) => {
                self.damaged.push(path);
                return Ok(());
            }
        };
        if let Some(difference) = plan.definition.difference(&header.definition) {
            self.foreign.push((path, difference));
        } else if plan.spec.trial_rows && plan.has_boards && !header.trial_rows {
            self.lacks_rows = true;
        } else {
            for extent in extents {
                if let Some(of_point) = self.extents.get_mut(extent.point) {
                    of_point.push((self.paths.len(), extent));
                }
            }
            self.paths.push(path);
            self.shard_count = Some(header.shard.count);
        }
        Ok(())
    }

    /// The trials of `shard` that no part holds.
    pub fn missing(&self, plan: &Plan, shard: Shard) -> Vec<Span> {
        let mut missing = Vec::new();
        for Span { point, mut trials } in shard.spans(plan) {
            for (_, Extent { trials: held, .. }) in &self.extents[point] {
                if held.start >= trials.end {
                    break;
                }
                if held.start > trials.start {
                    missing.push(Span { point, trials: trials.start..held.start });
                }
                trials.start = trials.start.max(held.end);
            }
            if !trials.is_empty() {
                missing.push(Span { point, trials });
            }
        }
        missing
    }

    /// Shows `visit` each trial of a point once and in order, however the parts overlap.
    pub(in crate::experiment) fn replay(
        &self,
        plan: &Plan,
        point: usize,
        mut visit: impl FnMut(u64, &TrialRecord) -> Result<(), ExperimentError>,
    ) -> Result<(), ExperimentError> {
        let wanted = plan.points[point].trials;
        let (mut next, mut record, mut buffer) = (0, TrialRecord::default(), Vec::new());
        for (file, extent) in &self.extents[point] {
            if extent.trials.start > next || next == wanted {
                break;
            }
            let path = &self.paths[*file];
            read_extent(path, extent, &mut buffer).map_err(FileError::on("read", path))?;
            let mut bytes = buffer.as_slice();
            for trial in extent.trials.start..extent.trials.end.min(wanted) {
                record.decode(&mut bytes, plan.spec.algorithms.len()).ok_or_else(|| {
                    ExperimentError::Damaged {
                        path: path.clone(),
                        cause: "it ends too soon".into(),
                    }
                })?;
                if trial == next {
                    visit(trial, &record)?;
                    next += 1;
                }
            }
        }
        if next < wanted {
            let place = plan.place(&plan.points[point], next);
            let cause = "its part is gone; run the experiment again".into();
            return Err(ExperimentError::Trial { place, cause });
        }
        Ok(())
    }
}

fn oldest_first(parts: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(parts)? {
        let entry = entry?;
        if entry.file_name().to_str().is_some_and(part::is_part_name) {
            found.push((entry.metadata().and_then(|file| file.modified()).ok(), entry.path()));
        }
    }
    found.sort();
    Ok(found.into_iter().map(|(_, path)| path).collect())
}

fn read_extent(path: &Path, extent: &Extent, buffer: &mut Vec<u8>) -> io::Result<()> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(extent.bytes.start as u64))?;
    buffer.resize(extent.bytes.len(), 0);
    file.read_exact(buffer)
}
