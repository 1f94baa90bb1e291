//! How a game's positions are valued.

use super::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Valuation {
    /// A win, a loss or a draw.
    Outcome,
    /// How many more points the player to move gets.
    Lead,
    /// A Grundy value for each independent part.
    Grundy,
}

impl Valuation {
    /// The best score there can be: once a move reaches it, no other need be tried.
    pub fn ceiling(self) -> Option<Score> {
        match self {
            Self::Outcome | Self::Grundy => Some(Score::WIN),
            Self::Lead => None,
        }
    }
}
