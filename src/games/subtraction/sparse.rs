//! Where losses are rare, as with squares, it is quicker to mark forward from each loss than to
//! shift whole words that are nearly all zero.

/// Words between two entries of the index.
const STRIDE: usize = 8;
/// Marking loss by loss pays once fewer than one position in this many loses.
const RARE: usize = 100;
/// Positions marked together: as bytes they fit the first-level cache.
pub const STRETCH: usize = 1 << 15;

/// The losses so far, in order. Only their low 16 bits are kept, which is enough to place one
/// within a stretch.
pub struct LossList {
    low_bits: Vec<u16>,
    /// How many losses lie before each `STRIDE` words.
    before: Vec<u32>,
}

impl LossList {
    pub fn new() -> Self {
        Self { low_bits: Vec::new(), before: vec![0] }
    }

    fn positions(&self) -> usize {
        (self.before.len() - 1) * STRIDE * 64
    }

    pub fn is_sparse(&self) -> bool {
        self.low_bits.len() * RARE < self.positions()
    }

    /// Adds the next finished words. Gives up on a table that has stayed dense for long.
    pub fn extended(mut self, words: &[u64]) -> Option<Self> {
        for group in words.chunks(STRIDE) {
            for (start, mut word) in (self.positions()..).step_by(64).zip(group.iter().copied()) {
                while word != 0 {
                    self.low_bits.push((start + word.trailing_zeros() as usize) as u16);
                    word &= word - 1;
                }
            }
            self.before.push(self.low_bits.len() as u32);
        }
        (self.low_bits.len() < self.positions() / RARE + 100_000).then_some(self)
    }

    /// Marks in `open`, a stretch that starts at position `first`, the wins that `amounts` reach.
    pub fn mark(&self, first: usize, open: &mut [u64], amounts: &[u64]) {
        // The index is coarse, so a few marks fall outside the stretch, into the unused half.
        let mut wins = [0u8; 2 * STRETCH];
        let listed_before = |entry: usize| self.before[entry.min(self.before.len() - 1)] as usize;
        for amount in amounts.iter().map(|&amount| amount as usize).take_while(|&amount| amount < first + STRETCH) {
            let from = listed_before(first.saturating_sub(amount) / (STRIDE * 64));
            let to = listed_before((first + STRETCH - amount).div_ceil(STRIDE * 64));
            let shift = amount.wrapping_sub(first) as u16;
            let mut mark = |loss: u16| wins[usize::from(loss.wrapping_add(shift))] = 1;
            let (fours, rest) = self.low_bits[from..to].as_chunks::<4>();
            fours.iter().for_each(|four| four.iter().copied().for_each(&mut mark));
            rest.iter().copied().for_each(mark);
        }
        for (word, bytes) in open.iter_mut().zip(wins.chunks(64)) {
            *word |= bytes.iter().rfold(0, |bits, &byte| bits << 1 | u64::from(byte));
        }
    }
}
