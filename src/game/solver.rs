//! What a solver is asked, and what it gives back.

use super::{Answer, HeapTable, MoveName, Position, Score, Value};
use crate::error::{Fault, Result};
use crate::method::Method;
use crate::work::{Job, Work};
use std::sync::Arc;

pub type Memo = rustc_hash::FxHashMap<Position, Score>;

/// Values to look up. A look-up never searches, and never asks the rules.
pub trait Values: Send + Sync {
    fn value(&self, position: &Position) -> Value;

    /// Winning moves that are known without trying each move; at most `most`, in their order.
    fn winning_moves(&self, _position: &Position, _most: usize) -> KnownWins {
        KnownWins::AtLeast(Vec::new())
    }

    /// All that is known of a position, where the values come with more than a score.
    fn answer(&self, _position: &Position) -> Option<Answer> {
        None
    }

    /// Where it holds just what play can reach.
    fn shape(&self) -> Option<Shape> {
        None
    }

    /// One of those positions, which are numbered from 0.
    fn nth(&self, _number: usize) -> Option<Position> {
        None
    }

    fn number_of(&self, _position: &Position) -> Option<usize> {
        None
    }

    /// The first `most` of them, from the end of the game backwards, each with its round: its moves to the end, or
    /// in a game for points the most that it can take. A draw has none.
    fn nearest_the_end(&self, _most: usize) -> Vec<(Position, Option<u64>)> {
        Vec::new()
    }

    /// Whether every position that play can reach has its value.
    fn is_complete(&self) -> bool {
        false
    }
}

/// What is true of a whole game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shape {
    pub positions: u64,
    pub has_cycle: bool,
    pub has_draw: bool,
    /// In a game for points: the largest lead of either player anywhere.
    pub largest_lead: u64,
    /// There too: each player's points, the first player's first, when both always take their first best move.
    pub totals: Option<[i64; 2]>,
}

pub enum KnownWins {
    /// No other move wins, unless the list is as long as was asked for.
    All(Vec<MoveName>),
    /// Other moves may win too.
    AtLeast(Vec<MoveName>),
}

/// Asks for the values of a position and of all those one move from it.
pub struct Question<'a> {
    pub position: &'a Position,
    /// Any other position is asked about while somebody waits for a move or a hint.
    pub is_start: bool,
    /// Whether this method was asked for by name. It then does all of its work, with no shortcut.
    pub insists: bool,
    pub known: &'a dyn Values,
    /// Where a game of [`Heaps`](super::Heaps) keeps their values.
    pub heaps: &'a HeapTable,
}

pub enum Findings {
    /// They are where the planner already looks: in the line's tables, or in the game's closed forms.
    InPlace,
    Table(Arc<dyn Values>),
    Memo(Memo),
    /// What a search had found when it stopped at its limit.
    Partial(Memo, Fault),
}

pub trait Solver: Send + Sync {
    fn method(&self) -> Method;

    /// About how many steps it would take, or why it cannot be used.
    fn estimate(&self, question: &Question<'_>) -> Result<u64>;

    fn run<'a>(&'a self, question: &'a Question<'a>, job: &'a Job) -> Work<'a, Findings>;
}
