//! The columns of a band, up to renaming digits and moving columns and boxes: 44 classes.

use super::band::Bands;
use super::split::{KINDS, Renaming, Splits};

/// These generate all renamings that keep the plain split's kind.
const KEEPING_PLAIN: [Renaming; 4] = [
    [1, 0, 2, 3, 4, 5, 6, 7, 8],
    [1, 2, 0, 3, 4, 5, 6, 7, 8],
    [3, 4, 5, 0, 1, 2, 6, 7, 8],
    [3, 4, 5, 6, 7, 8, 0, 1, 2],
];

pub(super) struct Class {
    /// One member: the kinds of the second and third box, where the first is plain.
    pub kinds: [usize; 2],
    /// How many such pairs of kinds belong to it.
    pub members: u64,
}

/// The classes, and the number of bands for each pair of kinds.
pub(super) fn classify(splits: &Splits, bands: &Bands) -> (Vec<Class>, Vec<[u16; KINDS]>) {
    let actions = KEEPING_PLAIN.map(|renaming| splits.action(&renaming));
    let mut classes = Vec::new();
    // Any columns allow some band (König's theorem), so 0 can mark a pair that was not met yet.
    let mut counts = vec![[0; KINDS]; KINDS];
    let mut pending = Vec::new();
    for kinds in (0..KINDS * KINDS).map(|pair| [pair / KINDS, pair % KINDS]) {
        if counts[kinds[0]][kinds[1]] != 0 {
            continue;
        }
        let count = bands.count(kinds);
        let mut members = 0;
        counts[kinds[0]][kinds[1]] = count;
        pending.push(kinds);
        while let Some([second, third]) = pending.pop() {
            members += 1;
            let renamed = actions.iter().map(|to| [to[second].into(), to[third].into()]);
            let second_box_first = [0, third].map(|kind| splits.relative(second, kind));
            for [second, third] in renamed.chain([[third, second], second_box_first]) {
                if std::mem::replace(&mut counts[second][third], count) == 0 {
                    pending.push([second, third]);
                }
            }
        }
        classes.push(Class { kinds, members });
    }
    (classes, counts)
}
