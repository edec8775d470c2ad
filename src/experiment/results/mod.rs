//! What a finished experiment leaves for its user: a manifest and tables.

mod manifest;
mod table;
mod tally;
mod trial_rows;

use std::path::Path;

pub(crate) use manifest::Manifest;
pub(crate) use table::{Row, Table};

use super::store::Inventory;
use super::{ExperimentError, Plan};
use crate::formats::atomic::Staging;
use tally::Tally;
use trial_rows::TrialRows;

pub(crate) const SUMMARY: &str = "summary.csv";
pub(crate) const TIMINGS: &str = "timings.csv";
pub(crate) const TRIALS: &str = "trials.csv";
pub(crate) const MANIFEST: &str = "manifest.json";

/// The columns that hold the name of a board or a graph.
pub(crate) const INSTANCE_COLUMNS: [&str; 2] = ["board", "graph"];

pub(crate) struct Results {
    pub manifest: Manifest,
    /// A row for each point and algorithm.
    pub summary: Table,
    /// The same rows, with clock times.
    pub timings: Table,
}

impl Results {
    /// Sums up the parts, which must hold every trial, and stages `trials.csv` if it is wanted.
    pub fn gather(
        plan: &Plan,
        inventory: &Inventory,
        folder: &Path,
        staging: &mut Staging,
    ) -> Result<Self, ExperimentError> {
        let wanted = plan.spec.trial_rows.then(|| TrialRows::create(plan, folder.join(TRIALS)));
        let mut rows = wanted.transpose()?;
        let (mut summary, mut timings) = (Table::default(), Table::default());
        for (index, point) in plan.points.iter().enumerate() {
            let mut tally = Tally::new(plan);
            rows.iter_mut().for_each(|rows| rows.start_point(point));
            inventory.replay(plan, index, |trial, record| {
                tally.add(record);
                Ok(rows.as_mut().map_or(Ok(()), |rows| rows.add(point, trial, record))?)
            })?;
            tally.write_rows(point, &mut summary, &mut timings);
        }
        if let Some(rows) = rows {
            staging.add_written(rows.finish())?;
        }
        Ok(Self { manifest: Manifest::new(plan), summary, timings })
    }

    /// The results that an earlier run left in `folder`.
    pub fn load(folder: &Path) -> Result<Option<Self>, ExperimentError> {
        let Some(manifest) = Manifest::load(folder)? else { return Ok(None) };
        let summary = Table::load(&folder.join(SUMMARY))?;
        let timings = Table::load(&folder.join(TIMINGS))?;
        Ok(Some(Self { manifest, summary, timings }))
    }

    /// The name and content of each file.
    pub fn files(&self) -> [(&'static str, Vec<u8>); 3] {
        [
            (MANIFEST, self.manifest.to_json().into()),
            (TIMINGS, self.timings.to_csv()),
            (SUMMARY, self.summary.to_csv()),
        ]
    }
}
