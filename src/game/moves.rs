//! Moves are edges between positions. They are made as they are asked for: there can be 10^18.

use super::{Amounts, Position, Score, Taken};
use crate::error::Result;
use smallvec::SmallVec;
use std::sync::Arc;

/// Tells a move from the others at its position. [`Words`](super::Words) turns it into text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct MoveName {
    /// Counted from 0; always 0 where the position has no independent parts.
    pub part: usize,
    /// The number that a player would say, or else the move's place in a list.
    pub number: u64,
    /// Where a move can split a heap: the stones that it leaves before those that it takes.
    pub piece: u64,
}

impl MoveName {
    pub fn of(number: u64) -> Self {
        Self::in_part(0, number)
    }

    pub fn in_part(part: usize, number: u64) -> Self {
        Self { part, number, piece: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub name: MoveName,
    pub to: Position,
    /// The points that the mover earns.
    pub gain: i64,
    pub detail: Option<Arc<Detail>>,
}

/// What a move does, where its name and where it leads do not tell.
#[derive(Debug, PartialEq, Eq)]
pub enum Detail {
    Takes(Taken),
    /// The parts that replace the one that it is made in.
    Leaves(Vec<Position>),
}

impl Move {
    pub fn new(name: MoveName, to: Position) -> Self {
        Self { name, to, gain: 0, detail: None }
    }

    /// What it takes from a row of piles, where that is known.
    pub fn takes(&self) -> Option<&Taken> {
        if let Detail::Takes(taken) = self.detail.as_deref()? { Some(taken) } else { None }
    }

    /// In a game that splits: the parts that replace the one that it is made in.
    pub fn pieces(&self) -> &[Position] {
        if let Some(Detail::Leaves(pieces)) = self.detail.as_deref() { pieces } else { &[] }
    }

    /// The one step of negamax: what the mover gets, if the other player then gets `left`.
    pub fn worth(&self, left: Score) -> Result<Score> {
        Self::worth_with(self.gain, left)
    }

    #[inline]
    pub fn worth_with(gain: i64, left: Score) -> Result<Score> {
        gain.checked_sub(left.0).map(Score).ok_or_else(Score::overflow)
    }
}

/// Every move from one position, by part and then by number.
#[derive(Clone)]
pub struct Moves {
    numbers: SmallVec<[Amounts; 1]>,
    edge: Arc<dyn Fn(MoveName) -> Move + Send + Sync>,
    by_name: Option<ByName>,
}

type ByName = Arc<dyn Fn(MoveName) -> Option<Move> + Send + Sync>;

impl Moves {
    /// `numbers` names the moves of each part. `edge` makes the move of a name: it must be quick,
    /// and cannot fail.
    pub fn new(
        numbers: impl IntoIterator<Item = Amounts>,
        edge: impl Fn(MoveName) -> Move + Send + Sync + 'static,
    ) -> Self {
        Self { numbers: numbers.into_iter().collect(), edge: Arc::new(edge), by_name: None }
    }

    /// For moves whose names are not those that `edge` is given: makes the move of a name, if it is legal.
    pub fn named_by(self, by_name: impl Fn(MoveName) -> Option<Move> + Send + Sync + 'static) -> Self {
        Self { by_name: Some(Arc::new(by_name)), ..self }
    }

    /// Saturates: several huge heaps have more moves than 64 bits can count.
    pub fn len(&self) -> u64 {
        self.numbers.iter().fold(0, |sum, numbers| sum.saturating_add(numbers.len()))
    }

    pub fn get(&self, mut index: u64) -> Option<Move> {
        for (part, numbers) in self.numbers.iter().enumerate() {
            if index < numbers.len() {
                return Some((self.edge)(MoveName::in_part(part, numbers.nth(index))));
            }
            index -= numbers.len();
        }
        None
    }

    /// The numbers of one part's moves, without making the moves.
    pub fn numbers_in(&self, part: usize) -> &Amounts {
        &self.numbers[part]
    }

    pub fn in_part(&self, part: usize) -> impl Iterator<Item = Move> + '_ {
        self.numbers[part].iter().map(move |number| (self.edge)(MoveName::in_part(part, number)))
    }

    pub fn iter(&self) -> impl Iterator<Item = Move> + '_ {
        (0..self.numbers.len()).flat_map(|part| self.in_part(part))
    }

    /// The move of that name, if it is legal.
    pub fn named(&self, name: MoveName) -> Option<Move> {
        if let Some(by_name) = &self.by_name {
            return by_name(name);
        }
        self.numbers.get(name.part)?.contains(name.number).then(|| (self.edge)(name))
    }
}
