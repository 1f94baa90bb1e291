//! Games on a row of piles, of which a stretch is left.

use crate::store::Datum;
use crate::text::prose::{counted, list, signed_if_negative};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Ordering::{Equal, Greater, Less};
use std::ops::Range;

/// A move that takes more piles than this does not name them.
const MOST_NAMED: usize = 3;

/// The places of the piles that are left.
pub type Stretch = Range<usize>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub piles: std::sync::Arc<[Datum]>,
    pub left: Stretch,
}

/// The piles that a move takes from one end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Taken {
    pub piles: Stretch,
    pub is_left: bool,
    /// What those piles hold, unless they are many.
    pub values: Vec<String>,
    /// Whether the players choose how many piles to take, and not just at which end.
    pub is_counted: bool,
    /// "take 7", or "take 2 piles (2 and 7)".
    pub words: String,
}

pub fn pile_text(pile: &Datum) -> String {
    match pile {
        Datum::Int(number) => signed_if_negative(*number),
        Datum::Text(text) => text.clone(),
        other => other.to_string(),
    }
}

/// What each of a position's moves takes, given what it leaves. An end is named only where that tells two moves apart.
pub fn taken_by(piles: &[Datum], before: &Stretch, after: &[Stretch]) -> Vec<Option<Taken>> {
    let gone = |after: &Stretch| match (after.start.cmp(&before.start), after.end.cmp(&before.end)) {
        (Greater, Equal) => Some((before.start..after.start, true)),
        (Equal, Less) => Some((after.end..before.end, false)),
        _ => None,
    };
    let choices: Vec<Option<(Stretch, bool)>> = after.iter().map(gone).collect();
    let has_end = |left: bool| choices.iter().flatten().any(|(_, is_left)| *is_left == left);
    // Where a count is chosen, "take 2" would be heard as two piles.
    let is_counted = choices.iter().flatten().any(|(gone, _)| gone.len() > 1) || !has_end(true) || !has_end(false);
    let taken = |(gone, is_left): (Stretch, bool)| {
        let held = piles.get(gone.clone())?;
        let values: Vec<String> =
            if held.len() <= MOST_NAMED { held.iter().map(pile_text).collect() } else { Vec::new() };
        let (count, named) = (counted(held.len() as u64, "pile"), list(values.clone(), "and"));
        let words = match (is_counted, values.is_empty()) {
            (false, _) => format!("take {named}"),
            (true, false) => format!("take {count} ({named})"),
            (true, true) => format!("take {count}"),
        };
        Some(Taken { piles: gone, is_left, values, is_counted, words })
    };
    let mut all: Vec<Option<Taken>> = choices.into_iter().map(|choice| choice.and_then(taken)).collect();
    let on_the_left: FxHashMap<String, Stretch> =
        all.iter().flatten().filter(|one| one.is_left).map(|one| (one.words.clone(), one.piles.clone())).collect();
    let has_twin = |one: &&Taken| on_the_left.get(&one.words).is_some_and(|piles| *piles != one.piles);
    let twins: FxHashSet<String> = all.iter().flatten().filter(has_twin).map(|one| one.words.clone()).collect();
    for one in all.iter_mut().flatten().filter(|one| twins.contains(&one.words)) {
        one.words += if one.is_left { " on the left" } else { " on the right" };
    }
    all
}
