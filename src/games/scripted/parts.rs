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
        let (from, counts): (_, Vec<usize>) = (position.clone(), cuts.iter().map(Vec::len).collect());
        let edge = Arc::new(move |name: MoveName| {
            let mut pieces = parts_of(&cuts[name.part][name.number as usize - 1]);
            // The order of the parts changes no value.
            if name.piece > 0 {
                pieces.reverse();
            }
            let after = parts[..name.part].iter().chain(&pieces).chain(&parts[name.part + 1..]);
            let to = Position(after.flat_map(|part| part.0.iter().copied()).collect());
            Move { detail: Some(Arc::new(Detail::Replaces { from: from.clone(), pieces })), ..Move::new(name, to) }
        });
        let listed = edge.clone();
        let by_name =
            move |name: MoveName| (1..=*counts.get(name.part)? as u64).contains(&name.number).then(|| edge(name));
        let moves = Moves::new(numbers, move |name| listed(name)).named_by(by_name);
        Ok(Turn::new(moves.mirrored_by(|via| MoveName { piece: 1, ..via.name }), Score::LOSS))
    }
}
