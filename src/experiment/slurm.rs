//! Spreading an experiment over Slurm: a job array of shards, and a merge that waits for it.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::ExperimentError;
use crate::formats::atomic;

/// Holds the jobs' logs, and the record of what was submitted.
const FOLDER: &str = "slurm";
const SUBMITTED: &str = "submitted.txt";

/// An experiment as compute nodes will find it. All paths are absolute.
pub(crate) struct Submission {
    program: String,
    spec: String,
    out: String,
    shards: u32,
    /// Without it, each task uses the cores that Slurm gave it.
    threads: Option<u16>,
    /// The user's own options for `sbatch`.
    options: Vec<String>,
}

impl Submission {
    /// `spec` is a file, or else the name of a built-in spec.
    pub fn new(
        spec: &Path,
        out: &Path,
        shards: u32,
        threads: Option<u16>,
        options: Vec<String>,
    ) -> Result<Self, ExperimentError> {
        if let Some(option) = options.iter().find(|option| option.contains(char::is_control)) {
            return Err(failure(format!("the sbatch option {option:?} holds a control character")));
        }
        let program = std::env::current_exe()
            .map_err(|error| failure(format!("cannot find this program's own path: {error}")))?;
        let submission = Self {
            program: absolute(&program)?,
            spec: if spec.is_file() { absolute(spec)? } else { spec.display().to_string() },
            out: absolute(out)?,
            shards,
            threads,
            options,
        };
        atomic::create_folder(&submission.folder())?;
        Ok(submission)
    }

    /// The batch script that runs `tasks`, the shards of those numbers.
    pub fn array_script(&self, tasks: &[u32]) -> String {
        let threads = match self.threads {
            Some(threads) => threads.to_string(),
            None => r#""${SLURM_CPUS_PER_TASK:-1}""#.into(),
        };
        // The total is written out, since a resubmitted task sees an array of its own size.
        format!(
            "{}#SBATCH --array={}\n\n# When all tasks have ended: {}\n\
             exec {} --shard \"$SLURM_ARRAY_TASK_ID/{}\" --threads {threads}\n",
            self.preamble("kempe", "task-%A_%a.log"),
            ranges(tasks),
            self.command("merge"),
            self.command("run"),
            self.shards,
        )
    }

    /// The shards that an earlier submission still has queued or running, each with its job.
    pub fn active_tasks(&self) -> Result<BTreeMap<u32, String>, ExperimentError> {
        let record = self.record();
        let suffix = format!(" {}", self.shards);
        let jobs: Vec<&str> =
            record.lines().filter_map(|line| line.strip_suffix(&suffix)).collect();
        if jobs.is_empty() {
            return Ok(BTreeMap::new());
        }
        let states = "--states=PENDING,CONFIGURING,RUNNING,SUSPENDED,REQUEUED";
        let queue =
            call("squeue", &["--me", "--noheader", "--array", states, "--format=%F %K"], "")?;
        let task = |line: &str| {
            let (job, task) = line.split_once(' ').filter(|(job, _)| jobs.contains(job))?;
            Some((task.parse().ok()?, job.to_owned()))
        };
        Ok(queue.lines().filter_map(task).collect())
    }

    /// Returns the array's job id.
    pub fn submit_array(&self, tasks: &[u32]) -> Result<String, ExperimentError> {
        let job = sbatch(&self.array_script(tasks))?;
        let record = format!("{}{job} {}\n", self.record(), self.shards);
        atomic::write(&self.folder().join(SUBMITTED), record.as_bytes())?;
        Ok(job)
    }

    /// Returns the merge's job id. It runs however the arrays end, to name whatever is missing.
    pub fn submit_merge(&self, arrays: &[String]) -> Result<String, ExperimentError> {
        sbatch(&format!(
            "{}#SBATCH --dependency=afterany:{}\n\nexec {}\n",
            self.preamble("kempe-merge", "merge-%j.log"),
            arrays.join(":"),
            self.command("merge"),
        ))
    }

    pub fn folder(&self) -> PathBuf {
        Path::new(&self.out).join(FOLDER)
    }

    fn record(&self) -> String {
        std::fs::read_to_string(self.folder().join(SUBMITTED)).unwrap_or_default()
    }

    /// The user's options come after these defaults, so that theirs win.
    fn preamble(&self, name: &str, log: &str) -> String {
        let log = format!("--output={}/{FOLDER}/{log}", self.out.replace('%', "%%"));
        let mut text =
            format!("#!/bin/sh\n#SBATCH --job-name={name}\n#SBATCH {}\n", directive(&log));
        if !self.options.is_empty() {
            let words: Vec<_> = self.options.iter().map(|option| directive(option)).collect();
            text += &format!("#SBATCH {}\n", words.join(" "));
        }
        text
    }

    fn command(&self, name: &str) -> String {
        super::shell_command([&self.program, name, &self.spec, "--out", &self.out])
    }
}

fn absolute(path: &Path) -> Result<String, ExperimentError> {
    let whole = std::path::absolute(path).ok().and_then(|path| path.to_str().map(String::from));
    // In a log's name, a backslash switches off the patterns that tell tasks apart.
    whole.filter(|text| !text.contains(|c: char| c.is_control() || c == '\\')).ok_or_else(|| {
        failure(format!("Slurm cannot be given the path {path:?}; rename it in plain text"))
    })
}

/// One word of an `#SBATCH` line, which has quoting rules of its own.
fn directive(word: &str) -> String {
    if word.chars().all(|c| c.is_ascii_alphanumeric() || "-_=/.,:%@+".contains(c)) {
        return word.to_owned();
    }
    format!("\"{}\"", word.replace('\\', r"\\").replace('"', "\\\""))
}

/// Such as `0-3,7`.
fn ranges(tasks: &[u32]) -> String {
    let range = |run: &[u32]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    tasks.chunk_by(|a, b| a + 1 == *b).map(range).collect::<Vec<_>>().join(",")
}

fn sbatch(script: &str) -> Result<String, ExperimentError> {
    let answer = call("sbatch", &["--parsable"], script)?;
    let job = answer.lines().last().and_then(|line| line.split(';').next());
    let job = job.filter(|job| job.parse::<u64>().is_ok()).map(String::from);
    job.ok_or_else(|| failure(format!("sbatch gave no job id, but {answer:?}")))
}

fn call(program: &str, arguments: &[&str], input: &str) -> Result<String, ExperimentError> {
    let run = || -> io::Result<_> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn()?;
        // If it ends without reading, its own message says why.
        let _ = child.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes()));
        child.wait_with_output()
    };
    let output = run().map_err(|error| {
        failure(format!(
            "cannot run {program}: {error}. Is Slurm installed? --print-script needs none"
        ))
    })?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(failure(format!("{program} failed: {}", said.trim())));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn failure(message: String) -> ExperimentError {
    ExperimentError::Slurm(message)
}

#[cfg(test)]
mod tests {
    #[test]
    fn tasks_are_listed_as_ranges() {
        assert_eq!(super::ranges(&[0, 1, 2, 3, 7, 9, 10]), "0-3,7,9-10");
    }
}
