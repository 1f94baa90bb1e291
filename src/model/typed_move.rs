//! A move as it is typed.

use crate::error::{Result, bad_input};
use crate::explain::pattern::proposal::numbers_in;
use crate::game::{Counting, Game, Move, MoveName, Position, Taken, Turn};
use crate::store::Datum;
use crate::text::prose::{grouped, list};
use crate::text::{normalized, quoted, read_number};

/// A legal move: "3", "take 3", or with several heaps "2 from heap 1". Where the players count up,
/// it may be the sum that the move makes.
pub fn read_move(text: &str, game: &Game, counting: Counting, from: &Position, turn: &Turn) -> Result<Move> {
    if game.splits() {
        return super::typed_split::read(text, game, from, turn);
    }
    if game.script().is_some() {
        return from_the_row(text, turn).unwrap_or_else(|| to_position(text, game, turn));
    }
    let text = normalized(text);
    let words: Vec<&str> = text.split([' ', '-', '+', '=']).map(|word| word.trim_matches(['.', ',', '!'])).collect();
    let name = match (numbers_in(&words)?.as_slice(), game.offers.parts.is_some()) {
        (&[number, part @ 1..=u64::MAX], true) => {
            MoveName::in_part(usize::try_from(part - 1).unwrap_or(usize::MAX - 1), number)
        }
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

/// A move on a row of piles may be typed as what it takes, "take 7" or just "7", or as its end, "left".
fn from_the_row(text: &str, turn: &Turn) -> Option<Result<Move>> {
    let items = |text: &str| {
        let plain = normalized(text);
        let words = plain.split([' ', '.']).map(|word| match word {
            "l" => "left".into(),
            "r" => "right".into(),
            _ => word.replace(',', ""),
        });
        words
            .filter(|word| !["", "take", "and", "the", "on", "from", "end"].contains(&word.as_str()))
            .collect::<Vec<_>>()
    };
    let mut typed = items(text);
    let end = typed.pop_if(|word| word == "left" || word == "right");
    let fits = |taken: &Taken| {
        let mut own = items(&taken.words);
        own.pop_if(|word| word == "left" || word == "right");
        end.as_ref().map_or(own == typed, |end| (end == "left") == taken.is_left && (typed.is_empty() || own == typed))
    };
    let alike: Vec<Move> = turn.each_move().filter(|via| via.takes().is_some_and(fits)).collect();
    let piles = |via: &Move| via.takes().map(|taken| taken.piles.clone());
    let first = alike.first()?;
    Some(if alike.iter().all(|other| piles(other) == piles(first) && other.gain == first.gain) {
        Ok(first.clone())
    } else {
        let told = alike.iter().take(4).filter_map(|via| Some(format!("“{}”", via.takes()?.words)));
        Err(bad_input!("Several moves fit {}. Say {}.", quoted(text), list(told, "or")))
    })
}

/// A rule file's move is typed as the position that it leads to, with or without brackets and quotation marks.
fn to_position(text: &str, game: &Game, turn: &Turn) -> Result<Move> {
    let typed = items_of(text);
    let mut alike = turn.each_move().filter(|via| items_of(&Datum::of(&via.to.0).to_string()) == typed);
    let advice = || match turn.each_move().next() {
        Some(via) if via.takes().is_some() => {
            format!("Say what you take, such as “{}”, or the new position.", game.words().tell(&via))
        }
        first => format!(
            "Type the new position, such as {}.",
            first.map(|via| game.words().describe(&via.to)).unwrap_or_default()
        ),
    };
    match (alike.next(), alike.next()) {
        (Some(only), None) => Ok(only),
        (Some(_), Some(_)) => Err(bad_input!("Several moves fit {}. Click the one that you mean.", quoted(text))),
        (None, _) => Err(bad_input!("No move leads to {}. {}", quoted(text), advice())),
    }
}

/// The move that a digit names, if more digits could not name another.
pub fn only_move_for(digit: u64, game: &Game, from: &Position, turn: &Turn) -> Option<Move> {
    let text = digit.to_string();
    let is_longer = |number: u64| number > 9 && number.to_string().starts_with(&text);
    let counts_up = game.counting() != Counting::Down;
    let may_go_on = |via: Move| is_longer(via.name.number) || (counts_up && is_longer(via.to.first()));
    let is_whole =
        game.script().is_none() && !game.splits() && turn.move_count() <= 1_000 && !turn.each_move().any(may_go_on);
    read_move(&text, game, game.counting(), from, turn).ok().filter(|_| is_whole)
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

/// What a rule file's position is made of, whichever brackets and quotation marks it is written with.
pub fn items_of(text: &str) -> Vec<String> {
    let plain = normalized(text);
    let items = plain.trim_start_matches("go ").trim_start_matches("to ").split(|letter| " ,;()[]{}'".contains(letter));
    items.filter(|item| !item.is_empty()).map(String::from).collect()
}
