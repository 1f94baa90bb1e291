//! With reuse, the total still to reach is the whole position.

use crate::error::{Result, past_limit};
use crate::game::{
    Amounts, Axis, Board, Complexity, Listings, Moves, Outcome, Pool, Position, ResidueRule, Rules, Theorem, Words,
};
use crate::games::{templates, up_to};
use crate::method::Method;
use crate::store::Bits;
use crate::text::prose::grouped;
use crate::work::Job;

const TABLE_LIMIT: u64 = 1 << 32;
/// Past this, the theorem stands in for the search for a period.
const LARGEST_WINDOW: u64 = 1_000_000;

pub struct WithReuse {
    pub max: u64,
    pub total: u64,
}

impl Rules for WithReuse {
    fn axis(&self) -> Axis {
        Axis { first: 0, start: self.total, last: None }
    }

    fn moves(&self, position: &Position) -> Moves {
        Amounts::UpTo(if position.first() == 0 { 0 } else { self.max }).into()
    }

    fn ending(&self, _: &Position) -> Outcome {
        Outcome::Loss
    }

    fn words(&self) -> Words {
        Words { axis: "total still to reach", unit: "", verb: "add", size: "the total" }
    }

    fn sentence(&self) -> String {
        format!(
            "Two players in turn add a number from 1 to {} to a shared sum. Whoever reaches {} or more wins.",
            grouped(self.max),
            grouped(self.total)
        )
    }

    fn opening_convention(&self, total: u64) -> Option<Outcome> {
        super::opening_convention(total)
    }

    fn describe(&self, position: &Position) -> String {
        let sum = self.total.checked_sub(position.first()).filter(|&sum| sum > 0 && position.first() > 0);
        format!(
            "{} to go{}",
            self.label(position),
            sum.map(|sum| format!(" (sum {})", grouped(sum))).unwrap_or_default()
        )
    }

    fn describe_ending(&self, _: &Position) -> String {
        super::REACHED.into()
    }

    fn board(&self, position: &Position) -> Board {
        Board::Tiles(Pool { max: self.max, used: Vec::new(), total: self.total, remaining: position.first() })
    }

    fn listings(&self) -> Option<Listings> {
        let recurrence = vec![
            "wins(n) = false, if nothing is left to reach".into(),
            format!("wins(n) = true, if some x from 1 to {} has wins(n − x) = false", grouped(self.max)),
            "wins(n) = false, otherwise".into(),
        ];
        let facts = serde_json::json!({ "reuse": true, "max": self.max, "overshoot": true, "zero_wins": true });
        Some(Listings { templates: templates!("can-i-win"), facts, recurrence, alternatives: None })
    }

    fn complexities(&self) -> [Complexity; 4] {
        Complexity::on_a_line("total × max")
    }

    fn theorem(&self) -> Option<Theorem> {
        let round = u128::from(self.max) + 1;
        let sum = grouped(round);
        let steps = vec![
            format!("Whatever one player adds, the other can make the two numbers sum to {sum}."),
            format!("So whoever faces a multiple of {sum} faces one again a round later, and at last faces 0."),
            format!("From any other total, add the remainder, and leave a multiple of {sum}."),
        ];
        Some(Theorem { rule: ResidueRule::new(round, &[0]), steps, grundy: None })
    }

    fn window(&self) -> Option<u64> {
        Some(self.max).filter(|&max| max <= LARGEST_WINDOW)
    }

    fn check_table(&self, _from: u64, to: u64) -> Result<()> {
        if to > TABLE_LIMIT {
            return Err(past_limit!(
                "The table is limited to a total of {}. The formula answers any total.",
                grouped(TABLE_LIMIT)
            )
            .instead(Method::Formula));
        }
        Ok(())
    }

    fn fast_losses(&self, last: u64, job: &Job) -> Option<Result<Bits>> {
        Some(up_to::losses(false, self.max, last, job))
    }
}
