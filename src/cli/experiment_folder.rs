//! What `run` and `merge` share: finding the spec, guarding its folder, and writing the results.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{Exit, Failure, interrupt, output};
use crate::experiment::results::{MANIFEST, Manifest, Results, SUMMARY, TIMINGS, TRIALS};
use crate::experiment::{
    Access, ExperimentError, Inventory, Plan, Spec, Store, builtin, shell_command,
};
use crate::formats::atomic::{self, FileError, Staging};
use crate::formats::{ReadError, counted};
use crate::report::experiment_page;

/// What a finished run writes besides its pictures and its page.
const DATA_FILES: [&str; 4] = [SUMMARY, TIMINGS, TRIALS, MANIFEST];

/// At most so many parts are named in one message.
const MOST_NAMED: usize = 5;

#[derive(Args)]
pub(super) struct ExperimentOptions {
    /// A TOML file, or the name of a built-in spec (see `kempe specs`)
    #[arg(value_name = "SPEC")]
    spec: PathBuf,
    /// The folder of the results [default: runs/NAME]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub(super) struct ExperimentFolder {
    pub plan: Plan,
    pub spec: PathBuf,
    pub out: PathBuf,
    /// Whether opening the folder deletes what it holds of other experiments.
    pub discard_old: bool,
}

impl ExperimentOptions {
    pub fn load(self) -> Result<ExperimentFolder, Failure> {
        let plan = Plan::new(self.read_spec()?)?;
        plan.warnings.iter().for_each(output::warning);
        Ok(ExperimentFolder { plan, out: self.folder(), spec: self.spec, discard_old: false })
    }

    /// Draws the charts and the page again from the stored tables. The input files are not needed.
    pub fn redraw(&self) -> Result<Exit, Failure> {
        let (spec, out) = (self.read_spec()?, self.folder());
        let refuse = |cause| Failure::new(format_args!("{} holds {cause}", out.display()));
        let Some(mut results) = Results::load(&out)? else {
            return Err(refuse("no finished results; first run without --redraw".to_owned()));
        };
        if let Some(difference) = results.manifest.difference_in_spec(&spec) {
            return Err(refuse(format!("another experiment: {difference} differs")));
        }
        results.manifest.present_as(&spec);
        publish(&out, results, Staging::default())?;
        Ok(Exit::Success)
    }

    fn read_spec(&self) -> Result<Spec, ReadError> {
        let built_in = self.spec.to_str().filter(|_| !self.spec.is_file()).and_then(builtin::spec);
        built_in.map_or_else(|| Spec::read(&self.spec), Ok)
    }

    fn folder(&self) -> PathBuf {
        let usual = || Path::new("runs").join(self.spec.file_stem().unwrap_or_default());
        self.out.clone().unwrap_or_else(usual)
    }
}

impl ExperimentFolder {
    /// Opens the store, and makes sure that it holds only sound parts of this experiment.
    pub fn open(&self, access: Access) -> Result<(Store<'_>, Inventory), Failure> {
        self.check_ownership()?;
        let access = if self.discard_old { Access::Alone } else { access };
        let waiting =
            || output::note(format_args!("Waiting for another run in {}…", self.out.display()));
        let store = Store::open(&self.plan, &self.out, access, &interrupt::flag(), &waiting)?;
        let inventory = store.inventory()?;
        self.deal_with_other_experiments(&inventory)?;
        for path in &inventory.damaged {
            output::warning(format_args!(
                "{} is damaged, so its trials count as not run",
                path.display()
            ));
            // Another shard may be removing it too, and one that stays is only skipped again.
            let _ = fs::remove_file(path);
        }
        Ok((store, inventory))
    }

    /// The command that does `action` on this experiment, with `options`.
    pub fn command(&self, action: &str, options: &[&str]) -> String {
        let (spec, out) = (self.spec.to_string_lossy(), self.out.to_string_lossy());
        shell_command(
            ["kempe", action, &spec, "--out", &out].into_iter().chain(options.iter().copied()),
        )
    }

    /// Sums up the parts, and writes the tables, the charts and the page.
    pub fn write_results(&self, inventory: &Inventory) -> Result<Exit, Failure> {
        let mut staging = Staging::default();
        let results = Results::gather(&self.plan, inventory, &self.out, &mut staging)?;
        let had_results = Manifest::load(&self.out)?.is_some();
        publish(&self.out, results, staging)?;
        if had_results && !self.plan.spec.trial_rows {
            // Rows of an earlier run would not match the new summary.
            let _ = fs::remove_file(self.out.join(TRIALS));
        }
        Ok(Exit::Success)
    }

    /// In a folder that kempe has not used, no file may be overwritten.
    fn check_ownership(&self) -> Result<(), ExperimentError> {
        if Store::exists_in(&self.out) || Manifest::load(&self.out)?.is_some() {
            return Ok(());
        }
        let names =
            DATA_FILES.map(String::from).into_iter().chain(experiment_page::possible_names());
        let taken = names.map(|name| self.out.join(name)).find(|path| path.exists());
        taken.map_or(Ok(()), |path| Err(ExperimentError::NotOurs(path)))
    }

    fn deal_with_other_experiments(&self, inventory: &Inventory) -> Result<(), Failure> {
        let mut others = inventory.foreign.clone();
        let manifest = Manifest::load(&self.out)?;
        let results = manifest.as_ref().and_then(|manifest| manifest.difference(&self.plan));
        if self.discard_old {
            let outdated = manifest
                .filter(|_| results.is_some())
                .map(|old| [old.drawn, DATA_FILES.map(String::from).into()].concat());
            atomic::remove_within(&self.out, &outdated.unwrap_or_default());
            let remove = |(path, _): &(PathBuf, _)| {
                fs::remove_file(path).map_err(FileError::on("remove", path))
            };
            return Ok(others.iter().try_for_each(remove)?);
        }
        others.extend(results.map(|difference| (self.out.join(MANIFEST), difference)));
        if others.is_empty() {
            return Ok(());
        }
        let mut message =
            format!("{} holds foreign work, from a different spec:\n", self.out.display());
        for (path, difference) in others.iter().take(MOST_NAMED) {
            message += &format!("  {}: {difference} differs\n", path.display());
        }
        if others.len() > MOST_NAMED {
            message += &format!("  and {} more\n", others.len() - MOST_NAMED);
        }
        let mend = self.command("run", &["--discard-old"]);
        Err(Failure::new(format_args!(
            "{message}Nothing was changed. Keep it by choosing another --out, or delete it with:\n  {mend}"
        )))
    }
}

fn publish(out: &Path, mut results: Results, mut staging: Staging) -> Result<(), Failure> {
    let earlier = Manifest::load(out)?.map(|manifest| manifest.drawn).unwrap_or_default();
    let mut files = experiment_page::draw(&results)?;
    results.manifest.drawn = files.paths();
    results.files().into_iter().for_each(|(name, content)| files.add(name, content));
    files.stage(out, &mut staging)?;
    staging.commit()?;
    atomic::remove_within(out, earlier.iter().filter(|old| !results.manifest.drawn.contains(old)));

    let page = out.join(experiment_page::PAGE);
    let trials = counted(results.manifest.trials, "trial");
    Ok(output::print(format!(
        "Wrote {}, with tables and charts of {trials} beside it.\n",
        page.display()
    ))?)
}
