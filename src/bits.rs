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
pub(crate) fn set_of(items: impl DoubleEndedIterator<Item = bool>) -> u64 {
    items.rev().fold(0, |set, item| set << 1 | u64::from(item))
}

/// As `members`, for a set of two words.
#[inline]
pub(crate) fn wide_members(set: u128) -> impl Iterator<Item = usize> {
    members(set as u64).chain(members((set >> 64) as u64).map(|position| position + 64))
}

/// A set that gives its `n`th member without a loop, whose length no processor could predict.
#[derive(Clone, Copy)]
pub(crate) struct Ranked {
    set: u64,
    /// Byte `i` is the number of members in bytes 0 to `i` of the set.
    running: u64,
}

const EACH_BYTE: u64 = u64::MAX / 0xFF;

/// For each byte, the positions of its ones.
static IN_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (byte, position) = (entry / 8, entry % 8);
        table[byte][(byte & ((1 << position) - 1)).count_ones() as usize] = position as u8;
        entry += 1;
    }
    table
};

impl Ranked {
    #[inline]
    pub fn new(set: u64) -> Self {
        let pairs = set - (set >> 1 & (0x55 * EACH_BYTE));
        let nibbles = (pairs & (0x33 * EACH_BYTE)) + (pairs >> 2 & (0x33 * EACH_BYTE));
        let bytes = (nibbles + (nibbles >> 4)) & (0x0F * EACH_BYTE);
        Self { set, running: bytes.wrapping_mul(EACH_BYTE) }
    }

    #[inline]
    pub fn count(self) -> usize {
        (self.running >> 56) as usize
    }

    /// The member with `n` others below it. There must be one.
    #[inline]
    pub fn nth(self, n: usize) -> usize {
        // The sum sets the high bit of those bytes that count more than `n`.
        let beyond = (self.running + (127 - n as u64) * EACH_BYTE) & (0x80 * EACH_BYTE);
        let start = beyond.trailing_zeros() & 56;
        let before = (self.running << 8 >> start) as u8;
        let byte = (self.set >> start) as u8;
        start as usize + usize::from(IN_BYTE[usize::from(byte)][(n - usize::from(before)) % 8])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_agree_with_listing_the_members() {
        let mut random = crate::rng::Random::new(1);
        let sparse = (0..500).map(|_| random.next_u64() & random.next_u64());
        for set in sparse.chain([0, 1, 1 << 63, u64::MAX]) {
            let ranked = Ranked::new(set);
            assert!((0..ranked.count()).map(|n| ranked.nth(n)).eq(members(set)), "{set:x}");
        }
    }
}
