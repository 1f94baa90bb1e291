//! Values along an axis, whatever backs them: a formula, a period or a table.

use super::{Outcome, Value};
use crate::halving::first_where;
use std::sync::Arc;

/// The outcomes along an axis.
pub trait AxisValues: Send + Sync {
    fn at(&self, n: u64) -> Value;

    /// The outcomes of `first..=last`, counted. It costs about the same for any length.
    fn tally(&self, first: u64, last: u64) -> Tally;

    /// The last point that has been computed, or ever will be.
    fn known_to(&self) -> u64;

    /// The theorem that gives this point's outcome with no search, where only some points have one.
    fn explained_by(&self, _n: u64) -> Option<&'static str> {
        None
    }

    /// Those theorems' arguments.
    fn arguments(&self) -> Vec<String> {
        Vec::new()
    }
}

pub type Series = Arc<dyn AxisValues>;

/// The known losses from `first` to `last`, ascending. Each is found by halving.
pub fn losses_between(values: &dyn AxisValues, first: u64, last: u64) -> impl Iterator<Item = u64> + '_ {
    let has_loss = move |from: u64, to: u64| values.tally(from, to).losses > 0;
    let next =
        move |from: u64| (from <= last && has_loss(from, last)).then(|| first_where(from, last, |n| has_loss(from, n)));
    std::iter::successors(next(first), move |loss| next(loss.checked_add(1)?))
}

/// The first point from `first` to `last` that has this outcome. It looks ever further, so a near one is cheap.
pub fn next_with(values: &dyn AxisValues, outcome: Outcome, first: u64, last: u64) -> Option<u64> {
    let is_reached_by = |end: u64| values.tally(first, end).of(outcome) > 0;
    let ends = (0..=64).map(|doublings| first.saturating_add(((1u128 << doublings) - 1) as u64).min(last));
    let end = ends.step_by(2).find(|&end| first <= last && is_reached_by(end))?;
    Some(first_where(first, end, is_reached_by))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u128,
    pub losses: u128,
    pub draws: u128,
    pub unknown: u128,
}

impl Tally {
    pub fn add(&mut self, value: &Value, count: u128) {
        let counter = match value.outcome() {
            Ok(Outcome::Win) => &mut self.wins,
            Ok(Outcome::Loss) => &mut self.losses,
            Ok(Outcome::Draw) => &mut self.draws,
            Err(_) => &mut self.unknown,
        };
        *counter += count;
    }

    pub fn of(&self, outcome: Outcome) -> u128 {
        match outcome {
            Outcome::Win => self.wins,
            Outcome::Loss => self.losses,
            Outcome::Draw => self.draws,
        }
    }

    pub fn total(&self) -> u128 {
        self.wins + self.losses + self.draws + self.unknown
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub start: u64,
    pub period: u64,
}

impl Cycle {
    /// The first position that must have the same value as `n`.
    pub fn reduce(self, n: u64) -> u64 {
        if n < self.start { n } else { self.start + (n - self.start) % self.period }
    }
}
