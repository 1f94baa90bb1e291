//! A move on a row of piles, as it is typed: "take 7", "left", "2 piles".

use super::moves::SPEAKER;
use super::phrase::Phrase;
use crate::game::Taken;

/// Whether the whole text is true of the move.
pub fn describes(phrase: &mut Phrase, taken: &Taken) -> bool {
    let ways = [by_count, by_values, by_bare_count];
    ways.into_iter().any(|way| phrase.whole(|phrase| sentence(phrase, taken, way)).is_some())
        || phrase.whole(|phrase| by_end_alone(phrase, taken)).is_some()
}

fn verb(phrase: &mut Phrase) {
    phrase.take(SPEAKER);
    phrase.take("take|takes|taking|take away|remove|pick|choose|play");
}

fn end(phrase: &mut Phrase, taken: &Taken) -> Option<()> {
    phrase.attempt(|phrase| {
        phrase.take("on|from|at");
        phrase.take("the");
        phrase.need(if taken.is_left { "left|l|leftmost|first" } else { "right|r|rightmost|last" })?;
        phrase.take("end|side");
        Some(())
    })
}

fn sentence(phrase: &mut Phrase, taken: &Taken, what: fn(&mut Phrase, &Taken) -> Option<()>) -> Option<()> {
    verb(phrase);
    let has_end = end(phrase, taken).is_some();
    what(phrase, taken)?;
    if !has_end {
        end(phrase, taken);
    }
    Some(())
}

fn by_end_alone(phrase: &mut Phrase, taken: &Taken) -> Option<()> {
    verb(phrase);
    end(phrase, taken)?;
    if taken.piles.len() == 1 {
        phrase.take("pile|one|number");
    }
    Some(())
}

fn count(phrase: &mut Phrase, taken: &Taken) -> Option<()> {
    (phrase.number()? == taken.piles.len() as u64).then_some(())
}

/// "2 piles", "2 piles (2 and 7)".
fn by_count(phrase: &mut Phrase, taken: &Taken) -> Option<()> {
    count(phrase, taken)?;
    phrase.need("pile|piles")?;
    if phrase.take("(") {
        by_values(phrase, taken)?;
        phrase.need(")")?;
    }
    Some(())
}

fn by_bare_count(phrase: &mut Phrase, taken: &Taken) -> Option<()> {
    if taken.is_counted { count(phrase, taken) } else { None }
}

/// "the 7", "2 and 7".
fn by_values(phrase: &mut Phrase, taken: &Taken) -> Option<()> {
    let (first, others) = taken.values.split_first()?;
    phrase.take("the|the pile of|pile of");
    let mut fits = phrase.take_text(first);
    for value in others {
        phrase.take(",|and|, and|and the|+");
        fits &= phrase.take_text(value);
    }
    fits.then_some(())
}
