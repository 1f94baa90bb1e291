//! Nim with one heap. A position is the number of stones left.

use crate::game::board::Layout;
use crate::game::{Asked, Definition, Growth, Listings, Move, Moves, Position, Rules, Turn, Words};
use crate::games::subtraction::{self, Subtraction};
use crate::games::{listings_on_a_line, templates};
use crate::text::Take;
use crate::text::prose::{counted, grouped};
use crate::work::Job;
use std::sync::Arc;

struct OneHeap {
    stones: u64,
    moves: Subtraction,
}

pub fn define(stones: u64, moves: Subtraction) -> Definition {
    let game = Arc::new(OneHeap { stones, moves: moves.clone() });
    Definition {
        has_grundy: !moves.misere,
        pairing: moves.pairing(),
        boards: Arc::new(Layout::heaps),
        listings: Some(listings(&moves)),
        growth: Some(Growth::on_a_line("stones", stones, moves.table_time())),
        ..Definition::on_a_line(game.clone(), game, moves.line(|| argument(&moves)))
    }
}

impl Rules for OneHeap {
    fn start(&self) -> Position {
        Position::number(self.stones)
    }

    fn turn<'a>(&'a self, position: &'a Position, job: &'a Job) -> Asked<'a> {
        let stones = position.first();
        self.moves.turn(stones, job, move |amounts| {
            let moves =
                Moves::new([amounts(stones)], move |name| Move::new(name, Position::number(stones - name.number)));
            Turn::new(moves, self.moves.stuck())
        })
    }
}

impl Words for OneHeap {
    fn sentence(&self) -> String {
        format!(
            "From a heap of {}, two players in turn take {}. {}",
            grouped(self.stones),
            allowed(&self.moves),
            goal(&self.moves)
        )
    }

    fn axis(&self) -> &str {
        "stones left"
    }

    fn verb(&self) -> &str {
        "take"
    }

    fn describe(&self, position: &Position) -> String {
        counted(position.first(), "stone")
    }
}

/// "1, 2 or 3 stones".
pub fn allowed(moves: &Subtraction) -> String {
    match &moves.take {
        Take::Finite(amounts) if amounts.len() == 1 => counted(amounts[0], "stone"),
        Take::Finite(amounts) => {
            let many = || format!("one of {} amounts of", grouped(amounts.len() as u64));
            format!("{} stones", subtraction::in_words(amounts).unwrap_or_else(many))
        }
        Take::Squares => "a square number of stones (1, 4, 9, …)".into(),
        Take::Cubes => "a cube number of stones (1, 8, 27, …)".into(),
        Take::Primes => "a prime number of stones (2, 3, 5, …)".into(),
        Take::Fibonacci => "a Fibonacci number of stones (1, 2, 3, 5, …)".into(),
        Take::PowersOfTwo => "a power of 2 of the stones (1, 2, 4, …)".into(),
        Take::Any => "any number of stones".into(),
    }
}

pub fn goal(moves: &Subtraction) -> &'static str {
    match (moves.allows_one(), moves.misere) {
        (true, false) => "Whoever takes the last stone wins.",
        (true, true) => "Whoever takes the last stone loses.",
        (false, false) => "Whoever cannot move loses.",
        (false, true) => "Whoever cannot move wins.",
    }
}

/// For any amount, and for the powers of 2.
fn argument(moves: &Subtraction) -> Vec<String> {
    let steps: &[&str] = match (&moves.take, moves.misere) {
        (Take::Any, false) => &["An empty heap has no move, so it loses.", "From any other heap, take every stone."],
        (Take::Any, true) => &[
            "An empty heap wins: the other player took the last stone.",
            "One stone must be taken, so it loses.",
            "From any larger heap, leave exactly one stone.",
        ],
        (_, misere) => &[
            if misere { "0 stones win and 1 stone loses." } else { "0 stones lose." },
            "No power of 2 is a multiple of 3, so every move changes the remainder mod 3: \
             from a losing remainder, every move leaves a winning one.",
            "From any other heap, taking 1 or 2 restores the losing remainder.",
        ],
    };
    crate::game::owned(steps)
}

fn listings(moves: &Subtraction) -> Listings {
    let recurrence = vec![
        format!("wins(n) = {}, if no amount can be taken from n", moves.misere),
        "wins(n) = true, if some amount x has wins(n − x) = false".into(),
        "wins(n) = false, otherwise".into(),
    ];
    Listings {
        includes: vec![("frame", templates!("line")), subtraction::named_amounts()],
        ..listings_on_a_line(templates!("amounts"), moves.listing_facts(), recurrence)
    }
}
