//! Why a position has its outcome, and how the game goes on from it.

use crate::error::Result;
use crate::game::{Move, Outcome, Position, Score, Turn, Value};
use crate::solve::{Examined, Known, Planner};
use crate::work::Job;

pub use crate::solve::Rest;

const MOVES_SHOWN: usize = 24;
const LINE_LENGTH: usize = 12;
const MEX_MOVES: u64 = 100_000;

#[derive(Clone)]
pub struct Explanation {
    pub position: Position,
    pub turn: Turn,
    pub value: Value,
    /// The winning moves of a win, and otherwise any moves. The best come first, where that is known.
    pub reasons: Vec<Reason>,
    /// What there is besides the reasons.
    pub rest: Rest,
    pub best_line: Vec<Move>,
    pub best_line_goes_on: bool,
    pub mex: Option<Mex>,
}

#[derive(Clone, Debug)]
pub struct Reason {
    pub via: Move,
    /// A winning reply, if one is known.
    pub answer: Option<Move>,
}

#[derive(Clone, Debug)]
pub struct Mex {
    /// The distinct Grundy values one move away, ascending.
    pub near: Vec<u64>,
    pub least_missing: u64,
}

/// Where the position must first be worked out, `publish` gets what is known of it beforehand.
pub async fn explain(
    planner: &Planner,
    position: &Position,
    job: &Job,
    publish: &dyn Fn(Explanation),
) -> Result<Explanation> {
    let mut examined = planner.known().look(position, MOVES_SHOWN + 1, job).await?;
    if examined.rest == Rest::Unknown {
        publish(from_what_is_known(planner, position, examined, job).await?);
        examined = planner.examine(position, MOVES_SHOWN + 1, job).await?;
    }
    from_what_is_known(planner, position, examined, job).await
}

async fn from_what_is_known(
    planner: &Planner,
    position: &Position,
    examined: Examined,
    job: &Job,
) -> Result<Explanation> {
    let known = planner.known();
    let Examined { turn, value, wins, rest } = examined;
    let cannot_be_bettered = |score: Score| Some(score) == planner.game.valuation().ceiling();
    let is_won = matches!(value, Value::Known(score) if cannot_be_bettered(score));
    let mut shown: Vec<Move> = match known.ranked_moves(&turn) {
        Some(ranked) => {
            let reasons = ranked.into_iter().take_while(|&((worth, _), _)| !is_won || cannot_be_bettered(worth));
            reasons.map(|(_, via)| via).collect()
        }
        None if is_won => wins,
        None => turn.each_move().take(MOVES_SHOWN + 1).collect(),
    };
    let rest = if shown.len() > MOVES_SHOWN && value.is_known() { Rest::NotTried } else { rest };
    shown.truncate(MOVES_SHOWN);
    let mut reasons = Vec::new();
    for via in shown {
        job.tick().await?;
        let answer = known.quickest_win(&known.look(&via.to, 1, job).await?);
        reasons.push(Reason { via, answer });
    }
    let mex = planner.game.offers.has_grundy.then(|| mex(&known, &turn)).flatten();
    let mut best_line = best_line(&known, position, LINE_LENGTH + 1, job).await?;
    let best_line_goes_on = best_line.len() > LINE_LENGTH;
    best_line.truncate(LINE_LENGTH);
    Ok(Explanation { position: position.clone(), turn, value, reasons, rest, best_line, best_line_goes_on, mex })
}

fn mex(known: &Known, turn: &Turn) -> Option<Mex> {
    if turn.move_count() > MEX_MOVES {
        return None;
    }
    let mut near: Vec<u64> = turn.each_move().map(|via| known.grundy_of(&via.to)).collect::<Option<_>>()?;
    near.sort_unstable();
    near.dedup();
    Some(Mex { least_missing: crate::game::mex(near.iter().copied()), near })
}

/// Up to `most` moves of best play: the winner's first winning move, and the loser's smallest move.
/// It ends with the game, or where the values end.
pub async fn best_line(known: &Known, from: &Position, most: usize, job: &Job) -> Result<Vec<Move>> {
    let mut line: Vec<Move> = Vec::new();
    while line.len() < most {
        let mut examined = known.look(line.last().map_or(from, |via| &via.to), 1, job).await?;
        let next = match examined.value.outcome() {
            _ if let Some(best) = known.best_moves(&examined.turn) => best.into_iter().next(),
            Ok(Outcome::Win) => examined.wins.pop(),
            Ok(Outcome::Loss) => examined.turn.each_move().next(),
            Ok(Outcome::Draw) => drawing_move(known, &examined.turn, job).await?,
            Err(_) => None,
        };
        let Some(next) = next else { break };
        line.push(next);
    }
    Ok(line)
}

/// One of the first moves that is known to keep a draw.
pub async fn drawing_move(known: &Known, turn: &Turn, job: &Job) -> Result<Option<Move>> {
    for via in turn.each_move().take(1_000) {
        if let Value::Known(left) = known.value_or_ending(&via.to, job).await?
            && via.worth(left)?.outcome() == Outcome::Draw
        {
            return Ok(Some(via));
        }
    }
    Ok(None)
}
