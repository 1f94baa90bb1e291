//! A move that splits, as it is typed: what it leaves, and if need be of which heap.

use super::naming::{items_of, parts_named, read_said};
use crate::error::{Result, bad_input};
use crate::explain::typed::moves::{Heap, Vocabulary};
use crate::explain::typed::phrase::unclear;
use crate::game::{Cuts, Game, Move, MoveName, Position, Turn};
use crate::store::Datum;
use crate::text::prose::list;
use crate::text::{Code, normalized, quoted, read_number};

const ADVICE: &str = "Type what is left of the heap that you take from, with + where it splits.";

/// One reading of what was said of a move.
struct Said {
    amount: Option<u64>,
    /// Its size.
    heap: Option<u64>,
    pieces: Option<Vec<u64>>,
}

/// "3+4", "3 and 4 from 9", or the whole of "take 2 from 9, leaving 3 and 4".
fn readings(text: &str, heaps: &Position) -> Result<Vec<Said>> {
    let said = read_said(text, &Vocabulary::of("take", false), ADVICE)?;
    let mut heap = match said.heap {
        Some(Heap::Size(size) | Heap::Bare(size)) => Some(size),
        Some(place) => Some(heaps.0[parts_named(place, &heaps.0)?[0]]),
        None => None,
    };
    let mut other_amount = None;
    let pieces = match (said.bare, said.result) {
        // "9 to 3+4".
        (Some(bare), Some(pieces)) if bare.len() == 1 && heap.is_none() => {
            heap = Some(bare[0]);
            Some(pieces)
        }
        (Some(bare), Some(pieces)) if bare.len() == 1 && said.amount.is_none() => {
            return Ok(vec![Said { amount: Some(bare[0]), heap, pieces: Some(without_zeros(pieces)) }]);
        }
        (Some(_), Some(_)) => return Ok(Vec::new()),
        (Some(bare), None) => {
            // "2 from 3" may be what is left, or what is taken.
            if bare.len() == 1 && heap.is_some() && said.amount.is_none() {
                other_amount = Some(bare[0]);
            }
            Some(bare)
        }
        (None, pieces) => pieces,
    };
    let pieces = match pieces.map(without_zeros) {
        Some(pieces) if said.takes_all && !pieces.is_empty() => return Ok(Vec::new()),
        None if said.takes_all => Some(Vec::new()),
        pieces => pieces,
    };
    let as_amount = other_amount.map(|amount| Said { amount: Some(amount), heap, pieces: None });
    Ok([Said { amount: said.amount, heap, pieces }].into_iter().chain(as_amount).collect())
}

fn without_zeros(mut pieces: Vec<u64>) -> Vec<u64> {
    pieces.retain(|&piece| piece > 0);
    pieces
}

fn of_heaps(code: &Code, said: &Said, heaps: &Position, turn: &Turn) -> Vec<Move> {
    let mut names = Vec::new();
    for (part, &heap) in heaps.0.iter().enumerate() {
        // Equal heaps have the same moves.
        if said.heap.is_some_and(|wanted| wanted != heap) || heaps.0[..part].contains(&heap) {
            continue;
        }
        for cuts in Cuts::all(code, heap).filter(|cuts| said.amount.is_none_or(|amount| amount == cuts.amount)) {
            let firsts: Vec<u64> = match &said.pieces {
                None => (1..=cuts.splits).take(4).chain(cuts.whole()).collect(),
                Some(pieces) => Some(pieces.first().copied().unwrap_or_default())
                    .filter(|&first| first <= cuts.left && cuts.pieces(first).eq(pieces.iter().copied()))
                    .into_iter()
                    .collect(),
            };
            names.extend(firsts.into_iter().map(|piece| MoveName { part, number: cuts.amount, piece }));
        }
    }
    names.into_iter().filter_map(|name| turn.move_named(name)).collect()
}

/// The moves that leave all of these heaps, and no other.
fn to_heaps(code: &Code, said: &Said, heaps: &Position, turn: &Turn) -> Vec<Move> {
    let Some(all) = &said.pieces else { return Vec::new() };
    let may_change = |part: &usize| said.heap.is_none_or(|heap| heap == heaps.0[*part]);
    let changing = |part: usize| {
        let mut pieces = all.clone();
        for (_, kept) in heaps.0.iter().enumerate().filter(|&(other, &heap)| other != part && heap > 0) {
            pieces.remove(pieces.iter().position(|piece| piece == kept)?);
        }
        of_heaps(code, &Said { amount: said.amount, heap: Some(heaps.0[part]), pieces: Some(pieces) }, heaps, turn)
            .pop()
    };
    (0..heaps.0.len()).filter(may_change).find_map(changing).into_iter().collect()
}

fn of_parts(text: &str, game: &Game, from: &Position, turn: &Turn) -> Vec<Move> {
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
    let parts = game.parts_of(from);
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

pub fn read(text: &str, game: &Game, from: &Position, turn: &Turn) -> Result<Move> {
    let mut fitting = match &game.offers.octal {
        Some(code) => {
            let mut moves: Vec<Move> = Vec::new();
            for said in readings(text, from)? {
                let of_one = of_heaps(code, &said, from, turn);
                moves.extend(if of_one.is_empty() { to_heaps(code, &said, from, turn) } else { of_one });
            }
            moves.dedup();
            moves
        }
        None => of_parts(text, game, from, turn),
    };
    let told = |moves: &mut dyn Iterator<Item = Move>| {
        list(moves.take(2).map(|via| format!("“{}”", game.words().tell(&via))), "or")
    };
    match fitting.len() {
        1 => Ok(fitting.remove(0)),
        0 => Err(bad_input!(
            "No move leaves {}. {ADVICE} One could {}.",
            quoted(text),
            told(&mut turn.each_move()).replace(['“', '”'], "")
        )),
        _ => {
            let examples = told(&mut fitting.into_iter());
            Err(unclear(format!("Several moves fit {}. Say more, as in {examples}.", quoted(text))))
        }
    }
}
