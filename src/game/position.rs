use serde::Serialize;
use smallvec::SmallVec;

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
    pub(crate) fn loss_if(lost: bool) -> Self {
        if lost { Self::Loss } else { Self::Win }
    }

    /// The best outcome so far, once a move that leaves `left` to the opponent is also considered.
    pub(crate) fn or_leaving(self, left: Self) -> Self {
        match (self, left) {
            (Self::Win, _) | (_, Self::Loss) => Self::Win,
            (Self::Draw, _) | (_, Self::Draw) => Self::Draw,
            _ => Self::Loss,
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
        formatter.write_str(match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
        })
    }
}

/// One or more numbers that a game interprets. The first ones are what remains: n, or each heap.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position(pub SmallVec<[u64; 2]>);

impl Position {
    pub fn number(n: u64) -> Self {
        Self(SmallVec::from_buf_and_len([n, 0], 1))
    }

    pub fn of(numbers: &[u64]) -> Self {
        Self(SmallVec::from_slice(numbers))
    }

    pub fn first(&self) -> u64 {
        self.0[0]
    }

    /// The same position with one number replaced.
    pub fn with(&self, index: usize, number: u64) -> Self {
        let mut changed = Self::of(&self.0);
        changed.0[index] = number;
        changed
    }
}
