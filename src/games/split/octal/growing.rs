//! Grows the table of an octal game's Grundy values in stages, and looks for their period on the way.

use super::fill::{Filler, TooLarge};
use super::{BLOCK, Rule, guy_smith};
use crate::error::{Result, past_limit};
use crate::game::{HeapTable, HeapValues, Heaps, Stop};
use crate::text::Code;
use crate::work::{Job, memory};
use std::sync::Arc;

/// The least that is computed, and the most between two moments at which it can be seen.
const LEAST: u64 = 1 << 10;
const LONGEST_STAGE: u64 = 1 << 18;
const STEPS_BETWEEN_CHECKPOINTS: usize = 4_000_000;

pub async fn grow(table: &HeapTable, code: &Code, stop: Stop, job: &Job) -> Result<Arc<HeapValues>> {
    if stop.wanted(&table.known()).is_none() {
        return Ok(table.known());
    }
    let _grower = table.grower.lock().await;
    let mut known = HeapValues::clone(&table.known());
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
            known.cycle = code.window().and_then(|window| guy_smith::find(filler.values(), window));
            known.searched = known.computed;
        }
        table.publish(known.clone());
    }
    Ok(table.known())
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
