//! A rule file's game on its way into a tab. The tab keeps its last good game until the new one is solved.

use crate::error::{Cause, Fault, Result};
use crate::game::{Detail, Game, Move, Position, Row};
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

/// The rule's own drawings at a position, as far as it has them.
pub struct Labels {
    pub position: Position,
    /// Of the position itself, or of each of its parts where moves split them.
    pub of_pieces: Vec<String>,
    /// Of where its first moves lead, unless they split.
    pub of_moves: Vec<String>,
    pub row: Option<Row>,
}

pub async fn labels(game: &Game, position: &Position, job: &Job) -> Result<Labels> {
    let (words, mut of_pieces, mut of_moves) = (game.words(), Vec::new(), Vec::new());
    let row = words.row(position, job).await?;
    for piece in game.pieces_of(position).iter().take(MOVES_LABELLED) {
        of_pieces.extend(words.drawing(piece, job).await?);
    }
    if !of_pieces.is_empty() {
        let turn = game.turn(position, job).await?;
        let is_whole = |via: &Move| !matches!(via.detail.as_deref(), Some(Detail::Leaves(_)));
        for via in turn.each_move().take(MOVES_LABELLED).filter(is_whole) {
            of_moves.extend(words.drawing(&via.to, job).await?);
        }
    }
    Ok(Labels { position: position.clone(), of_pieces, of_moves, row })
}
