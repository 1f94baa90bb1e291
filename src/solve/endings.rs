//! Whether a game can end after so many moves, however badly it is played.

use crate::error::{Result, past_limit};
use crate::game::{Game, Position};
use crate::text::prose::grouped;
use crate::work::Job;
use rustc_hash::FxHashSet;

const MOST_MOVES_TRIED: u64 = 5_000_000;

pub async fn can_end_in(game: &Game, start: &Position, moves: u64, job: &Job) -> Result<bool> {
    let (mut waiting, mut seen, mut tried) = (vec![(start.clone(), moves)], FxHashSet::default(), 0);
    while let Some((position, left)) = waiting.pop() {
        job.tick().await?;
        let turn = game.turn(&position, job).await?;
        let Some(left) = left.checked_sub(1) else {
            if turn.is_over() {
                return Ok(true);
            }
            continue;
        };
        tried = turn.move_count().saturating_add(tried);
        if tried > MOST_MOVES_TRIED {
            let most = grouped(MOST_MOVES_TRIED);
            return Err(past_limit!(
                "Whether play can end then takes over {most} moves to find out, which is the limit."
            ));
        }
        waiting.extend(turn.each_move().map(|via| (via.to, left)).filter(|next| seen.insert(next.clone())));
    }
    Ok(false)
}
