//! Moves are edges between positions. They are made as they are asked for: there can be 10^18.

use super::board::MOST_IN_SIGHT;
use super::{Amounts, Position, Score, Taken};
use crate::error::Result;
use smallvec::SmallVec;
use std::sync::Arc;

/// About how many moves of a position can be pointed at, or typed in words.
const MOST_OFFERED: usize = 1_000;

/// Tells a move from the others at its position. [`Words`](super::Words) turns it into text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct MoveName {
    /// Counted from 0; always 0 where the position has no independent parts.
    pub part: usize,
    /// The number that a player would say, or else the move's place in a list.
    pub number: u64,
    /// Where a move can split a heap: the stones that it leaves before those that it takes. In a rule file, 1 for a
    /// move that is made from the other end.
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
    /// The position that it is made from, so that the two boards can tell it.
    From(Position),
    /// Both of those.
    Replaces {
        from: Position,
        pieces: Vec<Position>,
    },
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
        match self.detail.as_deref() {
            Some(Detail::Leaves(pieces) | Detail::Replaces { pieces, .. }) => pieces,
            _ => &[],
        }
    }

    pub fn splits(&self) -> bool {
        matches!(self.detail.as_deref(), Some(Detail::Leaves(_) | Detail::Replaces { .. }))
    }

    pub fn origin(&self) -> Option<&Position> {
        if let Detail::From(from) | Detail::Replaces { from, .. } = self.detail.as_deref()? { Some(from) } else { None }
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
    mirror: Option<fn(&Move) -> MoveName>,
}

type ByName = Arc<dyn Fn(MoveName) -> Option<Move> + Send + Sync>;

impl Moves {
    /// `numbers` names the moves of each part. `edge` makes the move of a name: it must be quick,
    /// and cannot fail.
    pub fn new(
        numbers: impl IntoIterator<Item = Amounts>,
        edge: impl Fn(MoveName) -> Move + Send + Sync + 'static,
    ) -> Self {
        Self { numbers: numbers.into_iter().collect(), edge: Arc::new(edge), by_name: None, mirror: None }
    }

    /// For moves whose names are not those that `edge` is given: makes the move of a name, if it is legal.
    pub fn named_by(self, by_name: impl Fn(MoveName) -> Option<Move> + Send + Sync + 'static) -> Self {
        Self { by_name: Some(Arc::new(by_name)), ..self }
    }

    /// For moves that can also be made from the other end of their part, which is not listed: gives that name.
    pub fn mirrored_by(self, mirror: fn(&Move) -> MoveName) -> Self {
        Self { mirror: Some(mirror), ..self }
    }

    /// The first moves of each part and its last one, each followed by its mirror image.
    pub fn offered(&self) -> impl Iterator<Item = Move> + '_ {
        let most = self.offered_of_a_part();
        let of_part = move |(part, numbers): (usize, &Amounts)| {
            let last = (numbers.len() > most as u64).then(|| MoveName::in_part(part, numbers.nth(numbers.len() - 1)));
            self.in_part(part).take(most).chain(last.map(&*self.edge))
        };
        self.numbers
            .iter()
            .enumerate()
            .flat_map(of_part)
            .flat_map(|via| {
                let image =
                    self.mirror.and_then(|mirror| self.named(mirror(&via))).filter(|image| image.name != via.name);
                std::iter::once(via).chain(image)
            })
            .take(2 * MOST_OFFERED + 2)
    }

    fn offered_of_a_part(&self) -> usize {
        (MOST_OFFERED / self.numbers.len().max(1)).max(MOST_IN_SIGHT as usize)
    }

    pub fn are_all_offered(&self) -> bool {
        self.len() <= MOST_OFFERED as u64
            && self.numbers.iter().all(|numbers| numbers.len() <= self.offered_of_a_part() as u64)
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
