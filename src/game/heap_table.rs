//! The table of the heaps' Grundy values. It only ever grows, and serves every size of its game.

use super::HeapValues;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

/// Up to so many steps a heap, few values count as rare.
const FEW_STEPS: u64 = 8_000;

/// When a table has grown enough.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// Once it has computed this heap, whatever period there is.
    At(u64),
    /// The same, or sooner with a period.
    AtOrPeriod(u64),
    /// At a period, or after a few seconds.
    BriefSearch,
    /// At a period, or at the limit of the search.
    LongSearch,
}

impl Stop {
    /// The largest heap that it would compute, where few values are rare and where many are.
    pub fn limits(self) -> [u64; 2] {
        match self {
            Self::At(_) | Self::AtOrPeriod(_) => [25_000_000, 400_000],
            Self::BriefSearch => [700_000, 30_000],
            Self::LongSearch => [25_000_000, 200_000],
        }
    }

    pub fn limit(self, known: &HeapValues) -> u64 {
        self.limits()[usize::from(known.steps_a_heap > FEW_STEPS)]
    }

    /// How many values it still wants, if any.
    pub fn wanted(self, known: &HeapValues) -> Option<u64> {
        let last = match self {
            Self::At(heap) | Self::AtOrPeriod(heap) if heap > self.limit(known) => return None,
            Self::At(heap) => heap,
            _ if known.cycle.is_some() => return None,
            Self::AtOrPeriod(heap) => heap,
            Self::BriefSearch | Self::LongSearch => self.limit(known),
        };
        (known.computed <= last).then_some(last + 1)
    }
}

#[derive(Default)]
pub struct HeapTable {
    known: Mutex<Arc<HeapValues>>,
    /// Held while it grows, so that two askers never compute the same values.
    pub grower: async_lock::Mutex<()>,
    searches_briefly: AtomicBool,
}

impl HeapTable {
    /// For a window, whose user is asked before a long search.
    pub fn searching_briefly() -> Self {
        Self { searches_briefly: true.into(), ..Self::default() }
    }

    pub fn allow_long_search(&self) {
        self.searches_briefly.store(false, Ordering::Relaxed);
    }

    /// The search for a period that is allowed.
    pub fn search(&self) -> Stop {
        if self.searches_briefly.load(Ordering::Relaxed) { Stop::BriefSearch } else { Stop::LongSearch }
    }

    pub fn known(&self) -> Arc<HeapValues> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn publish(&self, values: HeapValues) {
        *self.known.lock().unwrap_or_else(PoisonError::into_inner) = Arc::new(values);
    }
}
