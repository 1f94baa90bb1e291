use super::{grundy, primes, sieve};
use crate::error::{Result, past_limit};
use crate::game::{
    Amounts, Axis, Board, Complexity, Listings, Moves, Outcome, Position, ResidueRule, Rules, Theorem, Words,
};
use crate::games::{templates, up_to};
use crate::method::Method;
use crate::store::{Bits, Packed, first_where};
use crate::text::Take;
use crate::text::prose::{counted, grouped, list};
use crate::work::Job;
use std::iter::successors;
use std::sync::Arc;

const TABLE_LIMIT: u64 = 1 << 32;
const SQUARES_LIMIT: u64 = 1_000_000_000;
const WORK_LIMIT: u64 = 100_000_000_000;

#[derive(Clone)]
pub struct OneHeap {
    pub stones: u64,
    pub take: Take,
    pub misere: bool,
    /// The amounts, where 64 bits hold few enough of them to list.
    listed: Arc<[u64]>,
}

impl OneHeap {
    pub fn new(stones: u64, take: Take, misere: bool) -> Self {
        let listed = match &take {
            Take::Finite(amounts) => amounts.clone(),
            Take::PowersOfTwo => (0..64).map(|exponent| 1 << exponent).collect(),
            Take::Fibonacci => {
                let pairs = successors(Some((1u64, 1u64)), |&(previous, current)| {
                    Some((current, previous.checked_add(current)?))
                });
                pairs.map(|(_, current)| current).collect()
            }
            _ => Arc::default(),
        };
        Self { stones, take, misere, listed }
    }

    pub fn amounts(&self, heap: u64) -> Amounts {
        match self.take {
            Take::Any => Amounts::UpTo(heap),
            Take::Squares => Amounts::Powers { exponent: 2, count: heap.isqrt() },
            Take::Cubes => {
                let too_large = |root: u64| root.checked_pow(3).is_none_or(|cube| cube > heap);
                Amounts::Powers { exponent: 3, count: first_where(1, heap.isqrt() + 1, too_large) - 1 }
            }
            Take::Primes => {
                let primes = primes::at_least_up_to(heap, &Job::default()).expect("nothing cancels this job");
                Amounts::listed_up_to(&primes, heap)
            }
            _ => Amounts::listed_up_to(&self.listed, heap),
        }
    }

    /// "1, 2 or 3 stones".
    pub fn allowed(&self) -> String {
        let named = match self.take {
            Take::Finite(ref amounts) if amounts.len() == 1 => return counted(amounts[0], "stone"),
            Take::Finite(ref amounts) => {
                let runs = Take::runs(amounts);
                let run =
                    |&(low, high): &(u64, u64)| if low == high { low.to_string() } else { format!("{low} to {high}") };
                return match (amounts.len(), runs.len()) {
                    (..=3, _) => format!("{} stones", list(amounts.iter().map(u64::to_string), "or")),
                    (_, ..=8) => format!("{} stones", list(runs.iter().map(run), "or")),
                    (count, _) => format!("one of {} amounts of stones", grouped(count as u64)),
                };
            }
            Take::Squares => "a square number of stones (1, 4, 9, …)",
            Take::Cubes => "a cube number of stones (1, 8, 27, …)",
            Take::Primes => "a prime number of stones (2, 3, 5, …)",
            Take::Fibonacci => "a Fibonacci number of stones (1, 2, 3, 5, …)",
            Take::PowersOfTwo => "a power of 2 of the stones (1, 2, 4, …)",
            Take::Any => "any number of stones",
        };
        named.into()
    }

    pub fn goal(&self) -> String {
        match (self.amounts(1).len(), self.misere) {
            (1, false) => "Whoever takes the last stone wins.",
            (1, true) => "Whoever takes the last stone loses.",
            (_, false) => "Whoever cannot move loses.",
            (_, true) => "Whoever cannot move wins.",
        }
        .into()
    }

    pub fn listing_facts(&self) -> serde_json::Value {
        let (take, amounts) = match &self.take {
            Take::Finite(amounts) => ("finite".to_owned(), amounts.to_vec()),
            named => (named.to_string(), Vec::new()),
        };
        serde_json::json!({ "take": take, "amounts": amounts, "stuck_wins": self.misere })
    }
}

impl Rules for OneHeap {
    fn axis(&self) -> Axis {
        Axis { first: 0, start: self.stones, last: None }
    }

    fn moves(&self, position: &Position) -> Moves {
        self.amounts(position.first()).into()
    }

    fn ending(&self, _: &Position) -> Outcome {
        Outcome::loss_if(!self.misere)
    }

    fn words(&self) -> Words {
        Words { axis: "stones left", unit: "stone", verb: "take", size: "stones" }
    }

