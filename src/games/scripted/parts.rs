//! A rule file that splits. Its position is the records of its parts, one after another.

use super::rule::Rule;
use super::slips;
use crate::error::Result;
use crate::game::{Amounts, Detail, Move, MoveName, Moves, Position, Score, Turn};
use crate::solve::graph::Expander;
use crate::store::record;
use crate::text::prose::shortened;
use crate::work::{Deadline, Job};
use std::sync::Arc;

pub fn parts_of(position: &Position) -> Vec<Position> {
    record::each(&position.0).map(Position::of).collect()
}

/// "3 + 4".
pub fn written(parts: &[u64]) -> String {
    let each: Vec<String> = record::each(parts).take(30).map(slips::brief).collect();
    if each.is_empty() { "nothing".into() } else { shortened(&each.join(" + "), 60) }
}

impl Rule {
    /// What each move of one part leaves, in order and with no repeats.
    pub async fn cuts(&mut self, part: &[u64], job: &Job) -> Result<Vec<Position>> {
        if self.expand(part, Deadline::from_now(job), job).await?.is_some() {
            return Ok(Vec::new());
        }
        let mut records = record::each(self.moves());
        let mut seen = rustc_hash::FxHashSet::default();
        let moves = self.numbers().iter().map(|&count| records.by_ref().take(count as usize).collect::<Vec<_>>());
        let distinct =
            moves.filter(|pieces| seen.insert(pieces.iter().map(|&piece| record::identity(piece)).collect::<Vec<_>>()));
        Ok(distinct.map(|pieces| Position::of(&pieces.concat())).collect())
    }

    /// A move's number is its place among those of its part, from 1.
    pub async fn turn_in_parts(&mut self, position: &Position, job: &Job) -> Result<Turn> {
        let parts = parts_of(position);
        let mut cuts = Vec::new();
        for part in &parts {
            job.tick().await?;
            cuts.push(self.cuts(&part.0, job).await?);
        }
        let numbers: Vec<Amounts> = cuts.iter().map(|own| Amounts::UpTo(own.len() as u64)).collect();
        let edge = move |name: MoveName| {
            let pieces = &cuts[name.part][name.number as usize - 1];
            let after = parts.iter().enumerate().map(|(place, part)| if place == name.part { pieces } else { part });
            let to = Position(after.flat_map(|part| part.0.iter().copied()).collect());
            Move { detail: Some(Arc::new(Detail::Leaves(parts_of(pieces)))), ..Move::new(name, to) }
        };
        Ok(Turn::new(Moves::new(numbers, edge), Score::LOSS))
    }
}
