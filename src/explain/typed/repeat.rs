//! Sets of numbers that repeat, and how they combine.

use crate::solve::period;

/// Combining goes through a whole period, so it is refused for a longer one.
const LONGEST_COMBINED: u64 = 10_000;

/// The numbers that leave one of these remainders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub period: u64,
    /// Ascending.
    pub residues: Vec<u64>,
}

impl Repeat {
    pub fn nothing() -> Self {
        Self { period: 1, residues: Vec::new() }
    }

    /// These numbers, and all that differ from them by a multiple of `period`.
    pub fn through(period: u64, numbers: &[u64]) -> Option<Self> {
        let mut residues: Vec<u64> = numbers.iter().map(|number| number.checked_rem(period)).collect::<Option<_>>()?;
        residues.sort_unstable();
        residues.dedup();
        Some(Self { period, residues })
    }

    /// How an ascending list goes on, if it has one gap, or its gaps come round twice.
    pub fn continuing(numbers: &[u64]) -> Option<Self> {
        let gaps: Vec<u64> = numbers.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let lap = period::seen(&gaps, if gaps.len() == 1 { 1 } else { 2 })?;
        Self::through(numbers[lap] - numbers[0], numbers)
    }

    pub fn is_empty(&self) -> bool {
        self.residues.is_empty()
    }

    pub fn has(&self, number: u64) -> bool {
        self.residues.binary_search(&(number % self.period)).is_ok()
    }

    pub fn raised_by(&self, step: u64) -> Option<Self> {
        let raised: Vec<u64> = self.residues.iter().map(|residue| residue.checked_add(step)).collect::<Option<_>>()?;
        Self::through(self.period, &raised)
    }

    pub fn lowered_by(&self, step: u64) -> Option<Self> {
        self.raised_by(self.period - step % self.period)
    }

    pub fn others(&self) -> Option<Self> {
        self.combined(self, |is_in, _| !is_in)
    }

    pub fn with(&self, other: &Self) -> Option<Self> {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => Some(other.clone()),
            (_, true) => Some(self.clone()),
            _ => self.combined(other, |in_this, in_other| in_this || in_other),
        }
    }

    pub fn without(&self, other: &Self) -> Option<Self> {
        if other.is_empty() {
            return Some(self.clone());
        }
        self.combined(other, |in_this, in_other| in_this && !in_other)
    }

    pub fn is_apart_from(&self, other: &Self) -> bool {
        self.combined(other, |in_this, in_other| in_this && in_other).is_some_and(|both| both.is_empty())
    }

    /// With its least period.
    fn combined(&self, other: &Self, keeps: fn(bool, bool) -> bool) -> Option<Self> {
        let common =
            (1..=LONGEST_COMBINED).find(|n| n.is_multiple_of(self.period) && n.is_multiple_of(other.period))?;
        let has = |n: u64| keeps(self.has(n), other.has(n));
        let lap: Vec<bool> = (0..common).map(has).collect();
        let period = period::of_lap(&lap) as u64;
        Some(Self { period, residues: (0..period).filter(|&n| has(n)).collect() })
    }
}
