//! The built-in game that a rule turns out to be, if that game's pattern is proved.

use super::knobs::Knobs;
use crate::error::{Cause, Result};
use crate::explain::pattern::{self, Status};
use crate::game::{Game, Position, Score, Turn};
use crate::solve::Planner;
use crate::store::Datum;
use crate::text::prose::joined;
use crate::work::{Job, within};
use std::collections::BTreeSet;
use std::time::Duration;

/// The moves are compared on every heap up to the first of these, and then on the others.
const HEAPS: [u64; 3] = [150, 1_000, 2_311];
/// A heap with more moves cannot be compared in time.
const MOST_MOVES: usize = 20_000;
/// An amount that is larger may be one of an endless set.
const LARGEST_AMOUNT: u64 = 50;
/// Up to here a rule's record of a heap is that number, as in the built-in games.
const LARGEST_HEAP: u64 = 1 << 55;
const TIME_ALLOWED: Duration = Duration::from_millis(700);

/// How the game has ended, or else the heaps that each move leaves.
async fn moves_at(game: &Game, heap: u64, job: &Job) -> Result<std::result::Result<BTreeSet<Vec<u64>>, Score>> {
    Ok(match game.turn(&Position::number(heap), job).await? {
        Turn::Over(score) => Err(score),
        turn => Ok(turn
            .each_move()
            .take(MOST_MOVES)
            .map(|via| {
                let mut heaps: Vec<u64> = via.to.0.iter().copied().filter(|&heap| heap > 0).collect();
                heaps.sort_unstable();
                heaps
            })
            .collect()),
    })
}

/// The lines of the games that it could be, going by its moves.
async fn candidates(rule: &Game, job: &Job) -> Result<Vec<String>> {
    let heap = HEAPS[0];
    let Ok(moves) = moves_at(rule, heap, job).await? else { return Ok(Vec::new()) };
    let taken = |left: &Vec<u64>| heap.saturating_sub(left.iter().fold(0, |sum, &part| part.saturating_add(sum)));
    let amounts: BTreeSet<u64> = moves.iter().map(taken).collect();
    let mut rules = Vec::new();
    if moves.iter().any(|left| left.len() > 1) {
        let mut digits = String::new();
        for amount in 1..=amounts.last().map_or(0, |&most| most.min(LARGEST_AMOUNT)) {
            let empties = moves_at(rule, amount, job).await?.is_ok_and(|moves| moves.contains(&Vec::new()));
            let leaves = |parts: usize| u8::from(moves.iter().any(|left| left.len() == parts && taken(left) == amount));
            digits += &(u8::from(empties) + 2 * leaves(1) + 4 * leaves(2)).to_string();
        }
        return Ok(vec![format!("split stones=1 code={}.{digits}", if amounts.contains(&0) { 4 } else { 0 })]);
    }
    if amounts.last() <= Some(&LARGEST_AMOUNT) {
        rules.push(format!("nim stones=1 take={}", joined(&amounts, ",")));
    }
    rules.push("nim stones=1 take=any".into());
    rules.extend(["proper", "nontrivial", "all"].map(|divisors| format!("divisor n=2 divisors={divisors}")));
    Ok(rules.iter().flat_map(|rules| ["wins", "loses"].map(|last| format!("{rules} last={last}"))).collect())
}

/// A move may first appear on a heap as large as a number of the rules, or as the start.
async fn agrees(rule: &Game, twin: &Game, start: u64, job: &Job) -> Result<bool> {
    let knobs = Knobs::of(rule.rule_file()?, &rule.spec, job).await?;
    let settings = knobs.of_the_rules().filter_map(|knob| u64::try_from(rule.spec.integer(&knob.key)?).ok());
    let own = settings.chain([start.min(LARGEST_HEAP)]).filter(|&own| own >= HEAPS[0]);
    let own: Vec<u64> = own.flat_map(|own| [own - 1, own]).collect();
    if own.iter().any(|&own| own > LARGEST_HEAP) {
        return Ok(false);
    }
    let large = twin.at(own.iter().copied().fold(HEAPS[2], u64::max))?;
    for heap in (twin.spec.smallest_size().max(1)..HEAPS[0]).chain(HEAPS).chain(own) {
        job.tick().await?;
        let moves = moves_at(rule, heap, job).await?;
        if moves.as_ref().is_ok_and(|moves| moves.len() >= MOST_MOVES) || moves != moves_at(&large, heap, job).await? {
            return Ok(false);
        }
    }
    Ok(true)
}

async fn search(rule: &Game, job: &Job) -> Result<Option<Game>> {
    let rule = rule.loaded(job).await?;
    let Datum::Group(_, parts) = Datum::list_of(&rule.start.0) else { return Ok(None) };
    let Some(start) = parts.first().and_then(Datum::int).and_then(|start| u64::try_from(start).ok()) else {
        return Ok(None);
    };
    for twin in candidates(&rule, job).await?.iter().filter_map(|line| crate::catalog::read(line).ok()) {
        if rule.offers.has_grundy && agrees(&rule, &twin, start, job).await? {
            let is_proved =
                matches!(pattern::find(&Planner::new(&twin), job).await?.status, Status::Proved | Status::Theorem);
            return Ok(is_proved.then(|| twin.at(start).unwrap_or(twin)));
        }
    }
    Ok(None)
}

/// With the rule's own start, where that game takes it. A rule that fails or takes long has none.
pub async fn twin_of(rule: &Game, job: &Job) -> Result<Option<Game>> {
    match within(TIME_ALLOWED, job, async |job| search(rule, job).await).await {
        Err(fault) if fault.cause == Cause::Cancelled => Err(fault),
        twin => Ok(twin.ok().flatten().flatten()),
    }
}

pub fn of_twin(twin: &Game) -> String {
    format!("As far as was seen, its moves are those of “{twin}”, whose pattern is proved.")
}
