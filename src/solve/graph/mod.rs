//! Solves every position that a start reaches: for games with no known shape, of any length, with cycles or none.
//!
//! A walk in depth gives a position its value once all its moves have theirs, and keeps no moves. Only the
//! positions that reach a cycle stay open. They keep their moves, and are then solved backwards from the ends.
//! A game for points, or one that splits, must have no cycle.
//! Where many positions wait at once, all cores ask the rules about them ahead of the walk.

mod ahead;
mod backward;
mod leads;
mod messages;
mod of_rules;
mod positions;
mod standing;
mod walk;

pub use of_rules::OfRules;

use crate::error::Result;
use crate::game::{Answer, Position, Score, Shape, Value, Values};
use crate::store::record;
use crate::work::{Deadline, Job};
use positions::Positions;
use standing::Entry;

/// Positions are numbered in the order in which they are met.
type Id = u32;

/// What a move is, and so what a position is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MoveKind {
    #[default]
    Plain,
    /// It earns points.
    Scored,
    /// It replaces one independent part by several, or none. The graph's positions are then single parts, and a start
    /// is their records one after another.
    Splitting,
}

/// Rules over the records of `store::record`.
pub trait Expander: Send + Sized {
    /// Finds the moves of a position, or else how the game has ended there.
    async fn expand(&mut self, position: &[u64], deadline: Deadline, job: &Job) -> Result<Option<Score>>;

    /// The positions that the last expansion led to, one record after another.
    fn moves(&self) -> &[u64];

    fn kind(&self) -> MoveKind {
        MoveKind::Plain
    }

    /// For each of those moves, unless they are plain: its points, or how many parts it leaves.
    fn numbers(&self) -> &[i64] {
        &[]
    }

    /// A position for a message.
    fn describe(&self, position: &[u64]) -> String;

    /// Another that gives the same answers, for another core. It may fail where this one would not.
    fn fork(&self) -> Option<Self> {
        None
    }

    /// Whether the last expansion took less work than handing it to another core would.
    fn was_quick(&self) -> bool {
        false
    }

    /// The memory that it holds.
    fn bytes(&self) -> usize {
        0
    }
}

#[derive(Default)]
pub struct Graph {
    positions: Positions,
    entries: Vec<Entry>,
    kind: MoveKind,
    /// In a game for points, beside the entries.
    leads: Vec<i64>,
    /// Kept from one start to the next, so that many small walks allocate nothing.
    walk: walk::Stacks,
    /// All but the number of positions.
    shape: Shape,
    /// How many positions [`Graph::newly_solved`] has given.
    handed_out: usize,
}

impl Graph {
    /// Goes on from what earlier starts have solved. After an error the graph is empty.
    pub async fn solve(&mut self, start: &[u64], rules: &mut impl Expander, job: &Job) -> Result<Answer> {
        if let Some(answer) = self.answer_of(start) {
            return Ok(answer);
        }
        // Many games that each fit must not fail for being solved together.
        if self.len() as u64 > walk::most_positions(job) / 8 * 7 {
            *self = Self::default();
        }
        self.kind = rules.kind();
        for part in record::each(start) {
            if self.positions.find(part).is_none() {
                self.walk_from(part, rules, job).await.inspect_err(|_| *self = Self::default())?;
            }
        }
        Ok(self.answer_of(start).expect("each part was just solved"))
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn answer_of(&self, position: &[u64]) -> Option<Answer> {
        let place = |record: &[u64]| self.positions.find(record).map(|id| id as usize);
        Some(match self.kind {
            MoveKind::Plain if position.is_empty() => return None,
            MoveKind::Plain => self.entries[place(position)?].answer(),
            MoveKind::Scored => {
                let lead = self.leads[place(position)?];
                Answer { lead: Some(lead), ..Answer::of(Score(lead).outcome()) }
            }
            MoveKind::Splitting => {
                let xor =
                    record::each(position).try_fold(0, |xor, part| Some(xor ^ self.entries[place(part)?].grundy))?;
                Answer { grundy: Some(xor.into()), ..Answer::of(Score::loss_if(xor == 0).outcome()) }
            }
        })
    }

    /// At most so many positions with their rounds, those nearest the end first and the draws last; among equals,
    /// small numbers first.
    pub fn nearest_the_end_first(&self, most: usize) -> impl Iterator<Item = (&[u64], Option<u32>)> {
        self.in_order_from(0, most)
    }

    /// The positions that have been solved since this was last asked, in the same order, with their answers.
    pub fn newly_solved(&mut self) -> impl Iterator<Item = (&[u64], Answer)> {
        let first = self.handed_out;
        self.handed_out = self.len();
        let graph = &*self;
        let answered = |(position, _)| Some((position, graph.answer_of(position)?));
        graph.in_order_from(first as Id, usize::MAX).filter_map(answered)
    }

    fn in_order_from(&self, first: Id, most: usize) -> impl Iterator<Item = (&[u64], Option<u32>)> {
        let mut ids: Vec<Id> = (first..self.len() as Id).collect();
        let round = |id: Id| self.entries[id as usize].standing.moves_to_end();
        let order = |&id: &Id| (round(id).unwrap_or(u32::MAX), self.positions.record(id));
        if most < ids.len() {
            ids.select_nth_unstable_by_key(most, order);
            ids.truncate(most);
        }
        ids.sort_by_key(order);
        ids.into_iter().map(move |id| (self.positions.record(id), round(id)))
    }
}

impl Values for Graph {
    fn value(&self, position: &Position) -> Value {
        self.answer(position).map(Answer::score).into()
    }

    fn answer(&self, position: &Position) -> Option<Answer> {
        self.answer_of(&position.0)
    }

    fn shape(&self) -> Option<Shape> {
        Some(Shape { positions: self.len() as u64, ..self.shape })
    }

    fn nth(&self, number: usize) -> Option<Position> {
        (number < self.len()).then(|| Position::of(self.positions.record(number as Id)))
    }

    fn number_of(&self, position: &Position) -> Option<usize> {
        self.positions.find(&position.0).map(|id| id as usize)
    }

    fn nearest_the_end(&self, most: usize) -> Vec<(Position, Option<u64>)> {
        self.nearest_the_end_first(most).map(|(record, round)| (Position::of(record), round.map(u64::from))).collect()
    }

    fn is_complete(&self) -> bool {
        true
    }
}
