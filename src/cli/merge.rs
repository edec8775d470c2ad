//! `kempe merge`: joins finished shards.

use clap::Args;

use super::experiment_folder::{ExperimentFolder, ExperimentOptions};
use super::{Exit, Failure, output};
use crate::experiment::{Access, Inventory, Shard, Span, Store};
use crate::formats::{count, counted};

const EXAMPLES: &str = "\
Shards may run on different machines: copy their parts/ folders into one.

Example:
  kempe run mine.toml --shard 0/2
  kempe run mine.toml --shard 1/2
  kempe merge mine.toml";

/// At most so many missing shards get a command each.
const MOST_COMMANDS: usize = 20;

/// Join the finished shards of an experiment
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    experiment: ExperimentOptions,
}

pub(super) fn run(arguments: Arguments) -> Result<Exit, Failure> {
    let folder = arguments.experiment.load()?;
    if !Store::exists_in(&folder.out) {
        return Ok(report_missing(&folder, &Inventory::default(), folder.plan.trial_count()));
    }
    let (_store, inventory) = folder.open(Access::Alone)?;
    match Span::trial_count(&inventory.missing(&folder.plan, Shard::WHOLE)) {
        0 => folder.write_results(&inventory),
        missing => Ok(report_missing(&folder, &inventory, missing)),
    }
}

fn report_missing(folder: &ExperimentFolder, inventory: &Inventory, missing: u64) -> Exit {
    let mut message = format!(
        "{} of {} are missing from {}\n",
        count(missing),
        counted(folder.plan.trial_count(), "trial"),
        folder.out.display()
    );
    if let Some(count @ 2..) = inventory.shard_count {
        let shards = (0..count).map(|index| Shard { index, count });
        let unfinished: Vec<_> =
            shards.filter(|&shard| !inventory.missing(&folder.plan, shard).is_empty()).collect();
        let numbers: Vec<_> = unfinished.iter().map(|shard| shard.index.to_string()).collect();
        message +=
            &format!("Unfinished shards, of {count}: {}. Mend them with:\n", numbers.join(", "));
        for shard in unfinished.iter().take(MOST_COMMANDS) {
            message += &format!("  {}\n", folder.command("run", &["--shard", &shard.to_string()]));
        }
        message += &format!(
            "Or submit just those to Slurm:\n  {}\n",
            folder.command("run", &["--slurm", &count.to_string()])
        );
    }
    output::error(format_args!(
        "{message}To run all that is missing here:\n  {}",
        folder.command("run", &[])
    ));
    Exit::Unsolved
}
