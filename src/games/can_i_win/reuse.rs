//! With reuse, the total still to reach is the whole position.

use super::common::REACHED;
use crate::error::{Result, past_limit};
use crate::game::{
    Amounts, Asked, Definition, FastTables, Growth, Line, Listings, Move, MoveName, Moves, Outcome, Pairing, Pool,
    Position, ResidueRule, Rules, Score, Theorem, Turn, Words, equation,
};
use crate::games::subtraction::up_to;
use crate::games::{listings_on_a_line, templates};
use crate::method::Method;
use crate::store::Bits;
use crate::text::prose::grouped;
use crate::work::{Job, Work};
use std::sync::Arc;

const TABLE_LIMIT: u64 = 1 << 32;
/// Past this, the theorem stands in for the search for a period.
const LARGEST_WINDOW: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub struct WithReuse {
    pub max: u64,
    pub total: u64,
}

impl WithReuse {
    pub fn define(self) -> Definition {
        let Self { max, total } = self;
        let line = Line {
            window: Some(max).filter(|&max| max <= LARGEST_WINDOW),
            theorem: Some(self.theorem()),
            fast_tables: Some(Arc::new(self)),
            ..Line::down_to(0)
        };
        let board = move |position: &Position| {
            Pool { max, used: Vec::new(), total, remaining: position.first().min(total) }.tiles()
        };
        Definition {
            in_sums: Some(Arc::new(InSums(self))),
            pairing: Pairing::of(Amounts::UpTo(max), 0),
            boards: Arc::new(board),
            listings: Some(self.listings()),
            growth: Some(Growth::on_a_line("the total", total, "total × max")),
            ..Definition::on_a_line(Arc::new(self), Arc::new(self), line)
        }
    }

    fn theorem(self) -> Theorem {
        let round = u128::from(self.max) + 1;
        let sum = grouped(round);
        let steps = vec![
            format!("Whatever one player adds, the other can make the two numbers sum to {sum}."),
            format!("So whoever faces a multiple of {sum} faces one again a round later, and at last faces 0."),
            format!("From any other total, add the remainder, and leave a multiple of {sum}."),
        ];
        Theorem { rule: ResidueRule::new(round, &[0]), steps, grundy: None }
    }

    fn listings(self) -> Listings {
        let recurrence = vec![
            "wins(n) = false, if nothing is left to reach".into(),
            format!("wins(n) = true, if some x from 1 to {} has wins(n − x) = false", grouped(self.max)),
            "wins(n) = false, otherwise".into(),
        ];
        let facts = serde_json::json!({ "max": self.max, "overshoot": true, "zero_wins": true });
        listings_on_a_line(templates!("can-i-win"), facts, recurrence)
    }
}

impl Rules for WithReuse {
    fn start(&self) -> Position {
        Position::number(self.total)
    }

    fn turn<'a>(&'a self, position: &'a Position, _: &'a Job) -> Asked<'a> {
        let left = position.first();
        let edge = move |name: MoveName| Move::new(name, Position::number(left.saturating_sub(name.number)));
        Asked::Now(if left == 0 {
            Turn::Over(Score::LOSS)
        } else {
            Turn::Moves(Moves::new([Amounts::UpTo(self.max)], edge))
        })
    }
}

impl FastTables for WithReuse {
    fn check(&self, last: u64) -> Result<()> {
        if last <= TABLE_LIMIT {
            return Ok(());
        }
        let limit = grouped(TABLE_LIMIT);
        Err(past_limit!("The table is limited to a total of {limit}. The formula answers any total.")
            .instead(Method::Formula))
    }

    fn grow_losses<'a>(&'a self, known: &'a Bits, last: u64, job: &'a Job) -> Work<'a, Bits> {
        Box::pin(up_to::losses(false, self.max, known, last, job))
    }
}

impl Words for WithReuse {
    fn sentence(&self) -> String {
        format!(
            "Two players in turn add a number from 1 to {} to a shared sum. Whoever reaches {} or more wins.",
            grouped(self.max),
            grouped(self.total)
        )
    }

    fn axis(&self) -> &str {
        "total still to reach"
    }

    fn verb(&self) -> &str {
        "add"
    }

    fn describe(&self, position: &Position) -> String {
        let sum = self.total.checked_sub(position.first()).filter(|&sum| sum > 0 && position.first() > 0);
        let aside = sum.map(|sum| format!(" (sum {})", grouped(sum))).unwrap_or_default();
        format!("{} to go{aside}", self.label(position))
    }

    fn describe_ending(&self, _: &Position, _: Outcome) -> String {
        REACHED.into()
    }
}

/// The same game, as pupils say it: by the running sum.
struct InSums(WithReuse);

impl InSums {
    fn sum(&self, position: &Position) -> u64 {
        self.0.total.saturating_sub(position.first())
    }
}

impl Words for InSums {
    fn sentence(&self) -> String {
        self.0.sentence()
    }

    fn axis(&self) -> &str {
        "running sum"
    }

    fn verb(&self) -> &str {
        self.0.verb()
    }

    fn label(&self, position: &Position) -> String {
        grouped(self.sum(position))
    }

    fn describe(&self, position: &Position) -> String {
        format!("the sum {}", self.label(position))
    }

    fn sign(&self, name: MoveName) -> String {
        format!("+{}", grouped(name.number))
    }

    fn equation(&self, from: &Position, via: &Move) -> Option<String> {
        equation(self.sum(from), via.name.number, self.sum(&via.to))
    }

    fn describe_ending(&self, position: &Position, outcome: Outcome) -> String {
        self.0.describe_ending(position, outcome)
    }
}
