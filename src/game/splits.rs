//! Games whose moves replace one independent part by several.

use super::Position;
use crate::text::{Code, Leaves};

/// A position is its parts, one after another, and each part is a position too. This takes one apart.
pub type PartsOf = fn(&Position) -> Vec<Position>;

/// The moves of an octal game that take one amount from one heap. Each is named by its *first piece*: the stones that
/// are left before those that it takes.
#[derive(Clone, Copy)]
pub struct Cuts {
    pub amount: u64,
    /// The stones that are left in all.
    pub left: u64,
    /// The first pieces from 1 to this leave two heaps, the smaller first.
    pub splits: u64,
    /// Whether the stones that are left may stay together, or be none.
    may_stay_whole: bool,
}

impl Cuts {
    pub fn of(code: &Code, heap: u64, amount: u64) -> Option<Self> {
        let left = (heap >= amount.max(1)).then(|| heap - amount)?;
        let allows = |leaves: Leaves| usize::try_from(amount).is_ok_and(|amount| code.allows(amount, leaves));
        let splits = if allows(Leaves::TwoHeaps) { left.saturating_sub(code.must_differ.into()) / 2 } else { 0 };
        let cuts = Self {
            amount,
            left,
            splits,
            may_stay_whole: allows(if left == 0 { Leaves::Nothing } else { Leaves::OneHeap }),
        };
        (cuts.len() > 0).then_some(cuts)
    }

    /// By amount.
    pub fn all(code: &Code, heap: u64) -> impl Iterator<Item = Self> + '_ {
        (0..=code.largest_amount() as u64).filter_map(move |amount| Self::of(code, heap, amount))
    }

    pub fn len(&self) -> u64 {
        self.splits + u64::from(self.may_stay_whole)
    }

    /// The first piece of the move that does not split. It comes after those that do.
    pub fn whole(&self) -> Option<u64> {
        self.may_stay_whole.then_some(self.left)
    }

    /// A move may also be made from the other end, which leaves the same heaps the other way round.
    pub fn allows(&self, first: u64) -> bool {
        self.left.checked_sub(first).is_some_and(|second| {
            if first.min(second) == 0 { self.may_stay_whole } else { first.min(second) <= self.splits }
        })
    }

    pub fn pieces(&self, first: u64) -> impl Iterator<Item = u64> + use<> {
        [first, self.left - first].into_iter().filter(|&piece| piece > 0)
    }
}
