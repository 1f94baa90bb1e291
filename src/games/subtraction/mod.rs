//! What games share in which a move uses up one of a set of amounts: of a heap, or of the way to a target.

mod grundy;
mod primes;
mod sieve;
mod sparse;
pub mod up_to;

use crate::error::{Result, past_limit};
use crate::game::{Amounts, Asked, FastTables, Line, Pairing, ResidueRule, Score, Templates, Theorem, Turn};
use crate::halving::first_where;
use crate::method::Method;
use crate::store::{Bits, Packed};
use crate::text::Take;
use crate::text::prose::{grouped, list};
use crate::work::{Job, Work};
use std::iter::successors;
use std::sync::Arc;

const TABLE_LIMIT: u64 = 1 << 32;
const SQUARES_LIMIT: u64 = 1_000_000_000;
const WORK_LIMIT: u64 = 100_000_000_000;

/// The loops over the named sets, for the listings to include.
pub fn named_amounts() -> (&'static str, Templates) {
    let loops = include_str!("../../../assets/listings/named-amounts.j2");
    ("named-amounts", Templates { python: loops, javascript: Some(loops), cpp: Some(loops) })
}

#[derive(Clone)]
pub struct Subtraction {
    pub take: Take,
    pub misere: bool,
    /// What the size is called in a refusal: "heap".
    size_name: &'static str,
    /// The amounts, where 64 bits hold few enough of them to list.
    listed: Arc<[u64]>,
}

impl Subtraction {
    pub fn new(take: Take, misere: bool, size_name: &'static str) -> Self {
        let listed = match &take {
            Take::Finite(amounts) => amounts.clone(),
            Take::PowersOfTwo => (0..64).map(|exponent| 1 << exponent).collect(),
            Take::Fibonacci => {
                let next = |&(previous, current): &(u64, u64)| Some((current, previous.checked_add(current)?));
                successors(Some((1, 1)), next).map(|(_, current)| current).collect()
            }
            _ => Arc::default(),
        };
        Self { take, misere, size_name, listed }
    }

    /// The score of a player who cannot move.
    pub fn stuck(&self) -> Score {
        Score::loss_if(!self.misere)
    }

    pub fn allows_one(&self) -> bool {
        self.take != Take::Primes && self.listed.first().is_none_or(|&smallest| smallest == 1)
    }

    /// A turn with room for amounts up to `largest`. `make` gets the amounts that fit in any such room.
    pub fn turn<'a>(
        &'a self,
        largest: u64,
        job: &'a Job,
        make: impl FnOnce(&dyn Fn(u64) -> Amounts) -> Turn + 'a,
    ) -> Asked<'a> {
        if self.take != Take::Primes {
            return Asked::Now(make(&|room| self.amounts(room)));
        }
        Asked::Later(Box::pin(async move {
            let primes = primes::at_least_up_to(largest, job).await?;
            Ok(make(&|room| Amounts::listed_up_to(&primes, room)))
        }))
    }

    /// For every set but the primes, which must be sieved.
    fn amounts(&self, room: u64) -> Amounts {
        match self.take {
            Take::Any => Amounts::UpTo(room),
            Take::Squares => Amounts::Powers { exponent: 2, count: room.isqrt() },
            Take::Cubes => {
                let too_large = |root: u64| root.checked_pow(3).is_none_or(|cube| cube > room);
                Amounts::Powers { exponent: 3, count: first_where(1, room.isqrt() + 1, too_large) - 1 }
            }
            _ => Amounts::listed_up_to(&self.listed, room),
        }
    }

    async fn list_up_to(&self, room: u64, job: &Job) -> Result<Vec<u64>> {
        let amounts = match self.take {
            Take::Primes => Amounts::listed_up_to(&primes::at_least_up_to(room, job).await?, room),
            _ => self.amounts(room),
        };
        Ok(amounts.iter().collect())
    }

    /// `argument` gives a theorem's steps in the game's own words.
    pub fn line(&self, argument: impl FnOnce() -> Vec<String>) -> Line {
        Line {
            subtracts: true,
            window: self.window(),
            theorem: self.theorem().map(|theorem| Theorem { steps: argument(), ..theorem }),
            fast_tables: Some(Arc::new(self.clone())),
            ..Line::down_to(0)
        }
    }

    pub fn pairing(&self) -> Option<Pairing> {
        let Take::Finite(amounts) = &self.take else { return None };
        // In misère play, the smallest amount is a loss: taking it leaves the other player stuck.
        let last_loss = if self.misere { *amounts.first()? } else { 0 };
        Pairing::of(Amounts::Listed(amounts.iter().copied().collect(), amounts.len()), last_loss)
    }

    fn window(&self) -> Option<u64> {
        if let Take::Finite(amounts) = &self.take { amounts.last().copied() } else { None }
    }

    fn theorem(&self) -> Option<Theorem> {
        let first_loss = u64::from(self.misere);
        let (rule, grundy): (_, fn(u64) -> u64) = match self.take {
            Take::Any => (ResidueRule::new(1, &[]).starting_at(first_loss + 1, &[first_loss]), |n| n),
            Take::PowersOfTwo => (ResidueRule::new(3, &[first_loss]), |n| n % 3),
            _ => return None,
        };
        Some(Theorem { rule, steps: Vec::new(), grundy: Some(grundy) })
    }

    /// The time of a table, as a formula.
    pub fn table_time(&self) -> &'static str {
        match self.take {
            Take::Finite(_) => "n × the number of amounts",
            Take::Squares => "n × √n",
            Take::Cubes => "n × ∛n",
            Take::Fibonacci | Take::PowersOfTwo => "n × log n",
            Take::Primes | Take::Any => "up to n²",
        }
    }

    pub fn listing_facts(&self) -> serde_json::Value {
        let (take, amounts) = match &self.take {
            Take::Finite(amounts) => ("finite".to_owned(), amounts.to_vec()),
            named => (named.to_string(), Vec::new()),
        };
        serde_json::json!({ "take": take, "amounts": amounts, "stuck_wins": self.misere })
    }
}

