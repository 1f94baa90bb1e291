//! A rule file's move as it is typed: what it takes from a row, the position that it leads to, or the parts that it
//! leaves.

use super::parts::parts_of;
use crate::error::{Result, bad_input};
use crate::explain::typed::naming::{items_of, named_by};
use crate::explain::typed::phrase::{Phrase, unclear};
use crate::explain::typed::piles;
use crate::game::{Move, Position, Turn, Words};
use crate::store::Datum;
use crate::text::prose::{list, spelled};
use crate::text::{normalized, quoted, read_number};

/// A move on a row of piles may be typed as what it takes, "take 7" or "2 piles", or as its end, "left".
pub fn from_the_row(text: &str, turn: &Turn) -> Option<Result<Move>> {
    let mut phrase = Phrase::of(text).ok()?;
    let fits = |via: &Move| via.takes().is_some_and(|taken| piles::describes(&mut phrase, taken));
    let alike: Vec<Move> = turn.each_move().filter(fits).collect();
    let piles = |via: &Move| via.takes().map(|taken| taken.piles.clone());
    let first = alike.first()?;
    Some(if alike.iter().all(|other| piles(other) == piles(first) && other.gain == first.gain) {
        Ok(first.clone())
    } else {
        let told = alike.iter().take(4).filter_map(|via| Some(format!("“{}”", via.takes()?.words)));
        Err(unclear(format!("Several moves fit {}. Say {}.", quoted(text), list(told, "or"))))
    })
}

/// A rule file's move is typed as the position that it leads to, with or without brackets and quotation marks.
pub fn to_position(text: &str, words: &dyn Words, turn: &Turn) -> Result<Move> {
    let is_named = named_by(text, words);
    let mut alike =
        turn.each_move().filter(|via| is_named(&via.to) || items_of(&words.label(&via.to)) == items_of(text));
    let advice = || match turn.each_move().next() {
        Some(via) if words.name_of(&via).is_some() => {
            format!("Say what you do, such as “{}”, or the new position.", words.tell(&via))
        }
        first => {
            format!("Type the new position, such as {}.", first.map(|via| words.token(&via.to)).unwrap_or_default())
        }
    };
    match (alike.next(), alike.next()) {
        (Some(only), None) => Ok(only),
        (Some(_), Some(_)) => Err(bad_input!("Several moves fit {}. Click the one that you mean.", quoted(text))),
        (None, _) => Err(bad_input!("No move fits {}. {}", quoted(text), advice())),
    }
}

/// A move in the words that tell it. Some may be left out, but no number, and none may be added.
pub fn as_told(text: &str, words: &dyn Words, from: &Position, turn: &Turn) -> Option<Result<Move>> {
    let items = |text: &str| -> Vec<String> {
        let plain = |item: String| match (1..=10).find(|&number| spelled(number) == item) {
            Some(number) => number.to_string(),
            None => item.replace("center", "centre").replace("coins", "coin"),
        };
        items_of(text).into_iter().filter(|item| item != "the").map(plain).collect()
    };
    let is_number = |item: &&String| item.starts_with(|letter: char| letter.is_ascii_digit());
    let typed = items(text);
    // Numbers alone would be a position, if a position has that many.
    let is_a_position =
        typed.iter().all(|item| is_number(&item)) && typed.len() == items_of(&words.spelling(from)).len();
    if typed.is_empty() || is_a_position {
        return None;
    }
    let is_among = |told: &[String]| {
        let mut rest = told.iter();
        // With one number, no order of the words can mislead.
        let is_in_any_order =
            typed.iter().filter(is_number).count() == 1 && typed.iter().all(|item| told.contains(item));
        (is_in_any_order || typed.iter().all(|item| rest.any(|other| other == item)))
            && typed.iter().filter(is_number).eq(told.iter().filter(is_number))
    };
    // A move of many squares is also known by its first.
    let short = |told: &str| Some(format!("{} {}", told.split_once(' ')?.0, told.split_once("starting at ")?.1));
    let fit = |via: Move| {
        let told = words.name_of(&via)?;
        let forms = [Some(items(&told)), short(&told).map(|short| items(&short))];
        Some((forms.into_iter().flatten().find(|form| is_among(form))?, via))
    };
    let mut fitting: Vec<(Vec<String>, Move)> = turn.moves()?.offered().filter_map(fit).collect();
    if fitting.iter().any(|(told, _)| *told == typed) {
        fitting.retain(|(told, _)| *told == typed);
    }
    // Equal parts have the same moves, and so has a part's other end.
    fitting.dedup_by(|(told, via), (other, _)| via.splits() && told == other);
    match &fitting[..] {
        [] => None,
        [(_, only)] => Some(Ok(only.clone())),
        several => {
            let examples = list(several.iter().take(2).map(|(_, via)| format!("“{}”", words.tell(via))), "or");
            Some(Err(unclear(format!("Several moves fit {}. Say more, as in {examples}.", quoted(text)))))
        }
    }
}

pub fn of_parts(text: &str, from: &Position, turn: &Turn) -> Vec<Move> {
    let plain = normalized(text);
    let replaced = plain
        .strip_prefix("replace ")
        .and_then(|rest| rest.split_once(" with "))
        .map(|(whole, pieces)| (pieces, whole));
    let (pieces, whole) = replaced
        .or(plain.rsplit_once(" from "))
        .map_or((plain.as_str(), None), |(pieces, whole)| (pieces, Some(whole)));
    let items = |text: &str| {
        items_of(text)
            .into_iter()
            .filter(|item| !["+", "leave", "nothing"].contains(&item.as_str()))
            .collect::<Vec<_>>()
    };
    // A plus between numbers joins parts, but in a string it may be a letter.
    let typed = items(&if pieces.contains(|letter: char| letter.is_ascii_digit()) {
        pieces.replace('+', " ")
    } else {
        pieces.into()
    });
    let parts = parts_of(from);
    let place = whole.and_then(|whole| read_number(whole.strip_prefix("part ")?).ok());
    let is_named = |part: &Position| whole.is_none_or(|whole| items(whole) == items(&Datum::of(&part.0).to_string()));
    // Equal parts have the same moves.
    let is_meant = |part: usize| {
        place.map_or(!parts[..part].contains(&parts[part]) && is_named(&parts[part]), |place| place == part as u64 + 1)
    };
    let written =
        |via: &Move| via.pieces().iter().flat_map(|piece| items(&Datum::of(&piece.0).to_string())).collect::<Vec<_>>();
    turn.each_move().filter(|via| is_meant(via.name.part) && written(via) == typed).collect()
}
