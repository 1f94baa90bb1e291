//! The Divisor Game: subtract a divisor.

mod sieve;
mod theorems;

use super::last_move::{LAST, LastMove};
use super::{listings_on_a_line, templates};
use crate::error::{Result, past_limit};
use crate::game::board::Layout;
use crate::game::{
    Amounts, Asked, Choice, Choosable, Definition, Example, Family, FastTables, Growth, Key, Kind, Line, Listings,
    Move, Moves, Param, Position, Problem, Rules, Score, Spec, Turn, Words, owned,
};
use crate::method::Method;
use crate::store::{Bits, Packed};
use crate::text::prose::grouped;
use crate::work::{Job, Work};
use std::sync::Arc;

const TABLE_LIMIT: u64 = 1_000_000_000;

const N: Key<u64> = Key::new("n");
const DIVISORS: Key<Divisors> = Key::new("divisors");

pub fn kind() -> Kind {
    let variants = LastMove::all()
        .into_iter()
        .flat_map(|last| Divisors::all().into_iter().map(move |divisors| [DIVISORS.is(divisors), LAST.is(last)]));
    Kind {
        name: "divisor".into(),
        title: "Divisor Game".into(),
        summary: "Subtract a divisor of the number in turn. Whoever cannot move loses.".into(),
        aliases: owned(&["divisorgame"]),
        params: vec![
            Param::number(N, "Number", 1..=100).or(&["number"]),
            Param::choice(DIVISORS, "May subtract"),
            LastMove::param(),
        ],
        size_key: N.name.into(),
        rule: None,
        build: Box::new(build),
        examples: vec![
            Example::new("Twelve", [N.is(12)]),
            Example::new("Four", [N.is(4)]),
            Example::new("Fifteen", [N.is(15)]),
            Example::new("A thousand", [N.is(1_000)]),
            Example::new("No subtracting 1", [N.is(32), DIVISORS.is(Divisors::Nontrivial)]),
            Example::new("The last move loses", [N.is(20), LAST.is(LastMove::Loses)]),
            Example::new("A trillion", [N.is(1_000_000_000_000)]),
        ],
        families: vec![Family::new("every variant", variants)],
        problem: Some(problem()),
    }
}

