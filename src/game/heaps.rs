//! The capability of a game of heaps that split: one table of Grundy values serves every heap and every size.

use super::{Cycle, HeapTable, MoveName, Stop};
use crate::error::Result;
use crate::store::Packed;
use crate::work::{Job, Work};
use std::sync::Arc;

pub trait Heaps: Send + Sync {
    /// It stops early, and without an error, at the limit of `stop`.
    fn grow<'a>(&'a self, table: &'a HeapTable, stop: Stop, job: &'a Job) -> Work<'a, Arc<HeapValues>>;

    /// The first `most` moves of a lone heap that lead to this value, in the rules' order. Its own value must be known.
    fn moves_to(&self, values: &HeapValues, heap: u64, wanted: u64, most: usize) -> Vec<MoveName>;

    /// For each value that a move of a lone heap leads to, the first such move.
    fn distinct_moves(&self, values: &HeapValues, heap: u64) -> Vec<MoveName>;

    /// The largest amount, if the Guy-Smith test applies. With it a period can be proved.
    fn window(&self) -> Option<usize>;

    /// A period with which the later half of the values repeats. That alone proves nothing.
    fn repeats_at_the_end(&self, values: &HeapValues) -> Option<u64>;
}

/// Values in a chunk. The chunks are shared between the moments of a growing table.
const CHUNK: usize = 1 << 16;

/// The Grundy values of single heaps, as far as they are known at one moment.
#[derive(Clone, Default)]
pub struct HeapValues {
    chunks: Vec<Arc<Packed>>,
    /// How many have been computed, from heap 0.
    pub computed: u64,
    /// How many of those have been searched for a period.
    pub searched: u64,
    pub cycle: Option<Cycle>,
    /// The heaps with rare values, ascending, if they are few.
    pub rare: Option<Arc<[u64]>>,
    /// About how many steps the next heap would take.
    pub steps_a_heap: u64,
}

impl HeapValues {
    #[inline]
    pub fn at(&self, heap: u64) -> Option<u64> {
        let heap = if heap < self.computed { heap } else { self.cycle?.reduce(heap) };
        Some(self.chunks[(heap / CHUNK as u64) as usize].get(heap % CHUNK as u64))
    }

    /// The largest heap whose value is known.
    pub fn known_to(&self) -> u64 {
        if self.cycle.is_some() { u64::MAX } else { self.computed.saturating_sub(1) }
    }

    /// Whether a heap's value differs from the one that the period would give it.
    pub fn is_exception(&self, heap: u64) -> bool {
        self.cycle.is_some_and(|Cycle { start, period }| {
            heap < start && self.at(heap) != self.at(heap + (start - heap).next_multiple_of(period))
        })
    }

    /// Takes over the values that it does not have yet.
    pub fn extend_to(&mut self, values: &[u16]) -> Result<()> {
        self.chunks.truncate(self.computed as usize / CHUNK);
        for chunk in values.chunks(CHUNK).skip(self.chunks.len()) {
            let largest = chunk.iter().copied().max().unwrap_or_default();
            let mut packed = Packed::default().grown_to(chunk.len() as u64, largest.into())?;
            (0..).zip(chunk).for_each(|(place, &value)| packed.fill(place, value.into()));
            self.chunks.push(Arc::new(packed));
        }
        self.computed = values.len() as u64;
        Ok(())
    }

    pub fn unpacked(&self) -> Vec<u16> {
        (0..self.computed).filter_map(|heap| self.at(heap)).map(|value| value as u16).collect()
    }
}

/// The stretch that the Guy-Smith test compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Test {
    /// The first and the last heap that were compared with the one a period later.
    pub first: u64,
    pub last: u64,
    pub period: u64,
    pub largest_amount: u64,
}

impl Test {
    pub fn of(Cycle { start, period }: Cycle, largest_amount: usize) -> Self {
        let (first, largest_amount) = (start.max(1), largest_amount as u64);
        Self { first, last: 2 * first + period + largest_amount - 1, period, largest_amount }
    }
}
