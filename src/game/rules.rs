//! All that a game must say: where it starts, and what happens at a position.

use super::{Move, MoveName, Moves, Position, Score};
use crate::error::Result;
use crate::work::{Job, Work};

pub trait Rules: Send + Sync {
    fn start(&self) -> Position;

    /// Asking can fail and can take long, so painting never asks.
    fn turn<'a>(&'a self, position: &'a Position, job: &'a Job) -> Asked<'a>;
}

#[derive(Clone)]
pub enum Turn {
    /// The game is over, and the player who would move gets this.
    Over(Score),
    /// At least one.
    Moves(Moves),
}

impl Turn {
    /// A player with no move gets `stuck`.
    pub fn new(moves: Moves, stuck: Score) -> Self {
        if moves.len() == 0 { Self::Over(stuck) } else { Self::Moves(moves) }
    }

    pub fn moves(&self) -> Option<&Moves> {
        if let Self::Moves(moves) = self { Some(moves) } else { None }
    }

    pub fn is_over(&self) -> bool {
        self.moves().is_none()
    }

    pub fn move_count(&self) -> u64 {
        self.moves().map_or(0, Moves::len)
    }

    pub fn each_move(&self) -> impl Iterator<Item = Move> + '_ {
        self.moves().into_iter().flat_map(Moves::iter)
    }

    pub fn move_named(&self, name: MoveName) -> Option<Move> {
        self.moves()?.named(name)
    }
}

/// The rules' answer. Most have it at once, and then pay nothing for the others' right to pause.
pub enum Asked<'a> {
    Now(Turn),
    Later(Work<'a, Turn>),
}

impl Asked<'_> {
    pub async fn answer(self) -> Result<Turn> {
        match self {
            Self::Now(turn) => Ok(turn),
            Self::Later(work) => work.await,
        }
    }
}
