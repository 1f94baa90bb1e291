//! The small picture of a game in the gallery: its board, with a move about to be made.

use super::offers::Offers;
use crate::error::Result;
use crate::game::{Game, Move};
use crate::work::Job;
use std::sync::Arc;

/// An empty board is shown after so many moves.
const OPENING_MOVES: usize = 3;

pub async fn thumbnail(game: &Game, job: &Job) -> Result<Arc<Offers>> {
    let game = game.loaded(job).await?;
    let is_empty = game.boards().drawn(&game.start, job).await?.size() == 0;
    let mut moves: Vec<Move> = Vec::new();
    while is_empty && moves.len() < OPENING_MOVES {
        let turn = game.turn(moves.last().map_or(&game.start, |via| &via.to), job).await?;
        let middle = turn.move_count() / (2 + moves.len() as u64);
        let Some(via) = turn.each_move().nth(middle as usize) else { break };
        moves.push(via);
    }
    Offers::after(&game, &game.start, &moves, job).await.map(Arc::new)
}
