//! A move as scripts and users of the library are given it.

use crate::store::Datum;
use serde::Serialize;
use std::fmt;

/// A move that leaves the opponent a loss, or that reaches the best lead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "Fields")]
#[non_exhaustive]
pub struct WinningMove {
    /// Counted from 1; only in a game of several heaps, and in one that splits.
    pub heap: Option<usize>,
    /// What is taken, picked, subtracted or added. A rule file's move has 0: see [`WinningMove::position`].
    pub amount: u64,
    /// What remains of the heap, of n, or of the way to the total. A rule file's move has 0.
    pub leaves: u64,
    /// The new sum; only in Count Up.
    pub to: Option<u64>,
    /// What the mover earns; only in a game for points.
    pub points: Option<i64>,
    pub(crate) target: Option<Target>,
}

/// Where a move leads, if its amount does not tell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Target {
    Sum(u64),
    /// Ascending.
    Heaps(Vec<u64>),
    /// A rule file's.
    Position(Datum),
}

impl WinningMove {
    pub(crate) fn taking(amount: u64, leaves: u64) -> Self {
        Self { heap: None, amount, leaves, to: None, points: None, target: None }
    }

    pub(crate) fn leading_to(position: Datum) -> Self {
        Self { target: Some(Target::Position(position)), ..Self::taking(0, 0) }
    }

    pub(crate) fn datum(self) -> Option<Datum> {
        if let Some(Target::Position(position)) = self.target { Some(position) } else { None }
    }

    /// The same move, made in the part at this place from 0.
    pub(crate) fn in_part(self, part: usize) -> Self {
        Self { heap: Some(part + 1), ..self }
    }

    /// In Split: the heaps that it leaves in place of the one that it is made in, ascending. Otherwise none.
    pub fn heaps_left(&self) -> Vec<u64> {
        if let Some(Target::Heaps(heaps)) = &self.target { heaps.clone() } else { Vec::new() }
    }

    /// In a rule file's game: the position that it leads to, as JSON. Where the game splits, that is the list of the
    /// parts that replace the one that it is made in.
    pub fn position(&self) -> Option<String> {
        if let Some(Target::Position(position)) = &self.target { Some(position.to_json()) } else { None }
    }
}

/// As a table writes it: `3`, `2+4` or `[5,3]`.
impl fmt::Display for WinningMove {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.target {
            None | Some(Target::Sum(_)) => self.amount.fmt(formatter),
            Some(Target::Position(position)) => position.to_json().fmt(formatter),
            Some(Target::Heaps(heaps)) => match heaps[..] {
                [smaller, larger] => write!(formatter, "{smaller}+{larger}"),
                _ => self.leaves.fmt(formatter),
            },
        }
    }
}

/// JSON leaves out what a move does not have.
#[derive(Serialize)]
struct Fields {
    #[serde(skip_serializing_if = "Option::is_none")]
    heap: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    amount: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaves: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Target>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<i64>,
}

impl From<WinningMove> for Fields {
    fn from(via: WinningMove) -> Self {
        let has_amount = !matches!(via.target, Some(Target::Position(_)));
        Self {
            heap: via.heap,
            amount: has_amount.then_some(via.amount),
            leaves: has_amount.then_some(via.leaves),
            to: via.target.or(via.to.map(Target::Sum)),
            points: via.points,
        }
    }
}
