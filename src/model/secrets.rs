use crate::game::{Outcome, Position, Spec, Value};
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

    pub fn of(value: &Value) -> Self {
        value.outcome().map_or(Self::Unknown, Self::Known)
    }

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
#[derive(Clone, Default)]
pub struct Secrets {
    pub hidden: bool,
    /// For this game only: hiding goes on with the next.
    pub all_revealed: bool,
    pub revealed: BTreeSet<Position>,
    /// In a game on a line, every rank up to this one is revealed too.
    pub revealed_to: Option<u64>,
    /// Other starts of the same rule file, whose verdicts have been seen.
    pub revealed_games: Vec<Spec>,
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
    pub(super) fn veil(&self, position: &Position, rank: Option<u64>, value: &Value) -> Seen {
        let is_near_the_end = rank.is_some() && rank <= self.revealed_to;
        let is_marked_right = || self.marks.get(position).is_some_and(|&mark| value.is_known_to_be(mark));
        let is_earned = || is_near_the_end || self.revealed.contains(position) || is_marked_right();
        if self.conceal() && !is_earned() { Seen::Hidden } else { Seen::of(value) }
    }
}
