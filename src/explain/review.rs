//! A played game, judged move by move.

use crate::error::Result;
use crate::game::{Move, Outcome, Position};
use crate::solve::{Examined, Known, Planner};
use crate::work::Job;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The mover kept what there was to keep.
    Sound,
    /// The mover had a win and let it go. This move would have kept it, if one is known.
    ThrewWin(Option<Move>),
    /// The mover could have kept a draw, and let the other player win.
    ThrewDraw(Option<Move>),
    /// In a game for points: the mover ends with a lead that is smaller by so much than after this move.
    Cost(u128, Move),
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
    let judge = |(pair, played): (&[Examined], &Move)| {
        let best = known.best_moves(&pair[0].turn).unwrap_or_else(|| pair[0].wins.clone()).into_iter().next();
        if planner.game.is_scored() {
            return cost(&known, played, best).unwrap_or(Judgement::Unknown);
        }
        match (pair[0].value.outcome(), pair[1].value.outcome()) {
            (Ok(Outcome::Draw), Ok(Outcome::Win)) => Judgement::ThrewDraw(best),
            (Ok(Outcome::Loss | Outcome::Draw), _) | (_, Ok(Outcome::Loss)) => Judgement::Sound,
            (Ok(Outcome::Win), Ok(_)) => Judgement::ThrewWin(best),
            _ => Judgement::Unknown,
        }
    };
    Ok(examined.windows(2).zip(moves).map(judge).collect())
}

fn cost(known: &Known, played: &Move, best: Option<Move>) -> Option<Judgement> {
    let best = best?;
    let lost = known.worth_of(&best)?.0.abs_diff(known.worth_of(played)?.0);
    Some(if lost == 0 { Judgement::Sound } else { Judgement::Cost(lost.into(), best) })
}