fn problem() -> Problem {
    Problem {
        source: "LeetCode 1025, Divisor Game".into(),
        statement: "A number n is on the board. A turn subtracts from it one of its divisors, other than n itself. \
             A player with nothing to subtract loses. Can the first player force a win?"
            .into(),
        range: "n from 1 to 1,000".into(),
        examples: vec![vec![N.is(2)], vec![N.is(3)]],
        subproblem: "wins(n): can the player who faces n force a win?".into(),
        base_case: "wins(1) is false: 1 has no smaller divisor.".into(),
        transition: "wins(n) is true if wins(n − x) is false for some divisor x below n. One such move is enough."
            .into(),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Divisors {
    Proper,
    Nontrivial,
    All,
}

#[derive(Clone, Copy)]
struct DivisorGame {
    n: u64,
    divisors: Divisors,
    misere: bool,
}

impl Choosable for Divisors {
    fn all() -> Vec<Self> {
        vec![Self::Proper, Self::Nontrivial, Self::All]
    }

    fn choice(self) -> Choice {
        match self {
            Self::Proper => Choice::new("proper", "any divisor but n"),
            Self::Nontrivial => Choice::new("nontrivial", "any but 1 and n"),
            Self::All => Choice::new("all", "any divisor"),
        }
    }
}

fn build(spec: &Spec) -> Definition {
    let game = DivisorGame { n: spec.get(N), divisors: spec.get(DIVISORS), misere: spec.get(LAST) == LastMove::Loses };
    let line = Line {
        theorem: theorems::of(game),
        fast_tables: Some(Arc::new(game)),
        ..Line::down_to(u64::from(game.divisors != Divisors::All))
    };
    Definition {
        effort: if game.n < 1 << 32 { 1 } else { 50 },
        has_grundy: !game.misere,
        boards: Arc::new(Layout::heaps),
        listings: Some(game.listings()),
        growth: Some(Growth::on_a_line("the number n", game.n, "n × √n; n² with the long scan")),
        ..Definition::on_a_line(Arc::new(game), Arc::new(game), line)
    }
}

impl DivisorGame {
    fn allows(self, divisor: u64, n: u64) -> bool {
        (divisor < n || self.divisors == Divisors::All) && (divisor > 1 || self.divisors != Divisors::Nontrivial)
    }

    fn listings(self) -> Listings {
        let facts = serde_json::json!({
            "least": if self.divisors == Divisors::Nontrivial { 2 } else { 1 },
            "itself": self.divisors == Divisors::All,
            "stuck_wins": self.misere,
            "has_exceptions": self.divisors == Divisors::Nontrivial && !self.misere,
        });
        let recurrence = vec![
            format!("wins(n) = {}, if no divisor can be subtracted from n", self.misere),
            "wins(n) = true, if some divisor x has wins(n − x) = false".into(),
            "wins(n) = false, otherwise".into(),
        ];
        Listings {
            alternatives: Some(["Scan to √n".into(), "Scan to n − 1".into()]),
            ..listings_on_a_line(templates!("divisor"), facts, recurrence)
        }
    }
}

/// From the prime factors, which takes milliseconds for any 64-bit number.
fn divisors_of(n: u64) -> Vec<u64> {
    let mut divisors = vec![1];
    for (prime, exponent) in num_prime::nt_funcs::factorize64(n) {
        let known = divisors.len();
        for index in 0..known * exponent {
            divisors.push(divisors[index] * prime);
        }
    }
    divisors.sort_unstable();
    divisors
}

impl Rules for DivisorGame {
    fn start(&self) -> Position {
        Position::number(self.n)
    }

    fn turn<'a>(&'a self, position: &'a Position, _: &'a Job) -> Asked<'a> {
        let n = position.first();
        let mut divisors = if n == 0 { Vec::new() } else { divisors_of(n) };
        divisors.retain(|&divisor| self.allows(divisor, n));
        let divisors = Amounts::listed_up_to(&divisors.into(), n);
        let moves = Moves::new([divisors], move |name| Move::new(name, Position::number(n - name.number)));
        Asked::Now(Turn::new(moves, Score::loss_if(!self.misere)))
    }
}

impl Words for DivisorGame {
    fn axis(&self) -> &str {
        "the number on the board"
    }

    fn verb(&self) -> &str {
        "subtract"
    }

    fn sentence(&self) -> String {
        let which = match self.divisors {
            Divisors::Proper => "other than the number itself",
            Divisors::Nontrivial => "other than 1 and the number itself",
            Divisors::All => "even the number itself",
        };
        let fate = if self.misere { "wins" } else { "loses" };
        format!(
            "From {}, two players in turn subtract a divisor of the number, {which}. Whoever cannot move {fate}.",
            grouped(self.n)
        )
    }
}

impl FastTables for DivisorGame {
    fn check(&self, last: u64) -> Result<()> {
        if last <= TABLE_LIMIT {
            return Ok(());
        }
        let limited = format!("The Divisor Game's table is limited to n = {}.", grouped(TABLE_LIMIT));
        Err(match theorems::of(*self) {
            Some(_) => past_limit!("{limited} The formula answers any n.").instead(Method::Formula),
            None => past_limit!("{limited} Nimscope has no formula for these rules, so use a smaller n."),
        })
    }

    fn grow_losses<'a>(&'a self, known: &'a Bits, last: u64, job: &'a Job) -> Work<'a, Bits> {
        Box::pin(sieve::losses(*self, known, last, job))
    }

    fn grow_grundy<'a>(&'a self, known: &'a Packed, last: u64, job: &'a Job) -> Option<Work<'a, Packed>> {
        Some(Box::pin(sieve::grundy(*self, known, last, job)))
    }
}
