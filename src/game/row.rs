//! Games on a row of piles, of which a stretch is left.

use crate::store::Datum;
use crate::text::prose::{counted, list, signed_if_negative};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Ordering::{Equal, Greater, Less};
use std::ops::Range;

/// The places of the piles that are left.
pub type Stretch = Range<usize>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub piles: Vec<Datum>,
    pub left: Stretch,
}

/// The piles that a move takes from one end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Taken {
    pub piles: Stretch,
    pub is_left: bool,
    /// "take 7".
    pub words: String,
}

impl Taken {
    /// The pile at which the move stops, which a player would point at.
    pub fn innermost(&self) -> usize {
        if self.is_left { self.piles.end - 1 } else { self.piles.start }
    }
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
    let taken = |after: &Stretch| {
        let (gone, is_left) = match (after.start.cmp(&before.start), after.end.cmp(&before.end)) {
            (Greater, Equal) => (before.start..after.start, true),
            (Equal, Less) => (after.end..before.end, false),
            _ => return None,
        };
        let what = match piles.get(gone.clone())? {
            few if few.len() <= 3 => list(few.iter().map(pile_text), "and"),
            many => counted(many.len() as u64, "pile"),
        };
        Some(Taken { piles: gone, is_left, words: format!("take {what}") })
    };
    let mut all: Vec<Option<Taken>> = after.iter().map(taken).collect();
    let on_the_left: FxHashMap<String, Stretch> =
        all.iter().flatten().filter(|one| one.is_left).map(|one| (one.words.clone(), one.piles.clone())).collect();
    let has_twin = |one: &&Taken| on_the_left.get(&one.words).is_some_and(|piles| *piles != one.piles);
    let twins: FxHashSet<String> = all.iter().flatten().filter(has_twin).map(|one| one.words.clone()).collect();
    for one in all.iter_mut().flatten().filter(|one| twins.contains(&one.words)) {
        one.words += if one.is_left { " on the left" } else { " on the right" };
    }
    all
}
