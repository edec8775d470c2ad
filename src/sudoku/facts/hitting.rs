//! Sets of cells that meet each of some other sets.

use super::unavoidable::Cells;

/// A set of `count` of the `allowed` cells that meets all `sets` and that `accept` takes.
/// It is quickest with the smallest sets first.
pub(super) fn hitting_set(
    sets: &[Cells],
    allowed: Cells,
    count: usize,
    accept: impl FnMut(Cells) -> bool,
) -> Option<Cells> {
    Search { unmet: sets.to_vec(), accept }.extend(0, allowed, count, 0)
}

/// Those of `sets` that hold no other, smallest first.
pub(super) fn minimal_sets(mut sets: Vec<Cells>) -> Vec<Cells> {
    sets.sort_by_cached_key(|&set| (set.count_ones(), set));
    let mut minimal: Vec<Cells> = Vec::new();
    for set in sets {
        if minimal.iter().all(|smaller| smaller & !set != 0) {
            minimal.push(set);
        }
    }
    minimal
}

struct Search<F> {
    /// For each depth in turn, the sets that are not met yet.
    unmet: Vec<Cells>,
    accept: F,
}

impl<F: FnMut(Cells) -> bool> Search<F> {
    /// Adds `count` cells to `chosen`, which misses the sets `unmet[start..]`.
    fn extend(
        &mut self,
        chosen: Cells,
        mut allowed: Cells,
        count: usize,
        start: usize,
    ) -> Option<Cells> {
        let end = self.unmet.len();
        if count == 0 {
            return (start == end && (self.accept)(chosen)).then_some(chosen);
        }
        let mut candidates = candidates(&self.unmet[start..], allowed, count);
        while candidates != 0 {
            let cell = 1 << candidates.trailing_zeros();
            candidates ^= cell;
            // All sets with this cell are tried now, so later branches do without it.
            allowed ^= cell;
            self.push_missed(start, cell);
            let found = self.extend(chosen | cell, allowed, count - 1, end);
            self.unmet.truncate(end);
            if found.is_some() {
                return found;
            }
        }
        None
    }

    /// Appends those of `unmet[start..]` that lack `cell`, without a branch on each.
    fn push_missed(&mut self, start: usize, cell: Cells) {
        let end = self.unmet.len();
        self.unmet.extend_from_within(start..);
        let mut kept = end;
        for place in start..end {
            let set = self.unmet[place];
            self.unmet[kept] = set;
            kept += usize::from(set & cell == 0);
        }
        self.unmet.truncate(kept);
    }
}

/// Cells of which one must be among the next `count`.
fn candidates(unmet: &[Cells], allowed: Cells, count: usize) -> Cells {
    if count == 1 {
        return unmet.iter().fold(allowed, |common, set| common & set);
    }
    // Sets that share no allowed cell need one cell each.
    let (mut covered, mut apart) = (0, 0);
    for set in unmet.iter().map(|set| set & allowed) {
        if set & covered == 0 {
            covered |= set;
            apart += 1;
            if apart > count {
                return 0;
            }
        }
    }
    unmet.first().map_or(allowed, |set| set & allowed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Random;

    #[test]
    fn every_hitting_set_is_offered_once() {
        const ALL: Cells = (1 << 10) - 1;
        let mut random = Random::new(1);
        for _ in 0..200 {
            let sets: Vec<Cells> = (0..random.below(8)).map(|_| random.next_u64() & ALL).collect();
            let count = random.below(6);
            let mut offered = Vec::new();
            hitting_set(&minimal_sets(sets.clone()), ALL, count, |cells| {
                offered.push(cells);
                false
            });
            offered.sort_unstable();
            let sized = (0..=ALL).filter(|cells| cells.count_ones() as usize == count);
            let hitting = sized.filter(|cells| sets.iter().all(|set| set & cells != 0));
            assert_eq!(offered, hitting.collect::<Vec<_>>());
        }
    }
}
