//! A move as it is typed.

use crate::error::{Result, bad_input};
use crate::explain::pattern::proposal::numbers_in;
use crate::game::{Game, Move, MoveName, Turn};
use crate::text::{normalized, read_number};

/// A legal move: "3", "take 3", or with several heaps "2 from heap 1".
pub fn read_move(text: &str, game: &Game, turn: &Turn) -> Result<Move> {
    let text = normalized(text);
    let words: Vec<&str> = text.split(' ').map(|word| word.trim_matches(['-', '+', '.', ','])).collect();
    let name = match (numbers_in(&words)?.as_slice(), game.offers.parts.is_some()) {
        (&[number, part @ 1..=u64::MAX], true) => MoveName { part: part as usize - 1, number },
        (_, true) => return Err(bad_input!("Give the amount and then the heap, counted from 1, as in “2 from 1”.")),
        (&[number], false) => MoveName::of(number),
        (_, false) => MoveName::of(read_number(&text)?),
    };
    turn.move_named(name)
        .ok_or_else(|| bad_input!("The rules do not let you {} here.", game.words().describe_move(name)))
}
