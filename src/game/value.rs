//! What a position is worth to the player who is about to move.

use crate::error::{Fault, past_limit};
use serde::Serialize;
use std::sync::Arc;

/// What perfect play gives the player who is about to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The player can force a win.
    Win,
    /// The opponent can force a win.
    Loss,
    /// Nobody can win.
    Draw,
}

impl Outcome {
    pub(crate) const ALL: [Self; 3] = [Self::Win, Self::Loss, Self::Draw];

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|outcome| outcome.word() == word)
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
        }
    }

    pub(crate) fn letter(self) -> &'static str {
        match self {
            Self::Win => "W",
            Self::Loss => "L",
            Self::Draw => "D",
        }
    }
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.word())
    }
}

/// The lead that perfect play gives the player to move. Win, draw and loss are the simplest case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, serde::Deserialize)]
pub struct Score(pub i64);

impl Score {
    pub const WIN: Self = Self(1);
    pub const DRAW: Self = Self(0);
    pub const LOSS: Self = Self(-1);
    /// Below any score: the best so far, before a move has been tried.
    pub const WORST: Self = Self(i64::MIN);

    pub fn overflow() -> Fault {
        past_limit!("The points add up past 2^63 - 1, the largest total that Nimscope can hold. Use smaller numbers.")
    }

    pub fn loss_if(lost: bool) -> Self {
        if lost { Self::LOSS } else { Self::WIN }
    }

    pub fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win => Self::WIN,
            Outcome::Loss => Self::LOSS,
            Outcome::Draw => Self::DRAW,
        }
    }

    pub fn outcome(self) -> Outcome {
        match self.0 {
            1.. => Outcome::Win,
            0 => Outcome::Draw,
            _ => Outcome::Loss,
        }
    }
}

/// How a score that a search returned stands to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

/// It has no `==`, so that "is not a loss" cannot be written where "is not known to be one" is meant.
#[derive(Clone, Debug)]
pub enum Value {
    Known(Score),
    Unknown(Unknown),
}

#[derive(Clone, Debug)]
pub enum Unknown {
    /// Nobody has asked, or the work is still going on.
    NotComputed,
    /// It was tried, and every method refused.
    OutOfReach(Arc<Fault>),
}

impl Value {
    pub const NOT_COMPUTED: Self = Self::Unknown(Unknown::NotComputed);

    pub fn loss_if(lost: bool) -> Self {
        Self::Known(Score::loss_if(lost))
    }

    pub fn is_known(&self) -> bool {
        matches!(self, Self::Known(_))
    }

    pub fn is_known_to_be(&self, outcome: Outcome) -> bool {
        matches!(self, Self::Known(score) if score.outcome() == outcome)
    }

    pub fn outcome(&self) -> Result<Outcome, &Unknown> {
        match self {
            Self::Known(score) => Ok(score.outcome()),
            Self::Unknown(why) => Err(why),
        }
    }

    /// This value if it is known, and otherwise what another source says.
    pub fn or_else(self, other: impl FnOnce() -> Self) -> Self {
        if self.is_known() { self } else { other() }
    }
}

impl From<Option<Score>> for Value {
    fn from(found: Option<Score>) -> Self {
        found.map_or(Self::NOT_COMPUTED, Self::Known)
    }
}