    fn sentence(&self) -> String {
        format!("From a heap of {}, two players in turn take {}. {}", grouped(self.stones), self.allowed(), self.goal())
    }

    fn has_grundy(&self) -> bool {
        !self.misere
    }

    fn board(&self, position: &Position) -> Board {
        Board::Stones(position.0.to_vec())
    }

    fn listings(&self) -> Option<Listings> {
        let recurrence = vec![
            format!("wins(n) = {}, if no amount can be taken from n", self.misere),
            "wins(n) = true, if some amount x has wins(n − x) = false".into(),
            "wins(n) = false, otherwise".into(),
        ];
        Some(Listings { templates: templates!("nim"), facts: self.listing_facts(), recurrence, alternatives: None })
    }

    fn complexities(&self) -> [Complexity; 4] {
        Complexity::on_a_line(match self.take {
            Take::Finite(_) => "n × the number of amounts",
            Take::Squares => "n × √n",
            Take::Cubes => "n × ∛n",
            Take::Fibonacci | Take::PowersOfTwo => "n × log n",
            Take::Primes | Take::Any => "up to n²",
        })
    }

    fn theorem(&self) -> Option<Theorem> {
        let loss = u64::from(self.misere);
        let (rule, steps, grundy): (_, &[&str], fn(u64) -> u64) = match (&self.take, self.misere) {
            (Take::Any, false) => (
                ResidueRule::new(1, &[]).starting_at(1, &[0]),
                &["An empty heap has no move, so it loses.", "From any other heap, take every stone."],
                |n| n,
            ),
            (Take::Any, true) => (
                ResidueRule::new(1, &[]).starting_at(2, &[1]),
                &[
                    "An empty heap wins: the other player took the last stone.",
                    "One stone must be taken, so it loses.",
                    "From any larger heap, leave exactly one stone.",
                ],
                |n| n,
            ),
            (Take::PowersOfTwo, misere) => (
                ResidueRule::new(3, &[loss]),
                &[
                    if misere { "0 stones win and 1 stone loses." } else { "0 stones lose." },
                    "No power of 2 is a multiple of 3, so every move changes the remainder mod 3: from a losing remainder, every move leaves a winning one.",
                    "From any other heap, taking 1 or 2 restores the losing remainder.",
                ],
                |n| n % 3,
            ),
            _ => return None,
        };
        Some(Theorem { rule, steps: steps.iter().map(|&step| step.into()).collect(), grundy: Some(grundy) })
    }

    fn window(&self) -> Option<u64> {
        if let Take::Finite(amounts) = &self.take { amounts.last().copied() } else { None }
    }

    fn check_table(&self, _from: u64, to: u64) -> Result<()> {
        let limit = match &self.take {
            Take::Squares => SQUARES_LIMIT,
            Take::Primes => primes::LIMIT,
            // Each amount is applied to 64 positions in a step.
            Take::Finite(amounts) => TABLE_LIMIT.min(WORK_LIMIT / amounts.len() as u64 * 64),
            _ => TABLE_LIMIT,
        };
        if to <= limit {
            return Ok(());
        }
        let limited = format!("The table for these amounts is limited to {} stones.", grouped(limit));
        Err(match (self.theorem(), self.window()) {
            (Some(_), _) => past_limit!("{limited} The formula answers any heap.").instead(Method::Formula),
            (_, Some(_)) => past_limit!("{limited} Use a smaller heap, or the formula where a period is found."),
            _ => past_limit!("{limited} Nimscope has no formula for them, so use a smaller heap."),
        })
    }

    fn fast_losses(&self, last: u64, job: &Job) -> Option<Result<Bits>> {
        Some(match self.take {
            Take::Any => up_to::losses(self.misere, u64::MAX, last, job),
            Take::Primes => primes::losses(self.misere, last, job),
            _ => Bits::blank_words(last + 1).and_then(|mut words| {
                let amounts: Vec<u64> = self.amounts(last).iter().collect();
                let stuck = if self.misere { amounts.first().copied().unwrap_or(last + 1) } else { 0 };
                (0..stuck).for_each(|n| Bits::set(&mut words, n));
                sieve::Sieve::new(&amounts).run(&mut words, job)?;
                Ok(Bits::new(words, last + 1))
            }),
        })
    }

    fn fast_grundy(&self, last: u64, job: &Job) -> Option<Result<Packed>> {
        let amounts = || self.amounts(last).iter().collect::<Vec<u64>>();
        Some(match self.take {
            Take::Any => grundy::of_any_amount(last),
            Take::Finite(_) => grundy::by_mex(&amounts(), last, job),
            _ => grundy::by_layers(&amounts(), last, job),
        })
    }
}
