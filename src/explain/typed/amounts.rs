//! A move as it is typed. Unless the game has a notation of its own, it is an amount.

use super::naming::{parts_named, read_said};
use crate::error::{Fault, Result, bad_input};
use crate::explain::typed::moves::{Heap, Said, Vocabulary};
use crate::explain::typed::phrase::unclear;
use crate::game::{Counting, Game, Move, MoveName, Position, Turn};
use crate::text::prose::{grouped, list};
use crate::text::quoted;

/// A legal move: "3", "take 3", or with several heaps "2 from heap 1". Where the players count up,
/// it may be the sum that the move makes.
pub fn read_move(text: &str, game: &Game, counting: Counting, from: &Position, turn: &Turn) -> Result<Move> {
    if let Some(read) = game.words().read_move(text, from, turn) {
        return read;
    }
    let verb = game.words().verb();
    let advice = match counting {
        Counting::UpTo(_) => "Give the new sum, or what you add, as in “add 3”.".into(),
        Counting::Down if game.offers.parts.is_some() => {
            "Give the amount and then the heap, as in “2 from heap 1” or “2 from the heap of 5”.".into()
        }
        Counting::Down => format!("Give one number, as in “3” or “{verb} 3”."),
    };
    let said = read_said(text, &Vocabulary::of(verb, counting != Counting::Down), &advice)?;
    let incomplete = || unclear(format!("{} does not name one move. {advice}", quoted(text)));
    let numbers = Numbers::of(&said).ok_or_else(incomplete)?;
    let choice = Choice { text, game, counting, from, turn };
    match (counting, said.heap) {
        // The 10 of "add 3 to 10" is the old sum.
        (Counting::UpTo(_), None) if said.is_added_to && numbers.result == choice.sum_at(from) => {
            choice.in_sums(Numbers { result: None, ..numbers })
        }
        (Counting::UpTo(_), None) => choice.in_sums(numbers),
        (Counting::UpTo(_), Some(Heap::Size(sum) | Heap::Bare(sum))) => choice.adding_to(sum, numbers),
        (Counting::UpTo(_), Some(Heap::Place(_))) => Err(incomplete()),
        (Counting::Down, heap) => choice.taking(heap, numbers, said.takes_all)?.ok_or_else(incomplete),
    }
}

/// What is said of a move that changes one number.
#[derive(Clone, Copy)]
struct Numbers {
    bare: Option<u64>,
    amount: Option<u64>,
    result: Option<u64>,
}

impl Numbers {
    /// None if a list stands where one number must.
    fn of(said: &Said) -> Option<Self> {
        let single = |numbers: &Option<Vec<u64>>| match numbers.as_deref() {
            None => Some(None),
            Some([]) => Some(Some(0)),
            Some(&[number]) => Some(Some(number)),
            Some(_) => None,
        };
        Some(Self { bare: single(&said.bare)?, amount: said.amount, result: single(&said.result)? })
    }
}

struct Choice<'a> {
    text: &'a str,
    game: &'a Game,
    counting: Counting,
    from: &'a Position,
    turn: &'a Turn,
}

