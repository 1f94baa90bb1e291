//! The values of a game on a line, by rank.

use crate::game::{AxisValues, Cycle, ResidueRule, Tally, Value};
use crate::store::{Bits, Packed};
use std::sync::Arc;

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

impl Losses {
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

    /// `n` must be known.
    #[inline]
    pub fn loses(&self, n: u64) -> bool {
        match self {
            Self::Table(bits) => bits.get(n),
            Self::Periodic(bits, cycle) => bits.get(cycle.reduce(n)),
            Self::Rule(rule) => rule.loses(n),
        }
    }

    pub fn count(&self, first: u64, last: u64) -> u128 {
        self.count_below(u128::from(last) + 1) - self.count_below(first.into())
    }
}

impl AxisValues for Losses {
    fn at(&self, n: u64) -> Value {
        match self {
            Self::Table(bits) if n >= bits.len() => Value::NOT_COMPUTED,
            _ => Value::loss_if(self.loses(n)),
        }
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
