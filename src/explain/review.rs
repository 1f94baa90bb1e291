//! A played game, judged move by move.

use crate::error::Result;
use crate::game::{Move, Outcome, Position};
use crate::solve::{Examined, Planner};
use crate::work::Job;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The mover kept what there was to keep.
    Sound,
    /// The mover had a win and let it go. This move would have kept it, if one is known.
    ThrewWin(Option<Move>),
    /// The mover could have kept a draw, and let the other player win.
    ThrewDraw(Option<Move>),
    /// A value that it depends on could not be worked out.
    Unknown,
}

/// One judgement for each move between `positions`.
pub async fn review(planner: &Planner, positions: &[Position], job: &Job) -> Result<Vec<Judgement>> {
    let mut examined = Vec::new();
    for (done, position) in positions.iter().enumerate() {
        job.checkpoint("Reviewing the game", done as u64, positions.len() as u64).await?;
        examined.push(planner.examine(position, 1, job).await?);
    }
    let known = planner.known();
    let judge = |pair: &[Examined]| {
        let best = known.best_moves(&pair[0].turn).unwrap_or_else(|| pair[0].wins.clone()).into_iter().next();
        match (pair[0].value.outcome(), pair[1].value.outcome()) {
            (Ok(Outcome::Draw), Ok(Outcome::Win)) => Judgement::ThrewDraw(best),
            (Ok(Outcome::Loss | Outcome::Draw), _) | (_, Ok(Outcome::Loss)) => Judgement::Sound,
            (Ok(Outcome::Win), Ok(_)) => Judgement::ThrewWin(best),
            _ => Judgement::Unknown,
        }
    };
    Ok(examined.windows(2).map(judge).collect())
}
