//! A played game, judged move by move.

use crate::error::Result;
use crate::game::{MoveName, Outcome, Position, Value};
use crate::solve::Planner;
use crate::work::Job;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The mover had no win, or kept it.
    Sound,
    /// The mover had a win and let it go. This move would have kept it, if one is known.
    ThrewWin(Option<MoveName>),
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
    let judge = |before: &Value, after: &Value, better: Option<MoveName>| match (before.outcome(), after.outcome()) {
        (Ok(Outcome::Loss | Outcome::Draw), _) | (_, Ok(Outcome::Loss)) => Judgement::Sound,
        (Ok(Outcome::Win), Ok(_)) => Judgement::ThrewWin(better),
        _ => Judgement::Unknown,
    };
    Ok(examined
        .windows(2)
        .map(|pair| judge(&pair[0].value, &pair[1].value, pair[0].wins.first().map(|via| via.name)))
        .collect())
}
