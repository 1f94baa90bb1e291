//! What a heap reaches without a split, or by a split with a rare part.

use super::Rule;

/// For each value, the last heap that was found to reach it. Any 16-bit value has a place, so none is checked.
pub struct Marks(Box<[u32; 1 << u16::BITS]>);

impl Marks {
    pub fn new() -> Self {
        Self(vec![u32::MAX; 1 << u16::BITS].try_into().expect("it has that length"))
    }

    #[inline(always)]
    pub fn has(&self, heap: usize, value: u16) -> bool {
        self.0[usize::from(value)] == heap as u32
    }

    /// For the heap that follows `values`.
    #[inline(always)]
    pub fn mark(&mut self, rule: &Rule, values: &[u16], rare: &[(u32, u16)]) {
        let (heap, stamp) = (values.len(), values.len() as u32);
        for left in rule.splits.iter().filter_map(|&amount| heap.checked_sub(amount)) {
            let fitting = rare.len() - rare.iter().rev().take_while(|&&(part, _)| part as usize >= left).count();
            let values = &values[..left];
            let reached = |&(part, value): &(u32, u16)| usize::from(value ^ values[left - part as usize]);
            let (groups, rest) = rare[..fitting].as_chunks::<8>();
            // Eight reads and then eight writes: some processors hold each read back until the writes before it are
            // placed.
            for [a, b, c, d, e, f, g, h] in groups {
                for value in
                    [reached(a), reached(b), reached(c), reached(d), reached(e), reached(f), reached(g), reached(h)]
                {
                    self.0[value] = stamp;
                }
            }
            rest.iter().for_each(|part| self.0[reached(part)] = stamp);
        }
        // Two equal parts give 0. Where they are not allowed, 0 is never common, and so the scan looks for it.
        if rule.must_differ {
            self.0[0] = u32::MAX;
        }
        if rule.clears.contains(&heap) {
            self.0[0] = stamp;
        }
        for &amount in rule.takes.iter().filter(|&&amount| amount < heap) {
            self.0[usize::from(values[heap - amount])] = stamp;
        }
    }
}
