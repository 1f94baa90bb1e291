//! Move lists that are indexed, not stored: a position can have 10^18 moves.

use smallvec::SmallVec;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    /// Counted from 0; always 0 in a game with one number.
    pub heap: usize,
    pub amount: u64,
}

impl Move {
    pub fn of(amount: u64) -> Self {
        Self { heap: 0, amount }
    }
}

/// The amounts that can be played on one heap, ascending.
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
            Self::Powers { exponent, .. } => (index + 1).pow(*exponent),
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = u64> + '_ {
        (0..self.len()).map(|index| self.nth(index))
    }

    /// How many amounts are smaller than `amount`.
    pub fn count_below(&self, amount: u64) -> u64 {
        crate::store::first_where(0, self.len(), |index| self.nth(index) >= amount)
    }

    pub fn contains(&self, amount: u64) -> bool {
        let index = self.count_below(amount);
        index < self.len() && self.nth(index) == amount
    }
}

/// Every move from a position: the amounts of each heap.
#[derive(Clone, Debug, Default)]
pub struct Moves(pub SmallVec<[Amounts; 1]>);

impl From<Amounts> for Moves {
    fn from(amounts: Amounts) -> Self {
        Self(SmallVec::from_buf([amounts]))
    }
}

impl Moves {
    /// Saturates: several huge heaps have more moves than 64 bits can count.
    pub fn len(&self) -> u64 {
        self.0.iter().fold(0, |sum, amounts| sum.saturating_add(amounts.len()))
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn get(&self, mut index: u64) -> Option<Move> {
        for (heap, amounts) in self.0.iter().enumerate() {
            if index < amounts.len() {
                return Some(Move { heap, amount: amounts.nth(index) });
            }
            index -= amounts.len();
        }
        None
    }

    pub fn iter(&self) -> impl Iterator<Item = Move> + '_ {
        let heaps = self.0.iter().enumerate();
        heaps.flat_map(|(heap, amounts)| amounts.iter().map(move |amount| Move { heap, amount }))
    }

    pub fn contains(&self, wanted: Move) -> bool {
        self.0.get(wanted.heap).is_some_and(|amounts| amounts.contains(wanted.amount))
    }
}
