//! Finds the open vertex with the smallest list.
//!
//! A scan is fastest on boards but quadratic on large graphs. So the best key of each block of
//! vertices is kept, and only the blocks that changed are scanned again. The flags for that live
//! in `Lists`, so one `Lists` has one of these watching it from its start.

use super::lists::{BLOCK, COLOURED, Lists};
use crate::rng::Random;

/// Ties go to the lowest vertex.
#[derive(Default)]
pub(crate) struct LowestOfSmallest {
    shortest: Vec<u16>,
}

impl LowestOfSmallest {
    #[inline]
    pub fn pick(&mut self, lists: &mut Lists) -> Option<usize> {
        let (lengths, changed) = lists.lengths_and_changes();
        self.shortest.resize(changed.len(), 0);
        for (block, lengths) in lengths.chunks(BLOCK).enumerate() {
            if std::mem::take(&mut changed[block]) {
                self.shortest[block] = lengths.iter().fold(u16::MAX, |least, &l| least.min(l));
            }
        }
        let shortest = self.shortest.iter().copied().min().filter(|&l| l < COLOURED)?;
        let start = BLOCK * self.shortest.iter().position(|&length| length == shortest)?;
        Some(start + lengths[start..].iter().position(|&length| length == shortest)?)
    }
}

/// Ties go to the lowest rank, and then to any vertex with equal chance.
pub(crate) struct RandomOfSmallest<'a> {
    ranks: &'a [u16],
    /// For each block, its least key and how many of its vertices have that key.
    best: Vec<(u32, u32)>,
}

impl<'a> RandomOfSmallest<'a> {
    pub fn new(ranks: &'a [u16]) -> Self {
        Self { ranks, best: vec![(0, 0); ranks.len().div_ceil(BLOCK)] }
    }

    pub fn pick(&mut self, lists: &mut Lists, random: &mut Random) -> Option<usize> {
        let (lengths, changed) = lists.lengths_and_changes();
        let keys = |block: usize| {
            let range = block * BLOCK..lengths.len().min((block + 1) * BLOCK);
            let pairs = lengths[range.clone()].iter().zip(&self.ranks[range]);
            pairs.map(|(&length, &rank)| u32::from(length) << 16 | u32::from(rank))
        };
        for (block, best) in self.best.iter_mut().enumerate() {
            if std::mem::take(&mut changed[block]) {
                let least = keys(block).fold(u32::MAX, u32::min);
                *best = (least, keys(block).map(|key| u32::from(key == least)).sum());
            }
        }
        let least = self.best.iter().map(|&(key, _)| key).min()?;
        if least >> 16 >= u32::from(COLOURED) {
            return None;
        }
        let ties = |&(key, count): &(u32, u32)| if key == least { count as usize } else { 0 };
        let mut skip = random.below(self.best.iter().map(ties).sum());
        for (block, count) in self.best.iter().map(ties).enumerate() {
            if skip < count {
                let (offset, _) = keys(block).enumerate().filter(|&(_, k)| k == least).nth(skip)?;
                return Some(block * BLOCK + offset);
            }
            skip -= count;
        }
        None
    }
}
