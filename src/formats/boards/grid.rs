//! Cutting a block of rows into grids.

use std::ops::Range;

use super::draft::Found;
use super::passage::Origin;
use super::row::Row;
use super::window::{self, Extent};
use super::{ReadOptions, labels};
use crate::formats::counted;

/// The grids that `rows` make.
pub(super) fn read(mut rows: Vec<Row>, options: &ReadOptions) -> Vec<Found> {
    if !rows.iter().all(Row::is_faint) {
        labels::strip(&mut rows);
        window::drop_spacers(&mut rows);
    }
    let extent = Extent::of(&rows);
    let Some(first) = rows.iter().find(|row| !row.is_faint()) else {
        // Blank rows alone are a board only if they are exactly square.
        let size = extent.square_room().filter(|&size| options.size.is_none_or(|s| s == size));
        return size.map(|size| window::read(&rows, size, options)).into_iter().collect();
    };
    if first.passage.origin == Origin::Sheet && extent.width().min(extent.height()) == 1 {
        // Numbers beside the notes of a workbook.
        return Vec::new();
    }
    let Some(size) = options.size.or_else(|| extent.size()) else {
        let shape =
            format!("{} of {}", counted(extent.height(), "row"), counted(extent.width(), "cell"));
        let cause = format!(
            "the grid that starts here has {shape}, which is no board's shape; \
             if its edges are blank, give --size; several grids must stand one below another"
        );
        return vec![Err(first.passage.error(cause))];
    };

    let mut parts = cut(&rows, size, false);
    if !parts.iter().all(|part| window::has_room(&rows[part.clone()], size)) {
        let firm = rows.iter().filter(|row| !row.is_faint()).count();
        if firm == size {
            // The blank rows are spacers between bands.
            rows.retain(|row| !row.is_faint());
        }
        if rows.len().is_multiple_of(size)
            && (firm == size || rows[0].passage.origin != Origin::Sheet)
        {
            parts = (0..rows.len()).step_by(size).map(|top| top..top + size).collect();
        }
    }
    parts.into_iter().map(|part| window::read(&rows[part], size, options)).collect()
}

/// Reads the first grids of a block that goes on, and leaves the rows of the last in `rows`.
pub(super) fn read_some(rows: &mut Vec<Row>, options: &ReadOptions) -> Vec<Found> {
    let mut bare = rows.clone();
    labels::strip(&mut bare);
    let header = rows.len() - bare.len();
    let size = options.size.or_else(|| Extent::of(&bare).size());
    let parts = size.map_or_else(Vec::new, |size| cut(&bare, size, true));
    let kept = parts.last().map(|last| header + last.start).filter(|&start| start > header);
    let rest = rows.split_off(kept.unwrap_or(rows.len()));
    read(std::mem::replace(rows, rest), options)
}

/// The rows of each grid, with the blank rows around it that may be its own.
fn cut(rows: &[Row], size: usize, goes_on: bool) -> Vec<Range<usize>> {
    let firm: Vec<bool> = rows.iter().map(|row| !row.is_faint()).collect();
    let run_end = |from: usize| (from..firm.len()).find(|&at| !firm[at]).unwrap_or(firm.len());
    let mut parts = Vec::new();
    let mut free = 0;
    while let Some(first) = (free..firm.len()).find(|&at| firm[at]) {
        let reach = (first + size).min(firm.len());
        let end = (first..reach).rfind(|&at| firm[at]).unwrap_or(first) + 1;
        let run = run_end(first);
        let part = if (run - first).is_multiple_of(size) || goes_on && run == firm.len() {
            first..reach
        } else if run_end(end) > end {
            first..run_end(end)
        } else {
            free.max(end.saturating_sub(size))..reach
        };
        free = if part.len() > size && part.start == first { part.end } else { end };
        parts.push(part);
    }
    parts
}
