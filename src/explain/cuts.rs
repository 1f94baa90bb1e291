//! The moves of one part, whose values give it its own.

use crate::error::Result;
use crate::game::{Move, Position};
use crate::solve::Planner;
use crate::work::Job;
use rustc_hash::FxHashSet;

/// A part with more moves than this is shown by one move for each value that they lead to.
const ALL_SHOWN: u64 = 60;

pub struct PartMoves {
    pub part: Position,
    /// All of them in the rules' order, or else one for each value, ascending.
    pub moves: Vec<Move>,
    /// The first in the rules' order, which tells nothing of their values.
    pub first_moves: Vec<Move>,
    pub total: u64,
}

impl PartMoves {
    pub async fn of(planner: &Planner, part: &Position, job: &Job) -> Result<Self> {
        planner.examine(part, 1, job).await?;
        let (game, known) = (&planner.game, planner.known());
        let turn = game.turn(part, job).await?;
        let total = turn.move_count();
        let first_moves: Vec<Move> = turn.each_move().take(ALL_SHOWN as usize).collect();
        if total <= ALL_SHOWN {
            return Ok(Self { part: part.clone(), moves: first_moves.clone(), first_moves, total });
        }
        let mut moves: Vec<Move> = match game.offers.heaps.as_ref().zip(known.heaps.as_ref()) {
            Some((_, values)) if values.at(part.first()).is_none() => Vec::new(),
            Some((heaps, values)) => {
                let names = heaps.distinct_moves(values, part.first());
                names.into_iter().filter_map(|name| turn.move_named(name)).collect()
            }
            None => {
                let mut reached = FxHashSet::default();
                turn.each_move().filter(|via| reached.insert(known.grundy_of(&via.to))).collect()
            }
        };
        moves.sort_by_key(|via| known.grundy_of(&via.to));
        Ok(Self { part: part.clone(), moves, first_moves, total })
    }
}
