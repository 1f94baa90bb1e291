//! The Divisor Game: subtract a divisor.

mod sieve;
mod theorems;

use super::last_move::{LAST, LastMove};
use super::templates;
use crate::error::{Result, past_limit};
use crate::game::{
    Amounts, Axis, Choice, Choosable, Complexity, Example, Family, Key, Kind, Listings, Moves, Outcome, Param,
    Position, Problem, Rules, Spec, Theorem, Words, owned,
};
use crate::method::Method;
use crate::store::{Bits, Packed};
use crate::text::prose::grouped;
use crate::work::Job;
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
        aliases: owned(&["divisorgame"]),
        params: vec![
            Param::number(N, "Number", 1..=100).or(&["number"]),
            Param::choice(DIVISORS, "May subtract"),
            LastMove::param(),
        ],
        size_key: N.name.into(),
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
        statement: "A number n is on the board. A turn subtracts from it one of its divisors, other than n itself. A player with nothing to subtract loses. Can the first player force a win?".into(),
        range: "n from 1 to 1,000".into(),
        examples: vec![vec![N.is(2)], vec![N.is(3)]],
        subproblem: "wins(n): can the player who faces n force a win?".into(),
        base_case: "wins(1) is false: 1 has no smaller divisor.".into(),
        transition: "wins(n) is true if wins(n − x) is false for some divisor x below n. One such move is enough.".into(),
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

fn build(spec: &Spec) -> Arc<dyn Rules> {
    Arc::new(DivisorGame { n: spec.get(N), divisors: spec.get(DIVISORS), misere: spec.get(LAST) == LastMove::Loses })
}

impl DivisorGame {
    fn allows(self, divisor: u64, n: u64) -> bool {
        (divisor < n || self.divisors == Divisors::All) && (divisor > 1 || self.divisors != Divisors::Nontrivial)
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
    fn axis(&self) -> Axis {
        Axis { first: u64::from(self.divisors != Divisors::All), start: self.n, last: None }
    }

    fn moves(&self, position: &Position) -> Moves {
        let n = position.first();
        let mut divisors = if n == 0 { Vec::new() } else { divisors_of(n) };
        divisors.retain(|&divisor| self.allows(divisor, n));
        Amounts::listed_up_to(&divisors.into(), n).into()
    }

    fn ending(&self, _: &Position) -> Outcome {
        Outcome::loss_if(!self.misere)
    }

    fn words(&self) -> Words {
        Words { axis: "the number on the board", unit: "", verb: "subtract", size: "the number n" }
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

    fn has_grundy(&self) -> bool {
        !self.misere
    }

    fn effort(&self) -> u64 {
        if self.n < 1 << 32 { 1 } else { 50 }
    }

    fn listings(&self) -> Option<Listings> {
        let facts = serde_json::json!({
            "least": if self.divisors == Divisors::Nontrivial { 2 } else { 1 },
            "itself": self.divisors == Divisors::All,
            "stuck_wins": self.misere,
        });
        let recurrence = vec![
            format!("wins(n) = {}, if no divisor can be subtracted from n", self.misere),
            "wins(n) = true, if some divisor x has wins(n − x) = false".into(),
            "wins(n) = false, otherwise".into(),
        ];
        Some(Listings {
            templates: templates!("divisor"),
            facts,
            recurrence,
            alternatives: Some(["Scan to √n", "Scan to n − 1"]),
        })
    }

    fn complexities(&self) -> [Complexity; 4] {
        Complexity::on_a_line("n × √n; n² with the long scan")
    }

    fn theorem(&self) -> Option<Theorem> {
        theorems::of(*self)
    }

    fn check_table(&self, _from: u64, to: u64) -> Result<()> {
        if to <= TABLE_LIMIT {
            return Ok(());
        }
        let limited = format!("The Divisor Game's table is limited to n = {}.", grouped(TABLE_LIMIT));
        Err(match self.theorem() {
            Some(_) => past_limit!("{limited} The formula answers any n.").instead(Method::Formula),
            None => past_limit!("{limited} Nimscope has no formula for these rules, so use a smaller n."),
        })
    }

    fn fast_losses(&self, last: u64, job: &Job) -> Option<Result<Bits>> {
        Some(sieve::losses(*self, last, job))
    }

    fn fast_grundy(&self, last: u64, job: &Job) -> Option<Result<Packed>> {
        Some(sieve::grundy(*self, last, job))
    }
}
