//! One file of finished trials: a version line, a JSON header, records, and a checksum.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::experiment::plan::Definition;
use crate::experiment::{FORMAT_VERSION, PROGRAM_VERSION, Shard};

const MAGIC: &str = "kempe-part ";
const CHECKSUM_BYTES: usize = 32;

/// The encoded records of consecutive trials of one point.
pub(crate) struct Batch {
    pub point: usize,
    pub first: u64,
    pub count: u64,
    pub bytes: Vec<u8>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Header {
    pub program_version: String,
    pub definition: Definition,
    pub shard: Shard,
    /// Whether records hold their boards, which `trials.csv` needs.
    pub trial_rows: bool,
    /// Point, first trial, trials and bytes of each batch, in the order in which they follow.
    batches: Vec<(usize, u64, u64, usize)>,
}

/// Where a part holds some trials of one point.
pub(super) struct Extent {
    pub point: usize,
    pub trials: Range<u64>,
    pub bytes: Range<usize>,
}

pub(super) enum Unreadable {
    Damaged,
    NewerFormat(u32),
}

/// The file's name and bytes. The name comes from the bytes, so writers need not agree on names.
pub(super) fn encode(
    definition: &Definition,
    shard: Shard,
    trial_rows: bool,
    batches: &[Batch],
) -> (String, Vec<u8>) {
    let header = Header {
        program_version: PROGRAM_VERSION.into(),
        definition: definition.clone(),
        shard,
        trial_rows,
        batches: batches.iter().map(|b| (b.point, b.first, b.count, b.bytes.len())).collect(),
    };
    let header = serde_json::to_string(&header).expect("a header has only text keys");
    let mut bytes = format!("{MAGIC}{FORMAT_VERSION}\n{header}\n").into_bytes();
    bytes.reserve(batches.iter().map(|batch| batch.bytes.len()).sum::<usize>() + CHECKSUM_BYTES);
    for batch in batches {
        bytes.extend_from_slice(&batch.bytes);
    }
    let checksum = Sha256::digest(&bytes);
    bytes.extend_from_slice(&checksum);
    (format!("kempe-{}.part", crate::experiment::hex(&checksum[..10])), bytes)
}

/// Whether a file of this name is ours to read and, if damaged, to remove.
pub(super) fn is_part_name(name: &str) -> bool {
    let middle = name.strip_prefix("kempe-").and_then(|rest| rest.strip_suffix(".part"));
    middle.is_some_and(|hex| hex.len() == 20 && hex.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

pub(super) fn decode(bytes: &[u8]) -> Result<(Header, Vec<Extent>), Unreadable> {
    let (content, checksum) =
        bytes.split_last_chunk::<CHECKSUM_BYTES>().ok_or(Unreadable::Damaged)?;
    if Sha256::digest(content)[..] != checksum[..] {
        return Err(Unreadable::Damaged);
    }
    let mut lines = content.splitn(3, |&byte| byte == b'\n');
    let version = lines.next().and_then(|line| str::from_utf8(line).ok()?.strip_prefix(MAGIC));
    let version: u32 = version.and_then(|number| number.parse().ok()).ok_or(Unreadable::Damaged)?;
    if version > FORMAT_VERSION {
        return Err(Unreadable::NewerFormat(version));
    }
    let header = lines.next().and_then(|line| serde_json::from_slice(line).ok());
    let (header, records): (Header, _) = header.zip(lines.next()).ok_or(Unreadable::Damaged)?;

    let mut end = content.len() - records.len();
    let extent = |&(point, first, count, length): &(usize, u64, u64, usize)| {
        let start = end;
        end = start.checked_add(length).filter(|&end| end <= content.len())?;
        Some(Extent { point, trials: first..first.checked_add(count)?, bytes: start..end })
    };
    let extents = header.batches.iter().map(extent).collect::<Option<_>>();
    Ok((header, extents.ok_or(Unreadable::Damaged)?))
}
