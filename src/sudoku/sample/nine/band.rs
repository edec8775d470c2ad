//! The ways to fill a band, given which digits each of its columns holds.

use super::split::{KINDS, SEQUELS, Sequel, Split, Splits};
use crate::rng::Random;

/// The rows that a box with plain columns can have, with the order of the rows forgotten: 3!³ / 3!.
const FIRST_BOXES: usize = 36;

/// Bands are counted with the order of their rows forgotten, so there are at most 1,728 / 6.
pub(super) struct Bands {
    /// The rows of the first box, and all rows that the other two may then have.
    rows: Vec<(Split, [Sequel; SEQUELS])>,
    /// `fitting[b][kind][r]` has bit `s` set if sequel `s` of `rows[r]` suits columns of that kind
    /// in box `b + 1`.
    fitting: [Vec<[u64; FIRST_BOXES]>; 2],
}

impl Bands {
    pub fn new(splits: &Splits) -> Self {
        let crosses_plain: Vec<bool> =
            splits.examples.iter().map(|split| split.crosses(Split::PLAIN)).collect();
        let firsts = splits.examples.iter().filter(|split| split.crosses(Split::PLAIN));
        let rows: Vec<_> = firsts.map(|&first| (first, splits.sequels(first))).collect();
        let fitting = [0, 1].map(|later_box| {
            let mut fitting = vec![[0; FIRST_BOXES]; KINDS];
            for (first, (_, sequels)) in rows.iter().enumerate() {
                for (place, sequel) in sequels.iter().enumerate() {
                    let row_kind = splits.kind(sequel[later_box]);
                    for (kind, sets) in fitting.iter_mut().enumerate() {
                        let fits = crosses_plain[splits.relative(row_kind, kind)];
                        sets[first] |= u64::from(fits) << place;
                    }
                }
            }
            fitting
        });
        Self { rows, fitting }
    }

    /// The number of bands whose columns are plain in the first box, and of `kinds` in the others.
    pub fn count(&self, kinds: [usize; 2]) -> u16 {
        self.sequel_sets(kinds).map(u64::count_ones).sum::<u32>() as u16
    }

    /// The rows of the three boxes in one of those `count` bands, each with the same chance.
    pub fn draw(&self, kinds: [usize; 2], count: u16, random: &mut Random) -> [Split; 3] {
        let mut skip = random.below(count.into()) as u32;
        for ((first, sequels), mut set) in self.rows.iter().zip(self.sequel_sets(kinds)) {
            let Some(rest) = skip.checked_sub(set.count_ones()) else {
                (0..skip).for_each(|_| set &= set - 1);
                let [second, third] = sequels[set.trailing_zeros() as usize];
                return [*first, second, third];
            };
            skip = rest;
        }
        unreachable!("the sets have `count` members in all")
    }

    fn sequel_sets(&self, [second, third]: [usize; 2]) -> impl Iterator<Item = u64> {
        self.fitting[0][second].iter().zip(&self.fitting[1][third]).map(|(a, b)| a & b)
    }
}
