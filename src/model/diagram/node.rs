//! A position in a diagram, or what stands for moves that are not drawn.

use crate::game::{Bound, MoveName, Position, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Call,
    /// Worked out more than once; equal positions share a number, counted from 0.
    Repeat(u32),
    /// Answered by the node with this key.
    Hit(u32),
    /// The node with this index once more, at the start of a new line.
    Echo(u32),
    /// Stands for so many moves that are not drawn, because the recording or the diagram ends first.
    Beyond(u64),
    /// While stepping: so many finished calls that are left out beside the others, or between two levels.
    Earlier(u64),
    Between(u64),
    /// While stepping: a move that is still to be tried.
    Untried,
}

#[derive(Clone, Debug)]
pub struct Node {
    /// Stays the same however the tree is folded. In a search, a call's key is its visit.
    pub key: u32,
    pub position: Position,
    pub from: Option<(u32, MoveName)>,
    /// The points of that move.
    pub gain: i64,
    /// What the recording or the strategy found.
    pub(in crate::model) score: Option<Score>,
    pub(in crate::model) bound: Bound,
    pub role: Role,
    /// How many moves lead to it, which is its level unless levels are left out or wrapped.
    pub depth: u32,
    pub level: u32,
    pub slot: f64,
    /// The steps at which it appears, and gets its outcome.
    pub steps: [u32; 2],
    /// How many positions lie below it, shown or not.
    pub below: u32,
    /// How many of its moves the search did not try.
    pub skipped: u64,
    /// In a tree that is given whole: the step at which alpha-beta cuts it off.
    pub cut_at: Option<u32>,
    pub folded: bool,
    /// Whether its position was solved before.
    pub is_again: bool,
    /// For a memo hit: the calls that it would have made with no memo.
    pub spared: f64,
    /// With no memo: whether a memo would have spared this call.
    pub is_needless: bool,
}

impl Node {
    pub(super) fn new(key: usize, position: Position, from: Option<(u32, MoveName)>, level: u32) -> Self {
        Self {
            key: key as u32,
            position,
            from,
            gain: 0,
            score: None,
            bound: Bound::Exact,
            role: Role::Call,
            depth: level,
            level,
            slot: 0.0,
            steps: [0, 0],
            below: 0,
            skipped: 0,
            cut_at: None,
            folded: false,
            is_again: false,
            spared: 0.0,
            is_needless: false,
        }
    }

    pub fn is_ghost(&self) -> bool {
        !matches!(self.role, Role::Call | Role::Repeat(_) | Role::Hit(_))
    }
}
