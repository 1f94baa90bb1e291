//! Without reuse, a position is the set of used numbers.
//!
//! It is stored as the total still to reach, a mask of the used numbers up to 64, and then the
//! larger used numbers, ascending.

use super::common::REACHED;
use super::twins;
use crate::game::{
    Amounts, Asked, Cells, Move, MoveName, Moves, Outcome, Pool, Position, Rules, Score, Sets, Turn, Values, Words,
};
use crate::text::prose::grouped;
use crate::work::{Job, Work};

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

fn after_picking(position: &Position, number: u64) -> Position {
    let mut next = position.with(0, position.first().saturating_sub(number));
    if number <= 64 {
        next.0[1] |= 1 << (number - 1);
    } else {
        next.0.insert(2 + position.0[2..].partition_point(|&used| used < number), number);
    }
    next
}

impl OnceEach {
    /// Past the mask, a position lists its numbers, and there can be as many as a game has moves.
    pub fn effort(self) -> u64 {
        let longest_game = self.max.min(self.total.saturating_mul(2).isqrt());
        if self.max <= 64 { 1 } else { (longest_game / 4).clamp(2, 3_000) }
    }

    /// How much of the pool can stay unused. Play does not change it; with none, nobody wins.
    pub fn slack(self) -> Option<u128> {
        pool_sum(self.max).checked_sub(self.total.into())
    }

    fn all_numbers(self) -> u64 {
        u64::MAX >> (64 - self.max.min(64))
    }

    /// The mask of the unused numbers up to 64.
    pub fn free(self, position: &Position) -> u64 {
        self.all_numbers() & !position.0[1]
    }

    pub fn unused(self, position: &Position) -> Amounts {
        if self.max <= 64 {
            Amounts::Mask(self.free(position))
        } else {
            Amounts::Unused { max: self.max, used: used(position) }
        }
    }
}

impl Rules for OnceEach {
    fn start(&self) -> Position {
        Position::of(&[self.total, 0])
    }

    fn turn<'a>(&'a self, position: &'a Position, _: &'a Job) -> Asked<'a> {
        if position.first() == 0 {
            return Asked::Now(Turn::Over(Score::LOSS));
        }
        let from = position.clone();
        let moves = Moves::new([self.unused(position)], move |name| Move::new(name, after_picking(&from, name.number)));
        Asked::Now(Turn::new(moves, Score::DRAW))
    }
}

/// A cell's number is the mask of the numbers that are still free.
impl Cells for OnceEach {
    fn cell_of(&self, position: &Position) -> Option<u64> {
        (self.max < 64).then(|| self.free(position))
    }

    fn position_in(&self, cell: u64) -> Position {
        let used = self.all_numbers() & !cell;
        Position::of(&[self.total.saturating_sub(Amounts::Mask(used).iter().sum()), used])
    }
}

impl Sets for OnceEach {
    fn pool(&self, position: &Position) -> Pool {
        Pool { max: self.max, used: used(position), total: self.total, remaining: position.first() }
    }

    fn twins<'a>(&'a self, values: &'a dyn Values, job: &'a Job) -> Work<'a, Vec<[Position; 2]>> {
        Box::pin(twins::twins(self, values, job))
    }
}

impl Words for OnceEach {
    fn sentence(&self) -> String {
        format!(
            "Two players in turn add a number from 1 to {} to a shared sum, each number only once. \
             Whoever reaches {} or more wins.",
            grouped(self.max),
            grouped(self.total)
        )
    }

    fn rules_in_full(&self) -> String {
        format!("{} If the numbers run out first, nobody wins.", self.sentence())
    }

    fn label_in_full(&self, position: &Position) -> String {
        format!("{}\n{} to go", self.label(position), self.token(position))
    }

    fn label_key(&self) -> Option<String> {
        Some("Each box shows the numbers that are used.".into())
    }

    fn axis(&self) -> &str {
        "total to reach (each is a game of its own)"
    }

    fn verb(&self) -> &str {
        "pick"
    }

    fn label(&self, position: &Position) -> String {
        format!("{{{}}}", used(position).iter().map(u64::to_string).collect::<Vec<_>>().join(","))
    }

    fn token(&self, position: &Position) -> String {
        grouped(position.first())
    }

    fn describe(&self, position: &Position) -> String {
        let to_go = format!("{} to go", self.token(position));
        if *position == self.start() {
            to_go
        } else {
            format!("{to_go} after {}", self.label(position).replace(',', ", "))
        }
    }

    fn sign(&self, name: MoveName) -> String {
        grouped(name.number)
    }

    fn equation(&self, _: &Position, _: &Move) -> Option<String> {
        None
    }

    fn describe_ending(&self, _: &Position, outcome: Outcome) -> String {
        match outcome {
            Outcome::Draw => "Every number is used and the total is not reached, so nobody wins.".into(),
            _ => REACHED.into(),
        }
    }

    fn describe_draw(&self) -> &str {
        "all the numbers together fall short of the total"
    }
}
