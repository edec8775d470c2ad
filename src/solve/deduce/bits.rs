//! Small sets as words.

/// The positions of the ones in `set`, ascending.
#[inline]
pub(crate) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The positions of the items that are true, of which there may be 64.
#[inline]
pub(super) fn set_of(items: impl DoubleEndedIterator<Item = bool>) -> u64 {
    items.rev().fold(0, |set, item| set << 1 | u64::from(item))
}
