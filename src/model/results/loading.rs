//! A rule file's game on its way into a tab. The tab keeps its last good game until the new one is solved.

use crate::error::{Cause, Fault, Result};
use crate::game::{Game, Position, Row, Turn};
use crate::solve::Planner;
use crate::work::Job;

/// How many moves get a label.
const MOVES_LABELLED: usize = 400;

pub struct Loaded {
    pub solved: Result<Planner>,
    pub printed: String,
}

pub async fn load(game: &Game, job: &Job) -> Result<Loaded> {
    let solved = async {
        let planner = Planner::for_drawing(&game.loaded(job).await?);
        planner.solve_once(job).await?;
        // A label or a row that fails is a mistake in the text too.
        labels(&planner.game, &planner.game.start, job).await?;
        Ok::<_, Fault>(planner)
    };
    match solved.await {
        Err(fault) if fault.cause == Cause::Cancelled => Err(fault),
        solved => Ok(Loaded { solved, printed: job.take_printed() }),
    }
}

/// The rule's own texts for a position and for its first moves, and its row there, as far as it has them.
pub struct Labels {
    pub position: Position,
    pub own: Option<String>,
    pub of_moves: Vec<String>,
    /// In a game that splits, in place of those.
    pub of_parts: Vec<String>,
    pub row: Option<Row>,
}

pub async fn labels(game: &Game, position: &Position, job: &Job) -> Result<Labels> {
    let mut labels =
        Labels { position: position.clone(), own: None, of_moves: Vec::new(), of_parts: Vec::new(), row: None };
    if game.offers.parts_of.is_some() {
        for part in game.parts_of(position).iter().take(MOVES_LABELLED) {
            labels.of_parts.extend(game.drawing(part, job).await?);
        }
        return Ok(labels);
    }
    labels.row = game.row(position, job).await?;
    labels.own = game.drawing(position, job).await?;
    if labels.own.is_some()
        && let Turn::Moves(moves) = game.turn(position, job).await?
    {
        for via in moves.iter().take(MOVES_LABELLED) {
            labels.of_moves.extend(game.drawing(&via.to, job).await?);
        }
    }
    Ok(labels)
}
