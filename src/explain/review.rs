//! A played game, judged move by move.

use crate::error::Result;
use crate::game::{Move, Position, Score, Value};
use crate::solve::{Examined, Planner};
use crate::work::Job;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The mover kept what there was to keep.
    Sound,
    /// The mover could have had `best`, by the `better` move if one is known, and gets `got`.
    Mistake { best: Score, got: Score, better: Option<Move> },
    /// A value that it depends on could not be worked out.
    Unknown,
}

/// One judgement for each of the moves, which are played from `from`.
pub async fn review(planner: &Planner, from: &Position, moves: &[Move], job: &Job) -> Result<Vec<Judgement>> {
    let mut examined = Vec::new();
    for (done, position) in (0..).zip(std::iter::once(from).chain(moves.iter().map(|via| &via.to))) {
        job.checkpoint("Reviewing the game", done, moves.len() as u64).await?;
        examined.push(planner.examine(position, 1, job).await?);
    }
    let known = planner.known();
    let worst = planner.game.valuation().ceiling().map(|best| Score(-best.0));
    let judge = |(pair, played): (&[Examined], &Move)| match (&pair[0].value, &pair[1].value) {
        (&Value::Known(best), _) if Some(best) == worst => Judgement::Sound,
        (_, &Value::Known(left)) if Some(left) == worst => Judgement::Sound,
        (&Value::Known(best), &Value::Known(left)) => match played.worth(left) {
            Ok(got) if got < best => {
                let better = known.best_moves(&pair[0].turn).unwrap_or_else(|| pair[0].wins.clone());
                Judgement::Mistake { best, got, better: better.into_iter().next() }
            }
            _ => Judgement::Sound,
        },
        _ => Judgement::Unknown,
    };
    Ok(examined.windows(2).zip(moves).map(judge).collect())
}
