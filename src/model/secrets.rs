use crate::game::{Outcome, Position};
use std::collections::{BTreeMap, BTreeSet};

/// An outcome as a view may know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Known(Outcome),
    Hidden,
    /// Not computed, or not yet.
    Unknown,
}

impl Seen {
    pub const WIN: Self = Self::Known(Outcome::Win);
    pub const LOSS: Self = Self::Known(Outcome::Loss);

    /// What follows "is".
    pub fn phrase(self) -> String {
        match self {
            Self::Known(outcome) => format!("a {outcome}"),
            Self::Hidden => "hidden".into(),
            Self::Unknown => "not computed".into(),
        }
    }
}

/// Which answers are hidden, and what the class has made of them so far.
#[derive(Clone, Debug, Default)]
pub struct Secrets {
    pub hidden: bool,
    /// For this game only: hiding goes on with the next.
    pub all_revealed: bool,
    pub revealed: BTreeSet<Position>,
    /// In a game on one number, every position up to this one is revealed too.
    pub revealed_to: Option<u64>,
    pub marks: BTreeMap<Position, Outcome>,
}

impl Secrets {
    pub fn hiding(hidden: bool) -> Self {
        Self { hidden, ..Self::default() }
    }

    pub fn conceal(&self) -> bool {
        self.hidden && !self.all_revealed
    }

    /// The one gate between an outcome and the screen. A correct mark reveals its cell.
    pub fn veil(&self, position: &Position, outcome: Option<Outcome>) -> Seen {
        let is_early = position.0.len() == 1 && Some(position.first()) <= self.revealed_to;
        let earned = || {
            is_early
                || self.revealed.contains(position)
                || (outcome.is_some() && self.marks.get(position).copied() == outcome)
        };
        if self.conceal() && !earned() { Seen::Hidden } else { outcome.map_or(Seen::Unknown, Seen::Known) }
    }
}
