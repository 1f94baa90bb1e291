//! A move as it is typed.

use crate::error::{Result, bad_input};
use crate::explain::pattern::proposal::numbers_in;
use crate::game::{Counting, Game, Move, MoveName, Turn};
use crate::store::Datum;
use crate::text::prose::grouped;
use crate::text::{normalized, quoted, read_number};

/// A legal move: "3", "take 3", or with several heaps "2 from heap 1". Where the players count up,
/// it may be the sum that the move makes.
pub fn read_move(text: &str, game: &Game, counting: Counting, turn: &Turn) -> Result<Move> {
    if game.script().is_some() {
        return to_position(text, game, turn);
    }
    let text = normalized(text);
    let words: Vec<&str> = text.split([' ', '-', '+', '=']).map(|word| word.trim_matches(['.', ',', '!'])).collect();
    let name = match (numbers_in(&words)?.as_slice(), game.offers.parts.is_some()) {
        (&[number, part @ 1..=u64::MAX], true) => MoveName { part: part as usize - 1, number },
        (_, true) => return Err(bad_input!("Give the amount and then the heap, counted from 1, as in “2 from 1”.")),
        // "10 + 3", or "10 + 3 = 13".
        (&[_, added] | &[_, added, _], false) if counting != Counting::Down && text.find('+') > Some(0) => {
            MoveName::of(added)
        }
        (&[number] | &[number, _], false) if counting != Counting::Down => {
            return in_sums(&text, number, game, counting, turn);
        }
        (&[number], false) => MoveName::of(number),
        (_, false) => MoveName::of(read_number(&text)?),
    };
    turn.move_named(name)
        .ok_or_else(|| bad_input!("The rules do not let you {} here.", game.words().describe_move(name)))
}

/// A rule file's move is typed as the position that it leads to, with or without brackets and quotation marks.
fn to_position(text: &str, game: &Game, turn: &Turn) -> Result<Move> {
    let items = |text: &str| {
        let plain = normalized(text);
        let items =
            plain.trim_start_matches("go ").trim_start_matches("to ").split(|letter| " ,;()[]{}'".contains(letter));
        items.filter(|item| !item.is_empty()).map(String::from).collect::<Vec<_>>()
    };
    let typed = items(text);
    let mut alike = turn.each_move().filter(|via| items(&Datum::of(&via.to.0).to_string()) == typed);
    let example = || turn.each_move().next().map(|via| game.words().describe(&via.to)).unwrap_or_default();
    match (alike.next(), alike.next()) {
        (Some(only), None) => Ok(only),
        (Some(_), Some(_)) => Err(bad_input!("Several moves fit {}. Click the one that you mean.", quoted(text))),
        (None, _) => {
            Err(bad_input!("No move leads to {}. Type the new position, such as {}.", quoted(text), example()))
        }
    }
}

/// The move that a digit names, if more digits could not name another.
pub fn only_move_for(digit: u64, game: &Game, turn: &Turn) -> Option<Move> {
    let text = digit.to_string();
    let is_longer = |number: u64| number > 9 && number.to_string().starts_with(&text);
    let counts_up = game.counting() != Counting::Down;
    let may_go_on = |via: Move| is_longer(via.name.number) || (counts_up && is_longer(via.to.first()));
    let is_whole = game.script().is_none() && turn.move_count() <= 1_000 && !turn.each_move().any(may_go_on);
    read_move(&text, game, game.counting(), turn).ok().filter(|_| is_whole)
}

/// `number` is what is added or the new sum, as the words say. Alone it is the sum, if that can be made.
fn in_sums(text: &str, number: u64, game: &Game, counting: Counting, turn: &Turn) -> Result<Move> {
    let says = |stems: &[&str]| text.split(' ').any(|word| stems.iter().any(|stem| word.starts_with(stem)));
    let is_amount = says(&["add", "plus", "+"]);
    let is_sum = !is_amount && says(&["to", "say", "mak", "reach", "land", "sum", "go"]);
    let adding = turn.move_named(MoveName::of(number)).filter(|_| !is_sum);
    let landing = || {
        let moves = turn.moves()?;
        moves.get(game.line()?.moves_to(moves, counting.number_of(number)?).next()?)
    };
    let number = grouped(number);
    match (landing().filter(|_| !is_amount), adding) {
        (Some(via), _) | (_, Some(via)) => Ok(via),
        (None, None) if is_amount => Err(bad_input!("The rules do not let you add {number} here.")),
        (None, None) => Err(bad_input!("No move from here makes the sum {number}.")),
    }
}
