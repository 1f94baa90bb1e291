//! Ascending numbers that are indexed, not stored: there can be 10^18 of them.

use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum Amounts {
    /// 1 to this.
    UpTo(u64),
    /// 1 to `max`, less the ascending `used`.
    Unused { max: u64, used: Vec<u64> },
    /// Bit i stands for i + 1.
    Mask(u64),
    /// The first so many of a list.
    Listed(Arc<[u64]>, usize),
    /// The first `count` of 1, 2, 3, ... raised to `exponent`.
    Powers { exponent: u32, count: u64 },
}

impl Amounts {
    /// Those of an ascending list that do not exceed `most`.
    pub fn listed_up_to(list: &Arc<[u64]>, most: u64) -> Self {
        Self::Listed(list.clone(), list.partition_point(|&amount| amount <= most))
    }

    pub fn len(&self) -> u64 {
        match self {
            Self::UpTo(count) | Self::Powers { count, .. } => *count,
            Self::Unused { max, used } => max - used.len() as u64,
            Self::Mask(mask) => mask.count_ones().into(),
            Self::Listed(_, count) => *count as u64,
        }
    }

    #[inline]
    pub fn nth(&self, index: u64) -> u64 {
        match self {
            Self::UpTo(_) => index + 1,
            Self::Unused { used, .. } => {
                used.iter().fold(index + 1, |amount, &gone| amount + u64::from(gone <= amount))
            }
            Self::Mask(mask) => {
                let rest = (0..index).fold(*mask, |rest, _| rest & (rest - 1));
                u64::from(rest.trailing_zeros()) + 1
            }
            Self::Listed(list, _) => list[index as usize],
            // A power whose exponent is not a constant takes a loop.
            Self::Powers { exponent: 2, .. } => (index + 1).pow(2),
            Self::Powers { exponent, .. } => (index + 1).pow(*exponent),
        }
    }

    pub fn largest(&self) -> Option<u64> {
        match self {
            Self::Mask(mask) => mask.checked_ilog2().map(|bit| u64::from(bit) + 1),
            _ => self.len().checked_sub(1).map(|index| self.nth(index)),
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = u64> + '_ {
        (0..self.len()).map(|index| self.nth(index))
    }

    /// How many amounts are smaller than `amount`.
    pub fn count_below(&self, amount: u64) -> u64 {
        crate::halving::first_where(0, self.len(), |index| self.nth(index) >= amount)
    }

    pub fn contains(&self, amount: u64) -> bool {
        let index = self.count_below(amount);
        index < self.len() && self.nth(index) == amount
    }
}
