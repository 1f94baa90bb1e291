//! The Grundy values of single heaps, as far as they are known at one moment.

use crate::error::Result;
use crate::solve::period::Cycle;
use crate::store::Packed;
use std::sync::Arc;

/// Values in a chunk. The chunks are shared between the moments of a growing table.
const CHUNK: usize = 1 << 16;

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

    /// A period with which the later half of the values repeats. Where the Guy-Smith test does not apply, that proves nothing.
    pub fn repeats_at_the_end(&self) -> Option<u64> {
        super::guy_smith::find(&self.unpacked(), 0).map(|cycle| cycle.period)
    }

    /// Takes over the values that it does not have yet.
    pub(super) fn extend_to(&mut self, values: &[u16]) -> Result<()> {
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

    pub(super) fn unpacked(&self) -> Vec<u16> {
        (0..self.computed).filter_map(|heap| self.at(heap)).map(|value| value as u16).collect()
    }
}
