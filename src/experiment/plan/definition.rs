//! All that decides what a trial finds. Parts are stamped with it, and only equal stamps mix.

use serde::{Deserialize, Serialize};

use crate::experiment::Spec;
use crate::experiment::spec::Value;
use crate::solve::ColourChoice;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct InputHash {
    pub path: String,
    pub sha256: String,
}

/// Title, comments, the number of trials and the look of charts are left out on purpose.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Definition {
    seed: u64,
    algorithms: Vec<String>,
    measures: Vec<crate::experiment::Measure>,
    lowest_colour: bool,
    source: String,
    each_board: bool,
    ignore_weights: bool,
    settings: Vec<(String, Vec<String>)>,
    max_steps: Option<u64>,
    time_limit_nanoseconds: Option<u128>,
    uniqueness_max_steps: u64,
    pub inputs: Vec<InputHash>,
}

impl Definition {
    pub fn new(spec: &Spec, inputs: Vec<InputHash>) -> Self {
        let instances = &spec.instances;
        let texts = |values: &[Value]| values.iter().map(Value::to_string).collect();
        Self {
            seed: spec.seed,
            algorithms: spec.algorithms.iter().map(|algorithm| algorithm.name().into()).collect(),
            measures: spec.measures.clone(),
            lowest_colour: spec.colour_choice == ColourChoice::Lowest,
            source: instances.source_name.into(),
            each_board: instances.each_board,
            ignore_weights: instances.ignore_weights,
            settings: instances.settings.iter().map(|s| (s.key.into(), texts(&s.values))).collect(),
            max_steps: spec.budget.max_steps,
            time_limit_nanoseconds: spec.budget.time_limit.map(|limit| limit.as_nanos()),
            uniqueness_max_steps: spec.uniqueness_max_steps,
            inputs,
        }
    }

    /// What differs, in words that complete "… differs", or `None` if nothing does.
    pub fn difference(&self, other: &Self) -> Option<String> {
        let instances =
            |d: &Self| (d.source.clone(), d.each_board, d.ignore_weights, d.settings.clone());
        let part = if self == other {
            return None;
        } else if self.seed != other.seed {
            "`seed`"
        } else if self.algorithms != other.algorithms {
            "`algorithms`"
        } else if self.measures != other.measures {
            "`measures`"
        } else if self.lowest_colour != other.lowest_colour {
            "`colour_choice`"
        } else if instances(self) != instances(other) {
            "the sweep"
        } else if let Some(input) = self.inputs.iter().find(|input| !other.inputs.contains(input)) {
            return Some(format!("the content of {}", input.path));
        } else {
            "[budget]"
        };
        Some(part.into())
    }
}
