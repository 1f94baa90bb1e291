//! Which Grundy values are rare.
//!
//! Under a well-chosen bit mask, nearly every heap has a *common* value: one with an odd number of the mask's bits. Two
//! common values never XOR to a common one. So a split that leads to a common value has a rare heap as one of its
//! parts, and there are few of those to try. That holds for any mask: a poor one only saves no time.

use super::Rule;

/// Which values are common.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mask {
    bits: u16,
    /// The parity of the amounts that split, if the heap's own parity counts as one more bit. They must all have the
    /// same.
    amounts_parity: Option<usize>,
}

impl Mask {
    #[inline(always)]
    pub fn is_common(self, value: u16, heap: usize) -> bool {
        let of_heap = self.amounts_parity.map_or(0, |parity| heap ^ parity);
        ((value & self.bits).count_ones() as usize ^ of_heap) & 1 == 1
    }

    pub fn is_always_common(self, value: u16) -> bool {
        self.is_common(value, 0) && self.is_common(value, 1)
    }
}

pub struct Census {
    /// How many heaps have each value: the even heaps, and then the odd ones.
    counts: Vec<[i64; 2]>,
    pub mask: Mask,
    /// The heaps above 0 with a rare value, ascending, each with that value.
    pub rare: Vec<(u32, u16)>,
}

/// In place: each entry becomes the sum of all, with the sign of the parity of the bits that their places share.
pub fn walsh_hadamard<T: Copy + std::ops::Add<Output = T> + std::ops::Sub<Output = T>>(entries: &mut [T]) {
    for half in (0..entries.len().ilog2()).map(|bit| 1 << bit) {
        for block in entries.chunks_mut(2 * half) {
            let (low, high) = block.split_at_mut(half);
            low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
        }
    }
}

impl Census {
    /// A power of 2 above every value so far.
    pub fn value_bound(&self) -> usize {
        self.counts.len().max(1)
    }

    /// Of a table that is there already. [`Census::choose_mask`] must follow.
    pub fn of(values: &[u16]) -> Self {
        let mut census = Self { counts: Vec::new(), mask: Mask::default(), rare: Vec::new() };
        values.iter().enumerate().skip(1).for_each(|(heap, &value)| census.count(heap, value));
        census
    }

    #[inline(always)]
    fn count(&mut self, heap: usize, value: u16) {
        if usize::from(value) >= self.counts.len() {
            self.counts.resize((usize::from(value) + 1).next_power_of_two(), [0, 0]);
        }
        self.counts[usize::from(value)][heap & 1] += 1;
    }

    #[inline(always)]
    pub fn add(&mut self, heap: usize, value: u16) {
        self.count(heap, value);
        if !self.mask.is_common(value, heap) {
            self.rare.push((heap as u32, value));
        }
    }

    /// Takes the mask under which the fewest heaps are rare. `values` are those that have been added, after heap 0.
    pub fn choose_mask(&mut self, rule: &Rule, values: &[u16]) {
        let mask = self.best_mask(rule);
        if mask != self.mask || self.rare.is_empty() {
            self.mask = mask;
            let heaps = values.iter().enumerate().skip(1);
            self.rare = heaps
                .filter(|&(heap, &value)| !mask.is_common(value, heap))
                .map(|(heap, &value)| (heap as u32, value))
                .collect();
        }
    }

    fn best_mask(&self, rule: &Rule) -> Mask {
        if self.counts.is_empty() {
            return self.mask;
        }
        // The heap's parity is the lowest bit of a place. A sum is then the rare heaps less the common ones.
        let mut sums = self.counts.as_flattened().to_vec();
        walsh_hadamard(&mut sums);
        let shared_parity = rule
            .splits
            .first()
            .map(|first| first & 1)
            .filter(|&parity| !rule.must_differ && rule.splits.iter().all(|amount| amount & 1 == parity));
        let plain =
            (0..self.counts.len()).map(|bits| (sums[2 * bits], Mask { bits: bits as u16, amounts_parity: None }));
        let with_parity = shared_parity.into_iter().flat_map(|parity| {
            let (sums, sign) = (&sums, if parity == 1 { -1 } else { 1 });
            (0..self.counts.len())
                .map(move |bits| (sign * sums[2 * bits + 1], Mask { bits: bits as u16, amounts_parity: Some(parity) }))
        });
        plain.chain(with_parity).min_by_key(|&(sum, mask)| (sum, mask != self.mask)).map_or(self.mask, |(_, mask)| mask)
    }

    /// Whether trying the rare heaps one by one is quicker than scanning all in vectors.
    pub fn is_sparse(&self, heaps: usize) -> bool {
        self.rare.len() < heaps / 4
    }
}
