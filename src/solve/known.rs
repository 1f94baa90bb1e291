//! All that has been worked out of one game, ready to be looked up.

use super::{Grundy, Losses};
use crate::error::Fault;
use crate::game::{
    Answer, AxisValues, Game, HeapValues, Memo, Parts, Position, Score, Shape, Unknown, Valuation, Value, Values,
};
use rustc_hash::FxHashMap;
use std::sync::{Arc, PoisonError, RwLock};

/// What has been found position by position.
#[derive(Default)]
pub(super) struct Notes {
    pub memo: Memo,
    /// The positions for which every method has refused.
    pub given_up: FxHashMap<Position, Arc<Fault>>,
}

#[derive(Clone)]
pub struct Known {
    pub(super) game: Game,
    /// By rank, in a game on a line.
    pub losses: Option<Losses>,
    /// By rank, in a game on a line or in each of a game's parts.
    pub grundy: Option<Grundy>,
    /// In a game of heaps that split.
    pub heaps: Option<Arc<HeapValues>>,
    pub(super) table: Option<Arc<dyn Values>>,
    pub(super) notes: Arc<RwLock<Notes>>,
}

impl Known {
    /// The value of the game's opening, conventions included.
    pub fn opening(&self) -> Value {
        let convention = self.game.convention_at(self.game.spec.size());
        Value::from(convention).or_else(|| self.value(&self.game.start))
    }

    /// Whether play has been found to come back to a position.
    pub fn has_cycle(&self) -> bool {
        self.shape().is_some_and(|shape| shape.has_cycle)
    }

    /// What the plain search or table would find for a position.
    pub fn found(&self, position: &Position) -> Option<Score> {
        if self.game.valuation() == Valuation::Grundy {
            return self.grundy_of(position).map(|value| Score(value as i64));
        }
        if let Value::Known(score) = self.value(position) { Some(score) } else { None }
    }

    /// The normal-play Grundy value; of several parts, the XOR of theirs.
    pub fn grundy_of(&self, position: &Position) -> Option<u64> {
        match self.game.line() {
            Some(line) => self.grundy.as_ref()?.at(line.rank_of(position)),
            None => self
                .xor_of(position)
                .map(|sum| sum.xor)
                .or_else(|| self.xor_of_heaps(position))
                .or_else(|| self.answer(position)?.grundy),
        }
    }

    pub(super) fn xor_of(&self, position: &Position) -> Option<Xor> {
        let grundy = self.grundy.as_ref()?;
        position.0.iter().try_fold(Xor::default(), |sum, &size| {
            let value = grundy.at(size)?;
            Some(Xor { xor: sum.xor ^ value, above_one: sum.above_one + usize::from(value > 1) })
        })
    }

    pub(super) fn xor_of_heaps(&self, position: &Position) -> Option<u64> {
        let heaps = self.heaps.as_ref()?;
        position.0.iter().try_fold(0, |xor, &heap| Some(xor ^ heaps.at(heap)?))
    }

    #[cfg(test)]
    pub fn table(&self) -> Option<Arc<dyn Values>> {
        self.table.clone()
    }

    pub(super) fn sources(&self) -> impl Iterator<Item = &Arc<dyn Values>> {
        self.game.offers.closed_forms.iter().chain(&self.table)
    }

    fn in_line_tables(&self, position: &Position) -> Value {
        if let Some((line, losses)) = self.game.line().zip(self.losses.as_ref()) {
            return losses.at(line.rank_of(position));
        }
        if let Some(xor) = self.xor_of_heaps(position) {
            return Value::loss_if(xor == 0);
        }
        let by_xor = |parts: &Parts| self.xor_of(position).map(|sum| sum.xor == (parts.losing_xor)(sum.above_one));
        self.game.offers.parts.as_ref().and_then(by_xor).map_or(Value::NOT_COMPUTED, Value::loss_if)
    }

    fn in_notes(&self, position: &Position) -> Value {
        let notes = self.notes.read().unwrap_or_else(PoisonError::into_inner);
        let why = || notes.given_up.get(position).cloned().map_or(Unknown::NotComputed, Unknown::OutOfReach);
        notes.memo.get(position).map_or_else(|| Value::Unknown(why()), |&score| Value::Known(score))
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Xor {
    pub xor: u64,
    /// How many of the values exceed 1.
    pub above_one: usize,
}

impl Values for Known {
    fn value(&self, position: &Position) -> Value {
        let in_sources = || self.sources().map(|source| source.value(position)).find(Value::is_known);
        self.in_line_tables(position).or_else(|| in_sources().unwrap_or_else(|| self.in_notes(position)))
    }

    fn answer(&self, position: &Position) -> Option<Answer> {
        self.table.as_ref()?.answer(position)
    }

    fn shape(&self) -> Option<Shape> {
        self.table.as_ref()?.shape()
    }

    fn nth(&self, number: usize) -> Option<Position> {
        self.table.as_ref()?.nth(number)
    }

    fn number_of(&self, position: &Position) -> Option<usize> {
        self.table.as_ref()?.number_of(position)
    }

    fn nearest_the_end(&self, most: usize) -> Vec<(Position, Option<u64>)> {
        self.table.as_ref().map(|table| table.nearest_the_end(most)).unwrap_or_default()
    }

    fn is_complete(&self) -> bool {
        self.in_line_tables(&self.game.start).is_known() || self.sources().any(|source| source.is_complete())
    }
}
