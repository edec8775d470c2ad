//! The TOML file that states an experiment.

mod instances;
mod text;
mod value;

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use toml::Spanned;

pub(crate) use instances::THINNING_KEYS;
pub(super) use instances::{Instances, Setting, Source};
pub(super) use text::SpecText;
pub(super) use value::{MAX_POINTS, Value};

use super::FORMAT_VERSION;
use crate::formats::{Input, ReadError};
use crate::solve::{Algorithm, Budget, ColourChoice};

/// More trials at one point than any cluster finishes; it keeps all sums within 64 bits.
const MAX_TRIALS: u64 = 1_000_000_000_000;

const MAX_SPEC_BYTES: usize = 1 << 20;

/// Unless told otherwise, a uniqueness check gives up here and is counted as undecided.
const UNIQUENESS_STEPS: u64 = 10_000_000;

/// What a trial records beyond its status and counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Measure {
    /// Whether the board has exactly one solution.
    Uniqueness,
    /// Whether the answer is the grid that the board was cut from.
    SameSolution,
    /// How many nodes had more than one colour to choose from.
    Guesses,
    /// How many colours the answer has. Graphs always record it.
    Colours,
}

#[derive(Clone, Debug)]
pub(crate) struct Spec {
    pub title: String,
    pub description: String,
    pub seed: u64,
    /// At each point. `None` is one for each board of a file, and else one.
    pub trials: Option<u64>,
    pub algorithms: Vec<Algorithm>,
    pub measures: Vec<Measure>,
    pub colour_choice: ColourChoice,
    pub trial_rows: bool,
    pub budget: Budget,
    pub uniqueness_max_steps: u64,
    /// The axis that charts put along the bottom, if the user chose one.
    pub chart_axis: Option<String>,
    pub(super) instances: Instances,
    /// Paths are relative to this.
    pub(super) folder: PathBuf,
    pub(super) text: SpecText,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "format")]
    _format: Option<u32>,
    title: Option<String>,
    #[serde(default)]
    description: String,
    seed: Option<u64>,
    trials: Option<Spanned<u64>>,
    algorithms: Spanned<Vec<Spanned<String>>>,
    #[serde(default)]
    measures: Vec<Measure>,
    colour_choice: Option<WrittenChoice>,
    trial_rows: Option<bool>,
    instances: Spanned<instances::Written>,
    #[serde(default)]
    budget: WrittenBudget,
    #[serde(default)]
    chart: WrittenChart,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum WrittenChoice {
    Random,
    Lowest,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenBudget {
    max_steps: Option<Spanned<toml::Value>>,
    time_limit: Option<Spanned<f64>>,
    uniqueness_max_steps: Option<u64>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenChart {
    x: Option<Spanned<String>>,
}

/// Read first and alone, since a later format may have keys that this one rejects.
#[derive(Deserialize)]
struct WrittenFormat {
    format: Option<Spanned<u32>>,
}

impl Spec {
    pub fn read(path: &Path) -> Result<Self, ReadError> {
        let input = Input::file(path);
        let (mut lines, mut text) = (input.lines()?, String::new());
        while let Some(line) = lines.next_line()? {
            text.extend([line.text, "\n"]);
            if text.len() > MAX_SPEC_BYTES {
                return Err(input.error("this is over 1 MB, which is too long for a spec"));
            }
        }
        Self::parse(input.name(), &text, path.parent().unwrap_or(Path::new("")))
    }

    /// Reads `text`, which errors call `name` and whose paths are relative to `folder`.
    pub fn parse(name: &str, text: &str, folder: &Path) -> Result<Self, ReadError> {
        let text = SpecText::new(name, text);
        if let WrittenFormat { format: Some(format) } = text.deserialize()?
            && !(1..=FORMAT_VERSION).contains(format.get_ref())
        {
            let cause = format!("this kempe reads specs of format 1 up to {FORMAT_VERSION}");
            return Err(text.error(format.span(), cause));
        }
        let written: Written = text.deserialize()?;
        let mut instances = Instances::read(written.instances, &text)?;
        let budget = budget(&written.budget, &mut instances, &text)?;
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        let mut measures = written.measures;
        measures.sort_unstable();
        measures.dedup();
        Ok(Self {
            title: written.title.unwrap_or_else(|| stem.into_owned()),
            description: written.description.trim().to_owned(),
            seed: written.seed.unwrap_or(1),
            trials: written.trials.map(|trials| checked_trials(&trials, &text)).transpose()?,
            algorithms: algorithms(&written.algorithms, &text)?,
            measures,
            colour_choice: match written.colour_choice {
                Some(WrittenChoice::Lowest) => ColourChoice::Lowest,
                Some(WrittenChoice::Random) | None => ColourChoice::Random,
            },
            trial_rows: written.trial_rows.unwrap_or(true),
            budget,
            uniqueness_max_steps: written.budget.uniqueness_max_steps.unwrap_or(UNIQUENESS_STEPS),
            chart_axis: written.chart.x.map(|x| chart_axis(x, &instances, &text)).transpose()?,
            instances,
            folder: folder.to_owned(),
            text,
        })
    }

    /// Lowers the trials at each point to at most `most`.
    pub fn cap_trials(&mut self, most: u64) {
        self.trials = self.trials.map(|trials| trials.min(most));
    }
}

fn checked_trials(trials: &Spanned<u64>, text: &SpecText) -> Result<u64, ReadError> {
    let count = Some(*trials.get_ref()).filter(|count| (1..=MAX_TRIALS).contains(count));
    count.ok_or_else(|| text.error(trials.span(), "`trials` must be from 1 to a million million"))
}

fn algorithms(
    names: &Spanned<Vec<Spanned<String>>>,
    text: &SpecText,
) -> Result<Vec<Algorithm>, ReadError> {
    let mut algorithms = Vec::new();
    for name in names.get_ref() {
        let algorithm = name.get_ref().parse().map_err(|error| text.error(name.span(), error))?;
        if algorithms.contains(&algorithm) {
            return Err(text.error(name.span(), format_args!("`{algorithm}` is named twice")));
        }
        algorithms.push(algorithm);
    }
    if algorithms.is_empty() {
        return Err(text.error(names.span(), "name at least one algorithm"));
    }
    Ok(algorithms)
}

/// Several step budgets become one more axis of `instances`.
fn budget(
    written: &WrittenBudget,
    instances: &mut Instances,
    text: &SpecText,
) -> Result<Budget, ReadError> {
    let seconds = |limit: &Spanned<f64>| {
        Duration::try_from_secs_f64(*limit.get_ref())
            .map_err(|_| text.error(limit.span(), "`time_limit` must be a number of seconds"))
    };
    let time_limit = written.time_limit.as_ref().map(seconds).transpose()?;
    let mut max_steps = None;
    if let Some(steps) = &written.max_steps {
        max_steps = steps.get_ref().as_integer().and_then(|steps| steps.try_into().ok());
        if max_steps.is_none() {
            instances.add_setting("max_steps", value::Kind::Whole, steps, text)?;
        }
    }
    Ok(Budget { max_steps, time_limit, stop: None })
}

fn chart_axis(
    key: Spanned<String>,
    instances: &Instances,
    text: &SpecText,
) -> Result<String, ReadError> {
    let varies = |setting: &&Setting| {
        setting.values.len() > 1 || setting.key == "path" && instances.each_board
    };
    let axes: Vec<_> = instances.settings.iter().filter(varies).map(|axis| axis.key).collect();
    if axes.contains(&key.get_ref().as_str()) {
        return Ok(key.into_inner());
    }
    let known = if axes.is_empty() { "there is none".into() } else { axes.join(", ") };
    Err(text
        .error(key.span(), format_args!("`x` must name a key that has several values: {known}")))
}