impl Choice<'_> {
    fn legal(&self, name: MoveName) -> Result<Move> {
        let told = || self.game.words().describe_move(name);
        self.turn.move_named(name).ok_or_else(|| bad_input!("The rules do not let you {} here.", told()))
    }

    fn does_not_add_up(&self) -> Fault {
        let position = self.game.words_counting(self.counting).describe(self.from);
        bad_input!("The numbers in {} do not fit each other and the position, {position}.", quoted(self.text))
    }

    fn heaps(&self) -> &[u64] {
        if self.game.offers.parts.is_some() { &self.from.0 } else { &self.from.0[..1] }
    }

    /// None if too little is said.
    fn taking(&self, heap: Option<Heap>, numbers: Numbers, takes_all: bool) -> Result<Option<Move>> {
        let heaps = self.heaps();
        // In "2:-3" and "7 to 4" the first number is the heap, and in "3, leaving 4" it is the amount.
        let (heap, amount) = match (heap, numbers) {
            (None, Numbers { bare: Some(heap), amount: Some(amount), .. }) => (Some(Heap::Bare(heap)), Some(amount)),
            (None, Numbers { bare: Some(size), result: Some(_), .. }) if heaps.contains(&size) => {
                (Some(Heap::Size(size)), None)
            }
            (_, Numbers { bare: Some(_), amount: Some(_), .. }) => return Ok(None),
            _ => (heap, numbers.amount.or(numbers.bare)),
        };
        let parts = match heap {
            None if heaps.len() > 1 => return Ok(None),
            None => vec![0],
            Some(heap) => parts_named(heap, heaps)?,
        };
        let in_part = |part: usize| {
            let size = heaps[part];
            let by_result = numbers.result.map(|left| size.checked_sub(left).ok_or_else(|| self.does_not_add_up()));
            let amounts: Vec<u64> =
                [amount, by_result.transpose()?, takes_all.then_some(size)].into_iter().flatten().collect();
            match amounts[..] {
                [first, ..] if amounts.iter().all(|&other| other == first) => {
                    self.legal(MoveName::in_part(part, first))
                }
                _ => Err(self.does_not_add_up()),
            }
        };
        let mut readings: Vec<Result<Move>> = parts.into_iter().map(in_part).collect();
        if let [Ok(first), Ok(second)] = &readings[..] {
            let told = [first, second].map(|via| format!("“{}”", self.game.words().tell(via)));
            return Err(unclear(format!(
                "{} could name a heap by its place or by its size. Say {}.",
                quoted(self.text),
                list(told, "or")
            )));
        }
        let legal = readings.iter().position(Result::is_ok).unwrap_or_default();
        readings.swap_remove(legal).map(Some)
    }

    fn sum_at(&self, position: &Position) -> Option<u64> {
        self.counting.number_of(self.game.line()?.rank_of(position))
    }

    /// "10 + 3", "10 + 3 = 13".
    fn adding_to(&self, sum: u64, numbers: Numbers) -> Result<Move> {
        if self.sum_at(self.from) != Some(sum) {
            return Err(self.does_not_add_up());
        }
        self.in_sums(numbers)
    }

    /// A number alone is the new sum if that can be made, and otherwise what is added.
    fn in_sums(&self, numbers: Numbers) -> Result<Move> {
        let adding = |amount: u64| self.legal(MoveName::of(amount));
        let landing = |sum: u64| {
            self.landing_on(sum).ok_or_else(|| bad_input!("No move from here makes the sum {}.", grouped(sum)))
        };
        let now = self.sum_at(self.from);
        let via = match numbers {
            Numbers { bare: Some(number), amount: None, result: None } => {
                landing(number).or_else(|fault| adding(number).or(Err(fault)))?
            }
            Numbers { bare, amount: Some(amount), .. } if bare.is_none() || bare == now => adding(amount)?,
            Numbers { bare, amount: None, result: Some(sum) } => {
                let via = landing(sum)?;
                if bare.is_some() && bare != now && bare != Some(via.name.number) {
                    return Err(self.does_not_add_up());
                }
                via
            }
            _ => return Err(self.does_not_add_up()),
        };
        if numbers.result.is_some_and(|sum| Some(sum) != self.sum_at(&via.to)) {
            return Err(self.does_not_add_up());
        }
        Ok(via)
    }

    fn landing_on(&self, sum: u64) -> Option<Move> {
        let moves = self.turn.moves()?;
        moves.get(self.game.line()?.moves_to(moves, self.counting.number_of(sum)?).next()?)
    }
}

/// The move that a digit names, if more digits could not name another.
pub fn only_move_for(digit: u64, game: &Game, from: &Position, turn: &Turn) -> Option<Move> {
    let text = digit.to_string();
    let is_longer = |number: u64| number > 9 && number.to_string().starts_with(&text);
    let counts_up = game.counting() != Counting::Down;
    let may_go_on = |via: Move| is_longer(via.name.number) || (counts_up && is_longer(via.to.first()));
    let is_amount = game.words().read_move(&text, from, turn).is_none();
    let is_whole = is_amount && turn.move_count() <= 1_000 && !turn.each_move().any(may_go_on);
    if is_whole { read_move(&text, game, game.counting(), from, turn).ok() } else { None }
}
