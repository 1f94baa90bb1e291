//! A move that splits, as it is typed: what it leaves, and if need be of which heap.

use super::typed_move::items_of;
use crate::error::{Result, bad_input};
use crate::game::{Cuts, Game, Move, MoveName, Position, Turn};
use crate::store::Datum;
use crate::text::prose::list;
use crate::text::{Code, normalized, quoted, read_number};

/// What was said of a move.
#[derive(Default)]
struct Said {
    amount: Option<u64>,
    /// Its size.
    heap: Option<u64>,
    pieces: Option<Vec<u64>>,
}

/// "3+4", "3 and 4 from 9", or the whole of "take 2 from 9, leaving 3 and 4".
fn said(text: &str) -> Result<Said> {
    let plain = normalized(text).replace(", ", " ").replace('+', " ");
    let mut said = Said::default();
    let mut last_word = "";
    for word in
        plain.split(' ').map(|word| word.trim_matches(['.', '!', '[', ']', '(', ')'])).filter(|word| !word.is_empty())
    {
        if !word.starts_with(|first: char| first.is_ascii_digit()) {
            said.pieces = said.pieces.or((word == "nothing").then(Vec::new));
            last_word = word;
            continue;
        }
        // Without groups of three, a comma separates.
        for number in
            read_number(word).map(|number| vec![number]).or_else(|_| word.split(',').map(read_number).collect())?
        {
            match std::mem::take(&mut last_word) {
                "take" => said.amount = Some(number),
                "from" | "of" | "split" | "cut" => said.heap = Some(number),
                _ => said.pieces.get_or_insert_default().extend((number > 0).then_some(number)),
            }
        }
    }
    Ok(said)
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
    let changing = |part: usize| {
        let mut pieces = all.clone();
        for (_, kept) in heaps.0.iter().enumerate().filter(|&(other, &heap)| other != part && heap > 0) {
            pieces.remove(pieces.iter().position(|piece| piece == kept)?);
        }
        of_heaps(code, &Said { amount: said.amount, heap: Some(heaps.0[part]), pieces: Some(pieces) }, heaps, turn)
            .pop()
    };
    (0..heaps.0.len()).find_map(changing).into_iter().collect()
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
            let said = said(text)?;
            let of_one = of_heaps(code, &said, from, turn);
            if of_one.is_empty() { to_heaps(code, &said, from, turn) } else { of_one }
        }
        None => of_parts(text, game, from, turn),
    };
    let told = |moves: &mut dyn Iterator<Item = Move>| {
        list(moves.take(2).map(|via| format!("“{}”", game.words().tell(&via))), "or")
    };
    match fitting.len() {
        1 => Ok(fitting.remove(0)),
        0 => Err(bad_input!(
            "No move leaves {}. Type what is left of the heap that you take from, with + where it splits. One could {}.",
            quoted(text),
            told(&mut turn.each_move()).replace(['“', '”'], "")
        )),
        _ => Err(bad_input!("Several moves fit {}. Say more, as in {}.", quoted(text), told(&mut fitting.into_iter()))),
    }
}
