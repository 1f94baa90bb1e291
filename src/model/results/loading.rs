//! A rule file's game on its way into a tab. The tab keeps its last good game until the new one is solved.

use crate::error::{Cause, Fault, Result};
use crate::game::Game;
use crate::solve::Planner;
use crate::work::Job;

/// How many of the first moves are drawn, to find such a mistake.
const MOVES_DRAWN: usize = 400;

pub struct Loaded {
    pub solved: Result<Planner>,
    pub printed: String,
}

pub async fn load(game: &Game, job: &Job) -> Result<Loaded> {
    let solved = async {
        let planner = Planner::for_drawing(&game.loaded(job).await?);
        planner.solve_once(job).await?;
        // A label or a row that fails is a mistake in the text too.
        let game = &planner.game;
        let turn = game.turn(&game.start, job).await?;
        for position in [game.start.clone()].into_iter().chain(turn.each_move().take(MOVES_DRAWN).map(|via| via.to)) {
            game.boards().draw(&position, job).await?;
        }
        Ok::<_, Fault>(planner)
    };
    match solved.await {
        Err(fault) if fault.cause == Cause::Cancelled => Err(fault),
        solved => Ok(Loaded { solved, printed: job.take_printed() }),
    }
}
