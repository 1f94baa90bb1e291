//! A move that splits, as it is typed: what it leaves, and if need be of which heap.

use crate::error::Result;
use crate::explain::typed::moves::Heap;
use crate::explain::typed::naming::{only_one_leaving, parts_named, read_what_is_left};
use crate::game::{Cuts, Move, MoveName, Position, Turn, Words};
use crate::text::Code;

/// One reading of what was said of a move.
struct Said {
    amount: Option<u64>,
    /// Its size.
    heap: Option<u64>,
    pieces: Option<Vec<u64>>,
}

/// "3+4", "3 and 4 from 9", or the whole of "take 2 from 9, leaving 3 and 4".
fn readings(text: &str, heaps: &Position) -> Result<Vec<Said>> {
    let said = read_what_is_left(text)?;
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

pub fn read(text: &str, code: &Code, words: &dyn Words, from: &Position, turn: &Turn) -> Result<Move> {
    let mut fitting = Vec::new();
    for said in readings(text, from)? {
        let of_one = of_heaps(code, &said, from, turn);
        fitting.extend(if of_one.is_empty() { to_heaps(code, &said, from, turn) } else { of_one });
    }
    fitting.dedup();
    only_one_leaving(text, fitting, words, turn)
}
