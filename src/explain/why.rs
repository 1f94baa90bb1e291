//! Why a position has its outcome, and how the game goes on from it.

use crate::error::Result;
use crate::game::{Move, Moves, Outcome, Position, Rules, Values};
use crate::solve::table;
use crate::work::Job;

const MOVES_SHOWN: usize = 24;
const LINE_LENGTH: usize = 12;
const MEX_MOVES: u64 = 100_000;

#[derive(Clone, Debug)]
pub struct Explanation {
    pub position: Position,
    pub outcome: Option<Outcome>,
    pub moves: Moves,
    /// For a win, the winning moves; otherwise the first moves, each with its answer.
    pub reasons: Vec<Reason>,
    /// Whether there are more reasons than are listed.
    pub more: bool,
    pub best_line: Vec<Position>,
    /// The distinct Grundy values one move away, and their mex.
    pub mex: Option<(Vec<u64>, u64)>,
}

#[derive(Clone, Debug)]
pub struct Reason {
    pub via: Move,
    pub leaves: Position,
    pub answer: Option<(Move, Position)>,
}

pub fn explain(rules: &dyn Rules, values: &dyn Values, position: &Position, job: &Job) -> Result<Explanation> {
    let (outcome, moves) = (values.outcome(position), rules.moves(position));
    let mut shown: Vec<Move> = match outcome {
        Some(Outcome::Win) => values.winning_moves(rules, position, MOVES_SHOWN + 1),
        _ => moves.iter().take(MOVES_SHOWN + 1).collect(),
    };
    let more = shown.len() > MOVES_SHOWN;
    shown.truncate(MOVES_SHOWN);
    let reasons = shown.into_iter().map(|via| {
        job.check()?;
        let leaves = rules.play(position, via);
        let answer =
            values.winning_moves(rules, &leaves, 1).first().map(|&answer| (answer, rules.play(&leaves, answer)));
        Ok(Reason { via, leaves, answer })
    });
    let reasons = reasons.collect::<Result<_>>()?;
    let mex = (rules.has_grundy() && moves.len() <= MEX_MOVES).then(|| {
        let mut near: Vec<u64> =
            moves.iter().map(|via| values.grundy(&rules.play(position, via))).collect::<Option<_>>()?;
        near.sort_unstable();
        near.dedup();
        let least = table::mex(near.iter().copied());
        Some((near, least))
    });
    let best_line = best_line(rules, values, position).take(LINE_LENGTH).map(|(_, reached)| reached).collect();
    Ok(Explanation { position: position.clone(), outcome, moves, reasons, more, best_line, mex: mex.flatten() })
}

/// A line of best play: the winner's first winning move, and the loser's smallest move. It ends
/// with the game, or where the values end.
pub fn best_line<'a>(
    rules: &'a dyn Rules,
    values: &'a dyn Values,
    from: &Position,
) -> impl Iterator<Item = (Move, Position)> + use<'a> {
    let next = move |position: &Position| {
        let via = match values.outcome(position)? {
            Outcome::Win => *values.winning_moves(rules, position, 1).first()?,
            _ => rules.moves(position).get(0)?,
        };
        Some((via, rules.play(position, via)))
    };
    std::iter::successors(next(from), move |(_, reached)| next(reached))
}
