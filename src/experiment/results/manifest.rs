//! `manifest.json`: what was run, by what, and on which inputs.

use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::{INSTANCE_COLUMNS, MANIFEST};
use crate::experiment::plan::{Definition, InputHash};
use crate::experiment::{ExperimentError, FORMAT_VERSION, PROGRAM_VERSION, Plan, Spec};
use crate::formats::atomic::FileError;
use crate::sudoku::sample;

const PROGRAM: &str = "kempe";

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Manifest {
    pub format_version: u32,
    program: String,
    pub program_version: String,
    pub title: String,
    pub description: String,
    pub seed: u64,
    /// Over all points.
    pub trials: u64,
    /// False if a clock limit could have changed any result.
    pub reproducible: bool,
    /// Whether every grid was drawn exactly uniformly; `None` if none was drawn.
    pub uniform_grids: Option<bool>,
    /// The columns that vary from point to point.
    pub axes: Vec<String>,
    pub chart_axis: Option<String>,
    pub warnings: Vec<String>,
    pub inputs: Vec<InputHash>,
    /// The pictures and pages that were drawn beside the tables.
    pub drawn: Vec<String>,
    pub spec: String,
    definition: Definition,
}

/// What every version's manifest starts with.
#[derive(Deserialize)]
struct Signature {
    format_version: u32,
    program: String,
}

impl Manifest {
    pub(super) fn new(plan: &Plan) -> Self {
        let mut sampled = plan.points.iter().filter_map(|point| point.sampled_layout()).peekable();
        let mut manifest = Self {
            format_version: FORMAT_VERSION,
            program: PROGRAM.into(),
            program_version: PROGRAM_VERSION.into(),
            title: String::new(),
            description: String::new(),
            seed: plan.spec.seed,
            trials: plan.trial_count(),
            reproducible: plan.spec.budget.time_limit.is_none(),
            uniform_grids: sampled.peek().is_some().then(|| sampled.all(sample::is_uniform)),
            axes: plan.axes().map(String::from).collect(),
            chart_axis: None,
            warnings: plan.warnings.clone(),
            inputs: plan.definition.inputs.clone(),
            drawn: Vec::new(),
            spec: plan.spec.text.as_str().to_owned(),
            definition: plan.definition.clone(),
        };
        manifest.present_as(&plan.spec);
        manifest
    }

    /// Takes from `spec` what changes only the look of the results.
    pub fn present_as(&mut self, spec: &Spec) {
        self.title.clone_from(&spec.title);
        self.description.clone_from(&spec.description);
        // The column of `path` is named after what the files hold.
        let is_chosen = |axis: &&String| match spec.chart_axis.as_deref() {
            Some("path") => INSTANCE_COLUMNS.contains(&axis.as_str()),
            chosen => chosen == Some(axis),
        };
        self.chart_axis = self.axes.iter().find(is_chosen).cloned();
    }

    /// The manifest in `folder`. `None` if there is none, or it is not one of ours.
    pub fn load(folder: &Path) -> Result<Option<Self>, ExperimentError> {
        let path = folder.join(MANIFEST);
        let bytes = match fs::read(&path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(FileError::on("read", &path)(error).into()),
        };
        match serde_json::from_slice(&bytes) {
            Ok(Signature { format_version: found, program }) if program == PROGRAM => {
                if found > FORMAT_VERSION {
                    return Err(ExperimentError::NewerFormat { path, found });
                }
                Ok(serde_json::from_slice(&bytes).ok())
            }
            _ => Ok(None),
        }
    }

    /// What differs between these results' experiment and `plan`, if anything.
    pub fn difference(&self, plan: &Plan) -> Option<String> {
        plan.definition.difference(&self.definition)
    }

    /// As `difference`, taking the input files to be as they were.
    pub fn difference_in_spec(&self, spec: &Spec) -> Option<String> {
        Definition::new(spec, self.inputs.clone()).difference(&self.definition)
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a manifest has only text keys") + "\n"
    }
}
