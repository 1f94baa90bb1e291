//! The capability of a game whose positions stand on one line, and are all wins or losses.
//!
//! A position's *rank* is its distance from the end of the game. Every move lowers it, the start's
//! rank is the game's size, and a value depends on the rank alone. So the solvers work in ranks, and
//! one table serves every size of a game, whichever way its players count.

use super::{AxisValues, Cells, Moves, Position, ResidueRule, Series, Tally, Value};
use crate::error::Result;
use crate::halving::first_where;
use crate::store::{Bits, Packed};
use crate::work::{Job, Work};
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    /// The number is the rank.
    Down,
    /// The number rises to this as the rank falls to 0.
    UpTo(u64),
}

impl Counting {
    /// From a rank to its number, and back.
    pub fn flip(self, n: u64) -> u64 {
        match self {
            Self::Down => n,
            Self::UpTo(top) => top.saturating_sub(n),
        }
    }

    /// None for a rank further from the end than the start is, where the players count up.
    pub fn number_of(self, rank: u64) -> Option<u64> {
        match self {
            Self::Down => Some(rank),
            Self::UpTo(top) => top.checked_sub(rank),
        }
    }

    /// The remainder of the numbers whose ranks have the remainder of `rank`.
    pub fn residue_of(self, rank: u64, period: u128) -> u64 {
        let residue = u128::from(rank) % period;
        (match self {
            Self::Down => residue,
            Self::UpTo(top) => (u128::from(top) + period - residue) % period,
        }) as u64
    }

    /// Values by rank, as values by number.
    pub fn numbered(self, by_rank: Series) -> Series {
        match self {
            Self::Down => by_rank,
            Self::UpTo(top) => Arc::new(Mirrored { by_rank, top }),
        }
    }
}

struct Mirrored {
    by_rank: Series,
    top: u64,
}

impl AxisValues for Mirrored {
    fn at(&self, n: u64) -> Value {
        self.top.checked_sub(n).map_or(Value::NOT_COMPUTED, |rank| self.by_rank.at(rank))
    }

    fn tally(&self, first: u64, last: u64) -> Tally {
        let highest_rank = self.top.checked_sub(first);
        let within = highest_rank.map(|highest| self.by_rank.tally(self.top.saturating_sub(last), highest));
        let within = within.unwrap_or_default();
        Tally { unknown: within.unknown + u128::from(last - first) + 1 - within.total(), ..within }
    }

    fn known_to(&self) -> u64 {
        self.top
    }
}

/// A position is one number, and its moves are listed from the shortest to the longest.
#[derive(Clone)]
pub struct Line {
    pub counting: Counting,
    /// The lowest rank that play can reach.
    pub lowest: u64,
    /// Whether each move lowers the rank by just its number.
    pub subtracts: bool,
    /// How far a value can look back, if the same moves apply everywhere. With it a period can be proved.
    pub window: Option<u64>,
    pub theorem: Option<Theorem>,
    pub fast_tables: Option<Arc<dyn FastTables>>,
}

impl Line {
    pub fn down_to(lowest: u64) -> Self {
        Self { counting: Counting::Down, lowest, subtracts: false, window: None, theorem: None, fast_tables: None }
    }

    pub fn rank_of(&self, position: &Position) -> u64 {
        self.counting.flip(position.first())
    }

    pub fn position_at(&self, rank: u64) -> Position {
        Position::number(self.counting.flip(rank))
    }

    /// The places in `moves` of those that lead to `rank`.
    pub fn moves_to(&self, moves: &Moves, rank: u64) -> Range<u64> {
        let reached = |index: u64| moves.get(index).map_or(0, |via| self.rank_of(&via.to));
        first_where(0, moves.len(), |index| reached(index) <= rank)..first_where(0, moves.len(), |index| {
            reached(index) < rank
        })
    }
}

impl Cells for Line {
    fn cell_of(&self, position: &Position) -> Option<u64> {
        self.rank_of(position).checked_sub(self.lowest)
    }

    fn position_in(&self, cell: u64) -> Position {
        self.position_at(self.lowest + cell)
    }
}

/// An argument that covers every rank. The pattern checks it against computed values.
#[derive(Clone)]
pub struct Theorem {
    /// The losses that the argument establishes.
    pub rule: ResidueRule,
    pub steps: Vec<String>,
    /// The normal-play Grundy value in closed form.
    pub grundy: Option<fn(u64) -> u64>,
}

/// Quicker ways to fill the tables than the plain one. Each goes on from the shorter table `known`.
pub trait FastTables: Send + Sync {
    /// Refuses a table of losses that is too long.
    fn check(&self, last: u64) -> Result<()>;

    fn grow_losses<'a>(&'a self, known: &'a Bits, last: u64, job: &'a Job) -> Work<'a, Bits>;

    /// Normal-play Grundy values.
    fn grow_grundy<'a>(&'a self, _known: &'a Packed, _last: u64, _job: &'a Job) -> Option<Work<'a, Packed>> {
        None
    }
}
