//! A position's outcome and its moves to the end, in one number.

use crate::game::{Answer, Outcome};

/// Ordered by how much a player likes to move *to* the position: best is a loss that is soon over, then a draw,
/// and last a win that is soon over. So the best move is a maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing(u32);

impl Standing {
    pub const UNVISITED: Self = Self(0);
    /// It is being walked, or it reaches a cycle.
    pub const OPEN: Self = Self(1);
    const WON: u32 = 2;
    pub const DRAW: Self = Self(1 << 31);
    const LOST: u32 = u32::MAX;

    pub fn ended(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win => Self(Self::WON),
            Outcome::Loss => Self(Self::LOST),
            Outcome::Draw => Self::DRAW,
        }
    }

    /// For a game whose values are kept elsewhere: it is solved, and lasts at most so many moves.
    pub fn at_height(moves: u32) -> Self {
        Self(Self::WON + moves)
    }

    pub fn height(self) -> u32 {
        self.0 - Self::WON
    }

    pub fn is_loss(self) -> bool {
        self > Self::DRAW
    }

    pub fn moves_to_end(self) -> Option<u32> {
        (self != Self::DRAW).then(|| if self.is_loss() { Self::LOST - self.0 } else { self.0 - Self::WON })
    }

    /// That of a position whose best move leads here.
    pub fn before(self) -> Self {
        match self.moves_to_end() {
            None => Self::DRAW,
            Some(moves) if self.is_loss() => Self(Self::WON + moves + 1),
            Some(moves) => Self(Self::LOST - (moves + 1)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub standing: Standing,
    pub grundy: u32,
}

impl Entry {
    /// Above every value, so that a maximum finds it.
    pub const NO_GRUNDY: u32 = u32::MAX;
    pub const UNVISITED: Self = Self { standing: Standing::UNVISITED, grundy: Self::NO_GRUNDY };

    pub fn ended(outcome: Outcome) -> Self {
        Self { standing: Standing::ended(outcome), grundy: if outcome == Outcome::Loss { 0 } else { Self::NO_GRUNDY } }
    }

    pub fn answer(self) -> Answer {
        let outcome = match self.standing {
            Standing::DRAW => Outcome::Draw,
            standing if standing.is_loss() => Outcome::Loss,
            _ => Outcome::Win,
        };
        let grundy = (self.grundy != Self::NO_GRUNDY).then_some(self.grundy.into());
        Answer { grundy, moves_to_end: self.standing.moves_to_end().map(u64::from), ..Answer::of(outcome) }
    }
}
