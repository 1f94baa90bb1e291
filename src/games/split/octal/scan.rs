//! Looks for a split that leads to one value, among all the pairs of parts, in vectors.

use super::Rule;

/// How many pairs are tried at a time.
const LANES: usize = 64;

/// The values so far. The first half is also kept in reverse, so that both parts of a split can be read forwards.
pub struct Table {
    pub values: Vec<u16>,
    mirror: Vec<u16>,
}

impl Table {
    pub fn of(values: Vec<u16>) -> Self {
        Self { values, mirror: Vec::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, value: u16) {
        if let Some(place) = self.mirror.len().checked_sub(self.values.len() + 1) {
            self.mirror[place] = value;
        }
        self.values.push(value);
    }

    /// For the smaller part of any heap below `end`.
    pub fn widen_mirror(&mut self, end: usize) {
        if self.mirror.len() <= end / 2 {
            self.mirror = vec![0; end / 2 + end / 8 + 1];
            self.mirror.iter_mut().rev().zip(&self.values).for_each(|(mirrored, &value)| *mirrored = value);
        }
    }

    /// Whether the next heap splits to this value. One amount may never do so while another soon does, so they take
    /// turns.
    #[inline(always)]
    pub fn is_split_to(&self, rule: &Rule, value: u16) -> bool {
        let heap = self.values.len();
        let mut tried = 0;
        while tried < heap / 2 {
            let until = 8 * tried + 4 * LANES;
            for left in rule.splits.iter().filter_map(|&amount| heap.checked_sub(amount).filter(|&left| left >= 2)) {
                let smaller_parts = (left - usize::from(rule.must_differ)) / 2;
                if tried < smaller_parts && self.some_split_reaches(left, tried, smaller_parts.min(until), value) {
                    return true;
                }
            }
            tried = until;
        }
        false
    }

    /// Whether `left` stones split to this value, with a smaller part above `tried` and up to `until`.
    #[inline(always)]
    fn some_split_reaches(&self, left: usize, tried: usize, until: usize, value: u16) -> bool {
        let smaller = &self.mirror[self.mirror.len() - 1 - until..self.mirror.len() - 1 - tried];
        let ((smaller, smaller_rest), (larger, larger_rest)) =
            (smaller.as_chunks::<LANES>(), self.values[left - until..left - tried].as_chunks::<LANES>());
        for (smaller, larger) in smaller.iter().zip(larger).rev() {
            if some_pair_gives(smaller, larger, value) {
                return true;
            }
        }
        some_pair_gives(smaller_rest, larger_rest, value)
    }
}

/// It has no early exit, so that it compiles to vectors.
#[inline(always)]
fn some_pair_gives(these: &[u16], those: &[u16], value: u16) -> bool {
    let mut is_found = false;
    for (this, that) in these.iter().zip(those) {
        is_found |= this ^ that == value;
    }
    is_found
}
