//! How a game's positions are valued.

use super::{Move, Outcome, Score, Turn, Value, Values};
use crate::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Valuation {
    /// A win, a loss or a draw.
    Outcome,
    /// How many more points the player to move gets.
    Lead,
    /// A Grundy value for each independent part.
    Grundy,
}

/// How a search can leave moves untried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cutoff {
    EarlyExit,
    AlphaBeta,
}

impl Valuation {
    /// A mex has none: it needs every move.
    pub fn cutoff(self) -> Option<Cutoff> {
        match self {
            Self::Outcome => Some(Cutoff::EarlyExit),
            Self::Lead => Some(Cutoff::AlphaBeta),
            Self::Grundy => None,
        }
    }

    /// Whether moves earn points, which the players keep count of.
    pub fn has_points(self) -> bool {
        self == Self::Lead
    }

    /// The best score there can be: once a move reaches it, no other need be tried.
    pub fn ceiling(self) -> Option<Score> {
        match self {
            Self::Outcome | Self::Grundy => Some(Score::WIN),
            Self::Lead => None,
        }
    }

    /// What a move is worth to the mover, given what was found where it leads.
    pub fn worth(self, via: &Move, left: Score) -> Result<Score> {
        if self == Self::Grundy { Ok(left) } else { via.worth(left) }
    }

    /// What is found for a position, given the worths of its moves.
    pub fn fold(self, turn: &Turn, worths: &[Score]) -> Score {
        match (self, turn) {
            (Self::Grundy, _) => Score(mex(worths.iter().map(|worth| worth.0 as u64)) as i64),
            (_, &Turn::Over(score)) => score,
            (_, Turn::Moves(_)) => worths.iter().copied().fold(Score::WORST, Score::max),
        }
    }

    /// What the plain search or table found, as a score.
    pub fn score_of_found(self, found: Score) -> Score {
        match self {
            Self::Outcome | Self::Lead => found,
            Self::Grundy => Score::loss_if(found.0 == 0),
        }
    }

    /// How good a move is, where that is known: the best has the greatest. Of equal outcomes, a win is better the
    /// sooner it comes, and a loss the later.
    pub fn merit(self, via: &Move, values: &dyn Values) -> Option<(Score, i64)> {
        match self {
            Self::Outcome => {
                let left = values.answer(&via.to)?;
                let length = left.moves_to_end.unwrap_or_default() as i64;
                Some((via.worth(left.score()).ok()?, if left.outcome == Outcome::Loss { -length } else { length }))
            }
            Self::Lead => match values.value(&via.to) {
                Value::Known(left) => Some((via.worth(left).ok()?, 0)),
                Value::Unknown(_) => None,
            },
            Self::Grundy => None,
        }
    }
}

/// The least number that is not among `values`.
pub fn mex(values: impl Iterator<Item = u64>) -> u64 {
    let mut values: Vec<u64> = values.collect();
    values.sort_unstable();
    values.into_iter().fold(0, |least, value| least + u64::from(value == least))
}
