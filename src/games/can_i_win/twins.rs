//! Positions with the same total still to reach and opposite outcomes: why the memo's key is the set.

use crate::error::Result;
use crate::game::{Outcome, Position, Rules, Values};
use crate::work::Job;
use rustc_hash::FxHashSet;
use std::collections::{BTreeMap, VecDeque};

const POSITIONS_EXAMINED: usize = 5_000;

/// A win and a loss for each remaining total that has both, the largest total first.
pub async fn twins(rules: &dyn Rules, values: &dyn Values, job: &Job) -> Result<Vec<[Position; 2]>> {
    let mut found: BTreeMap<u64, [Option<Position>; 2]> = BTreeMap::new();
    let mut seen = FxHashSet::default();
    let mut queue = VecDeque::from([rules.start()]);
    while let Some(position) = queue.pop_front() {
        job.tick().await?;
        if let Ok(outcome @ (Outcome::Win | Outcome::Loss)) = values.value(&position).outcome() {
            let pair = found.entry(position.first()).or_default();
            pair[usize::from(outcome == Outcome::Loss)].get_or_insert_with(|| position.clone());
        }
        let turn = rules.turn(&position, job).answer().await?;
        let reached = turn.each_move().take(POSITIONS_EXAMINED.saturating_sub(seen.len())).map(|via| via.to);
        queue.extend(reached.filter(|next| seen.insert(next.clone())));
    }
    Ok(found.into_values().rev().filter_map(|[win, loss]| Some([win?, loss?])).collect())
}
