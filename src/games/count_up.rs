//! Count Up: add to a running sum without passing a target. A position is the sum.

use super::last_move::{LAST, LastMove};
use super::subtraction::{self, Subtraction};
use super::templates;
use crate::game::board::Layout;
use crate::game::{
    Asked, Counting, Definition, Example, Family, Growth, Key, Kind, Line, Listings, Move, MoveName, Moves, Outcome,
    Param, Position, Rules, Spec, Turn, WinningMove, Words, owned,
};
use crate::text::Take;
use crate::text::prose::grouped;
use crate::work::Job;
use std::sync::Arc;

const TARGET: Key<u64> = Key::new("target");
const ADD: Key<Take> = Key::new("add");

pub fn kind() -> Kind {
    Kind {
        name: "count-up".into(),
        title: "Count Up".into(),
        summary: "Add to a running sum in turn, and be the one who reaches the target. Also known as Got It.".into(),
        aliases: owned(&["gotit"]),
        params: vec![
            Param::number(TARGET, "Target", 0..=100).or(&["total", "n"]),
            Param::amounts(ADD, "May add", Take::of(1..=4), "For every amount use add=any."),
            LastMove::param(),
        ],
        size_key: TARGET.name.into(),
        rule: None,
        build: Box::new(define),
        examples: vec![
            Example::new("Got It: reach 23", [TARGET.is(23)]),
            Example::new("The 100 game", [TARGET.is(100), ADD.is(Take::of(1..=10))]),
            Example::new("Whoever says 21 loses", [TARGET.is(21), ADD.is(Take::of(1..=3)), LAST.is(LastMove::Loses)]),
            Example::new("Add 1, 3 or 4", [TARGET.is(30), ADD.is(Take::of([1, 3, 4]))]),
        ],
        families: vec![Family::new("add 1 to k", (1..=12).map(|k| [ADD.is(Take::of(1..=k))]))],
        problem: None,
    }
}

struct CountUp {
    target: u64,
    moves: Subtraction,
}

fn define(spec: &Spec) -> Definition {
    let target = spec.get(TARGET);
    let moves = Subtraction::new(spec.get(ADD), spec.get(LAST) == LastMove::Loses, "target");
    let game = Arc::new(CountUp { target, moves });
    let line = Line { counting: Counting::UpTo(target), ..game.moves.line(|| game.argument()) };
    Definition {
        has_grundy: !game.moves.misere,
        pairing: game.moves.pairing(),
        boards: Arc::new(move |sum: &Position| Layout::Track { at: sum.first(), target }),
        listings: Some(game.listings()),
        growth: Some(Growth::on_a_line("the target, n", target, game.moves.table_time())),
        ..Definition::on_a_line(game.clone(), game, line)
    }
}

impl Rules for CountUp {
    fn start(&self) -> Position {
        Position::number(0)
    }

    fn turn<'a>(&'a self, position: &'a Position, job: &'a Job) -> Asked<'a> {
        let sum = position.first();
        let room = self.target - sum;
        self.moves.turn(room, job, move |amounts| {
            let moves = Moves::new([amounts(room)], move |name| Move::new(name, Position::number(sum + name.number)));
            Turn::new(moves, self.moves.stuck())
        })
    }
}

impl Words for CountUp {
    fn sentence(&self) -> String {
        let target = grouped(self.target);
        let goal = match (self.moves.allows_one(), self.moves.misere) {
            (true, false) => format!("Whoever reaches {target} wins."),
            (true, true) => format!("Whoever reaches {target} loses."),
            (false, false) => "Whoever cannot move loses.".into(),
            (false, true) => "Whoever cannot move wins.".into(),
        };
        format!(
            "A running sum starts at 0. Two players in turn add {}, without passing {target}. {goal}",
            self.allowed()
        )
    }

    fn axis(&self) -> &str {
        "running sum"
    }

    fn verb(&self) -> &str {
        "add"
    }

    fn describe(&self, position: &Position) -> String {
        format!("the sum {}", self.label(position))
    }

    fn sign(&self, name: MoveName) -> String {
        format!("+{}", grouped(name.number))
    }

    fn published(&self, via: &Move) -> WinningMove {
        let sum = via.to.first();
        WinningMove { to: Some(sum), ..WinningMove::taking(via.name.number, self.target - sum) }
    }

    fn describe_ending(&self, position: &Position, outcome: Outcome) -> String {
        let fate = if outcome == Outcome::Win { "won" } else { "lost" };
        let cause =
            if position.first() == self.target { "The target is reached" } else { "Every move would pass the target" };
        format!("{cause}, so whoever is to move has {fate}.")
    }
}

impl CountUp {
    fn allowed(&self) -> String {
        match &self.moves.take {
            Take::Finite(amounts) => subtraction::in_words(amounts)
                .unwrap_or_else(|| format!("one of {} amounts", grouped(amounts.len() as u64))),
            Take::Squares => "a square (1, 4, 9, …)".into(),
            Take::Cubes => "a cube (1, 8, 27, …)".into(),
            Take::Primes => "a prime (2, 3, 5, …)".into(),
            Take::Fibonacci => "a Fibonacci number (1, 2, 3, 5, …)".into(),
            Take::PowersOfTwo => "a power of 2 (1, 2, 4, …)".into(),
            Take::Any => "any number".into(),
        }
    }

    /// For any amount, and for the powers of 2.
    fn argument(&self) -> Vec<String> {
        let last_loss = if self.moves.misere {
            "The sum just below the target is a key number: the only move from it reaches the target."
        } else {
            "The target is a key number."
        };
        match self.moves.take {
            Take::Any => owned(&[last_loss, "From any lower sum, one move gets there."]),
            _ => owned(&[
                last_loss,
                "No power of 2 is a multiple of 3, so every move changes the sum's remainder mod 3: \
                 from a key number, no move reaches another.",
                "From any other sum, adding 1 or 2 lands on one.",
            ]),
        }
    }

    fn listings(&self) -> Listings {
        let recurrence = vec![
            format!("wins(total) = {}, if every amount would pass the target", self.moves.misere),
            "wins(total) = true, if some amount x has wins(total + x) = false".into(),
            "wins(total) = false, otherwise".into(),
        ];
        Listings {
            includes: vec![("frame", templates!("up")), subtraction::named_amounts()],
            search_variable: "total",
            table_variable: "total",
            ..Listings::new(templates!("amounts"), self.moves.listing_facts(), recurrence)
        }
    }
}