/// "1, 2 or 3", or "2 to 5 or 9"; nothing if that would be too long to read.
pub fn in_words(amounts: &[u64]) -> Option<String> {
    let runs = Take::runs(amounts);
    let run = |&(low, high): &(u64, u64)| if low == high { low.to_string() } else { format!("{low} to {high}") };
    match amounts.len() {
        ..=3 => Some(list(amounts.iter().map(u64::to_string), "or")),
        _ => (runs.len() <= 8).then(|| list(runs.iter().map(run), "or")),
    }
}

impl FastTables for Subtraction {
    fn check(&self, last: u64) -> Result<()> {
        let limit = match &self.take {
            Take::Squares => SQUARES_LIMIT,
            Take::Primes => primes::LIMIT,
            // Each amount is applied to 64 positions in a step.
            Take::Finite(amounts) => TABLE_LIMIT.min(WORK_LIMIT / amounts.len() as u64 * 64),
            _ => TABLE_LIMIT,
        };
        if last <= limit {
            return Ok(());
        }
        let size = self.size_name;
        let limited = format!("The table for these amounts is limited to a {size} of {}.", grouped(limit));
        Err(match (self.theorem(), self.window()) {
            (Some(_), _) => past_limit!("{limited} The formula answers any {size}.").instead(Method::Formula),
            (_, Some(_)) => past_limit!("{limited} Use a smaller {size}, or the formula where a period is found."),
            _ => past_limit!("{limited} Nimscope has no formula for them, so use a smaller {size}."),
        })
    }

    fn grow_losses<'a>(&'a self, known: &'a Bits, last: u64, job: &'a Job) -> Work<'a, Bits> {
        Box::pin(async move {
            match self.take {
                Take::Any => up_to::losses(self.misere, u64::MAX, known, last, job).await,
                Take::Primes => primes::losses(self.misere, known, last, job).await,
                _ => sieve::losses(&self.list_up_to(last, job).await?, self.misere, known, last, job).await,
            }
        })
    }

    fn grow_grundy<'a>(&'a self, known: &'a Packed, last: u64, job: &'a Job) -> Option<Work<'a, Packed>> {
        Some(Box::pin(async move {
            match self.take {
                Take::Any => grundy::of_any_amount(known, last),
                Take::Finite(_) => grundy::by_mex(&self.list_up_to(last, job).await?, known, last, job).await,
                _ => grundy::by_layers(&self.list_up_to(last, job).await?, known, last, job).await,
            }
        }))
    }
}
