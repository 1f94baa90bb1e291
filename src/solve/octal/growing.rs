//! The table of an octal game's Grundy values. It only ever grows, and serves every size of the game.

use super::fill::{Filler, TooLarge};
use super::{BLOCK, HeapValues, Rule, guy_smith};
use crate::error::{Result, past_limit};
use crate::text::Code;
use crate::work::{Job, memory};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

/// Up to so many steps a heap, few values count as rare.
const FEW_STEPS: u64 = 8_000;
/// The least that is computed, and the most between two moments at which it can be seen.
const LEAST: u64 = 1 << 10;
const LONGEST_STAGE: u64 = 1 << 18;
const STEPS_BETWEEN_CHECKPOINTS: usize = 4_000_000;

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
    fn wanted(self, known: &HeapValues) -> Option<u64> {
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
    grower: async_lock::Mutex<()>,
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

    /// It stops early, and without an error, at the limit of `stop`.
    pub async fn grow(&self, code: &Code, stop: Stop, job: &Job) -> Result<Arc<HeapValues>> {
        if stop.wanted(&self.known()).is_none() {
            return Ok(self.known());
        }
        let _grower = self.grower.lock().await;
        let mut known = HeapValues::clone(&self.known());
        // A little more than is asked for, since the next question is likely to be near.
        let least = (known.computed + (known.computed / 16).min(LONGEST_STAGE)).max(LEAST);
        let mut filler = Filler::new(Rule::of(code), known.unpacked());
        while let Some(wanted) = stop.wanted(&known) {
            let stage_end = (known.computed + (known.computed / 4).min(LONGEST_STAGE)).min(wanted).max(least);
            if known.computed >= LONGEST_STAGE {
                memory::reserve((wanted - known.computed) * 4, "The table of Grundy values")?;
                filler.make_room(wanted as usize + BLOCK);
            }
            let stage = if matches!(stop, Stop::At(_) | Stop::AtOrPeriod(_)) {
                "Finding Grundy values"
            } else {
                "Looking for a period"
            };
            while (filler.values().len() as u64) < stage_end {
                job.checkpoint(stage, filler.values().len() as u64, wanted).await?;
                add_blocks(&mut filler, stage_end as usize)?;
            }
            known.extend_to(filler.values())?;
            known.steps_a_heap = filler.steps_a_heap() as u64;
            known.rare = filler.rare_heaps().map(Iterator::collect);
            let is_due = known.computed >= known.searched + known.searched / 8 || stop.wanted(&known).is_none();
            if is_due && known.cycle.is_none() {
                // The test says nothing of Grundy's game, so a stretch that repeats there is no period.
                known.cycle =
                    (!code.must_differ).then(|| guy_smith::find(filler.values(), code.largest_amount())).flatten();
                known.searched = known.computed;
            }
            *self.known.lock().unwrap_or_else(PoisonError::into_inner) = Arc::new(known.clone());
        }
        Ok(self.known())
    }
}

/// A few milliseconds' worth, towards the heap `end`.
fn add_blocks(filler: &mut Filler, end: usize) -> Result<()> {
    let affordable = STEPS_BETWEEN_CHECKPOINTS / (BLOCK * (filler.steps_a_heap() + 100));
    let blocks = affordable.clamp(1, (end - filler.values().len()).div_ceil(BLOCK));
    // From within the pool, handing work to another core takes no waking.
    let added = rayon::scope(|_| (0..blocks).try_for_each(|_| filler.add_block()));
    added.map_err(|TooLarge| {
        past_limit!("A Grundy value is past the limit of 65,535. Use a smaller heap, or a shorter code.")
    })
}
