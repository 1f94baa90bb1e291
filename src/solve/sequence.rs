//! The values of a game on one number.

use crate::game::{Amounts, AxisValues, Move, Outcome, Position, ResidueRule, Rules, Tally, Values, scan_for_wins};
use crate::solve::period::Cycle;
use crate::store::{Bits, Packed, first_where};
use std::sync::Arc;

/// Past a run of this many moves, it is quicker to look for the losses than to try the moves.
pub const MANY_MOVES: u64 = 4096;

#[derive(Clone, Debug)]
pub enum Losses {
    Table(Arc<Bits>),
    /// A table long enough to prove its cycle.
    Periodic(Arc<Bits>, Cycle),
    Rule(ResidueRule),
}

#[derive(Clone, Debug)]
pub enum Grundy {
    Table(Arc<Packed>),
    Periodic(Arc<Packed>, Cycle),
    Formula(fn(u64) -> u64),
}

#[derive(Clone, Debug)]
pub struct Sequence {
    pub losses: Losses,
    pub grundy: Option<Grundy>,
}

impl Losses {
    pub fn is_formula(&self) -> bool {
        !matches!(self, Self::Table(_))
    }

    fn count_below(&self, end: u128) -> u128 {
        match self {
            Self::Table(bits) => bits.count_below(end.min(bits.len().into()) as u64).into(),
            Self::Rule(rule) => rule.losses_below(end),
            Self::Periodic(bits, Cycle { start, period }) => {
                let laps = end.saturating_sub((*start).into()) / u128::from(*period);
                let per_lap = bits.count_below(start + period) - bits.count_below(*start);
                laps * u128::from(per_lap) + u128::from(bits.count_below((end - laps * u128::from(*period)) as u64))
            }
        }
    }

    pub fn count(&self, first: u64, last: u64) -> u128 {
        self.count_below(u128::from(last) + 1) - self.count_below(first.into())
    }

    /// The losses from `first` to `last`, ascending.
    pub fn between(&self, first: u64, last: u64) -> impl Iterator<Item = u64> + '_ {
        let next = move |from: u64| {
            (from <= last && self.count(from, last) > 0).then(|| first_where(from, last, |n| self.count(from, n) > 0))
        };
        std::iter::successors(next(first), move |loss| next(loss.checked_add(1)?))
    }
}

impl AxisValues for Losses {
    fn at(&self, n: u64) -> Option<Outcome> {
        Some(Outcome::loss_if(match self {
            Self::Table(bits) => (n < bits.len()).then(|| bits.get(n))?,
            Self::Periodic(bits, cycle) => bits.get(cycle.reduce(n)),
            Self::Rule(rule) => rule.loses(n),
        }))
    }

    fn tally(&self, first: u64, last: u64) -> Tally {
        let known = (u128::from(last.min(self.known_to())) + 1).saturating_sub(first.into());
        let losses = self.count(first, last);
        Tally { wins: known - losses, losses, draws: 0, unknown: u128::from(last - first) + 1 - known }
    }

    fn known_to(&self) -> u64 {
        if let Self::Table(bits) = self { bits.len() - 1 } else { u64::MAX }
    }
}

impl Grundy {
    pub fn at(&self, n: u64) -> Option<u64> {
        match self {
            Self::Table(values) => (n < values.len()).then(|| values.get(n)),
            Self::Periodic(values, cycle) => Some(values.get(cycle.reduce(n))),
            Self::Formula(formula) => Some(formula(n)),
        }
    }

    pub fn is_formula(&self) -> bool {
        !matches!(self, Self::Table(_))
    }
}

impl From<Losses> for Sequence {
    fn from(losses: Losses) -> Self {
        Self { losses, grundy: None }
    }
}

impl Values for Sequence {
    fn outcome(&self, position: &Position) -> Option<Outcome> {
        self.losses.at(position.first())
    }

    fn grundy(&self, position: &Position) -> Option<u64> {
        self.grundy.as_ref()?.at(position.first())
    }

    fn winning_moves(&self, rules: &dyn Rules, position: &Position, most: usize) -> Vec<Move> {
        let n = position.first();
        match rules.moves(position).0[..] {
            [Amounts::UpTo(max)] if max > MANY_MOVES && n <= self.losses.known_to() => {
                let reaches_loss =
                    |from: u64, to: u64| self.losses.count(n.saturating_sub(to), n.saturating_sub(from)) > 0;
                let next = |from: u64| {
                    (from <= max && reaches_loss(from, max))
                        .then(|| first_where(from, max, |to| reaches_loss(from, to)))
                };
                std::iter::successors(next(1), |amount| next(amount.checked_add(1)?)).take(most).map(Move::of).collect()
            }
            _ => scan_for_wins(self, rules, position, most),
        }
    }
}
