//! Without reuse, a position is the set of used numbers.
//!
//! It is stored as the total still to reach, a mask of the used numbers up to 64, and then the
//! larger used numbers, ascending.

use super::{solver, totals};
use crate::error::Result;
use crate::game::{
    Amounts, Axis, Board, Change, Complexity, Listings, Move, Moves, Outcome, Pool, Position, Rules, Series, Shape,
    Words,
};
use crate::games::templates;
use crate::method::Method;
use crate::solve::Solved;
use crate::text::prose::grouped;
use crate::work::Job;

#[derive(Clone, Copy)]
pub struct OnceEach {
    pub max: u64,
    pub total: u64,
}

/// 1 + 2 + ... + max.
pub fn pool_sum(max: u64) -> u128 {
    u128::from(max) * (u128::from(max) + 1) / 2
}

pub fn used(position: &Position) -> Vec<u64> {
    Amounts::Mask(position.0[1]).iter().chain(position.0[2..].iter().copied()).collect()
}

impl OnceEach {
    /// How much of the pool can stay unused. Play does not change it; with none, nobody wins.
    pub fn slack(self) -> Option<u128> {
        pool_sum(self.max).checked_sub(self.total.into())
    }

    fn all_numbers(self) -> u64 {
        u64::MAX >> (64 - self.max.min(64))
    }

    pub fn unused(self, position: &Position) -> Amounts {
        if self.max <= 64 {
            Amounts::Mask(self.all_numbers() & !position.0[1])
        } else {
            Amounts::Unused { max: self.max, used: used(position) }
        }
    }
}

impl Rules for OnceEach {
    fn axis(&self) -> Axis {
        Axis { first: 0, start: self.total, last: Some(pool_sum(self.max).try_into().unwrap_or(u64::MAX)) }
    }

    fn moves(&self, position: &Position) -> Moves {
        if position.first() == 0 { Amounts::UpTo(0) } else { self.unused(position) }.into()
    }

    fn ending(&self, position: &Position) -> Outcome {
        if position.first() == 0 { Outcome::Loss } else { Outcome::Draw }
    }

    fn words(&self) -> Words {
        Words {
            axis: "total to reach (each is a game of its own)",
            unit: "",
            verb: "pick",
            size: "the largest number, with the total in proportion",
        }
    }

    fn sentence(&self) -> String {
        format!(
            "Two players in turn add a number from 1 to {} to a shared sum, each number only once. Whoever reaches {} or more wins.",
            grouped(self.max),
            grouped(self.total)
        )
    }

    fn shape(&self) -> Shape {
        Shape::Sets
    }

    fn start(&self) -> Position {
        Position::of(&[self.total, 0])
    }

    fn play(&self, position: &Position, Move { amount, .. }: Move) -> Position {
        let mut next = position.with(0, position.first().saturating_sub(amount));
        if amount <= 64 {
            next.0[1] |= 1 << (amount - 1);
        } else {
            next.0.insert(2 + position.0[2..].partition_point(|&used| used < amount), amount);
        }
        next
    }

    fn opening_convention(&self, total: u64) -> Option<Outcome> {
        super::opening_convention(total)
    }

    /// A cell's number is the mask of the numbers that are still free.
    fn cell_of(&self, position: &Position) -> Option<u64> {
        (self.max < 64).then(|| self.all_numbers() & !position.0[1])
    }

    fn position_in(&self, cell: u64) -> Position {
        let used = self.all_numbers() & !cell;
        Position::of(&[self.total.saturating_sub(Amounts::Mask(used).iter().sum()), used])
    }

    fn effort(&self) -> u64 {
        // Past the mask, a position lists its numbers, and there can be as many as a game has moves.
        let longest_game = self.max.min(self.total.saturating_mul(2).isqrt());
        if self.max <= 64 { 1 } else { (longest_game / 4).clamp(2, 3_000) }
    }

    fn resized(&self, max: u64) -> Option<Vec<Change>> {
        let share = (self.total as f64 / pool_sum(self.max) as f64).min(1.0);
        let total = (share * pool_sum(max) as f64).round().max(1.0) as u64;
        Some(vec![super::MAX.is(max), super::TOTAL.is(total)])
    }

    fn label(&self, position: &Position) -> String {
        format!("{{{}}}", used(position).iter().map(u64::to_string).collect::<Vec<_>>().join(","))
    }

    fn describe(&self, position: &Position) -> String {
        let to_go = format!("{} to go", grouped(position.first()));
        if *position == self.start() {
            to_go
        } else {
            format!("{to_go} after {}", self.label(position).replace(',', ", "))
        }
    }

    fn describe_ending(&self, position: &Position) -> String {
        if position.first() == 0 {
            super::REACHED
        } else {
            "Every number is used and the total is not reached, so nobody wins."
        }
        .into()
    }

    fn describe_draw(&self) -> &'static str {
        "all the numbers together fall short of the total"
    }

    fn board(&self, position: &Position) -> Board {
        Board::Tiles(Pool { max: self.max, used: used(position), total: self.total, remaining: position.first() })
    }

    fn listings(&self) -> Option<Listings> {
        let recurrence = vec![
            "wins(used) = false, if the used numbers reach the total".into(),
            "wins(used) = true, if some unused x has wins(used + x) = false".into(),
            "wins(used) = false, otherwise".into(),
        ];
        Some(Listings {
            templates: templates!("can-i-win"),
            facts: serde_json::json!({ "max": self.max }),
            recurrence,
            alternatives: None,
        })
    }

    fn complexities(&self) -> [Complexity; 4] {
        let every_set =
            |space| Complexity { time: "2^max positions, up to max moves from each", space, exponential: true };
        [
            Complexity { time: "up to max! orders of picking", space: "a stack up to max deep", exponential: true },
            every_set("up to 2^max answers"),
            every_set("2^max cells"),
            Complexity { time: "one step, for a few totals only", space: "constant", exponential: false },
        ]
    }

    fn check_table(&self, from: u64, to: u64) -> Result<()> {
        totals::check_rows(self.max, from, to)
    }

    fn shortcut(&self, method: Method, job: &Job) -> Option<Result<Solved>> {
        solver::solve(*self, method, job)
    }

    fn series(&self, job: &Job, publish: &dyn Fn(Series)) -> Option<Result<Series>> {
        Some(totals::series(self.max, job, publish))
    }

    fn map(&self, job: &Job) -> Option<Result<Vec<(Change, Series)>>> {
        Some(totals::map(self.max.clamp(20, 24), job))
    }
}
