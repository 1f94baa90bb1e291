//! The plain search of a game that splits. It gives each part its Grundy value, as a score, and never goes through
//! combinations of parts.

use super::Window;
use super::search::Event;
use crate::error::Result;
use crate::game::{Bound, Game, Memo, Move, MoveName, Position, Score, Turn, mex};
use crate::work::Job;

/// Frames deeper below the top than this drop their moves, which are made again on return.
const LISTS_KEPT: usize = 64;

enum Frame {
    /// One part, whose value is the mex of its moves' values.
    Part { part: Position, turn: Option<Turn>, reached: Vec<u64> },
    /// Several parts, whose value is the XOR of theirs. The next one is last.
    Several { waiting: Vec<Position>, xor: i64 },
}

/// Searches from the start, until `observe` returns false. Returns whether it finished.
pub async fn search(
    game: &Game,
    has_memo: bool,
    job: &Job,
    mut observe: impl FnMut(Event<'_>) -> bool,
) -> Result<bool> {
    let mut memo = Memo::default();
    let mut stack: Vec<Frame> = Vec::new();
    let mut call = Some(Move::new(MoveName::of(0), game.start.clone()));
    loop {
        job.tick().await?;
        let (score, goes_on) = if let Some(via) = call.take() {
            if !observe(Event::Call { position: &via.to, via: stack.last().map(|_| &via), window: Window::default() }) {
                return Ok(false);
            }
            let mut parts = if via.detail.is_some() { via.pieces().to_vec() } else { game.parts_of(&via.to) };
            match (parts.len(), memo.get(&via.to)) {
                (0, _) => (Score(0), observe(Event::Ended(Score(0)))),
                (1, Some(&value)) => (value, observe(Event::Hit(value))),
                (count, _) => {
                    if let Some(Frame::Part { turn, .. }) =
                        stack.len().checked_sub(LISTS_KEPT).map(|deep| &mut stack[deep])
                    {
                        *turn = None;
                    }
                    parts.reverse();
                    stack.push(if count == 1 {
                        Frame::Part { part: via.to, turn: None, reached: Vec::new() }
                    } else {
                        Frame::Several { waiting: parts, xor: 0 }
                    });
                    continue;
                }
            }
        } else {
            call = next_call(game, stack.last_mut().expect("a call is open"), job).await?;
            match stack.pop_if(|_| call.is_none()) {
                None => continue,
                Some(Frame::Several { xor, .. }) => (Score(xor), observe(Event::Joined(Score(xor)))),
                Some(Frame::Part { part, reached, .. }) => {
                    let score = Score(mex(reached.into_iter()) as i64);
                    let goes_on = observe(Event::Solved { position: &part, score, bound: Bound::Exact, skipped: 0 });
                    memo.extend(has_memo.then_some((part, score)));
                    (score, goes_on)
                }
            }
        };
        match stack.last_mut() {
            None => return Ok(true),
            Some(Frame::Part { reached, .. }) => reached.push(score.0 as u64),
            Some(Frame::Several { xor, .. }) => *xor ^= score.0,
        }
        if !goes_on || !observe(Event::Read) {
            return Ok(false);
        }
    }
}

async fn next_call(game: &Game, frame: &mut Frame, job: &Job) -> Result<Option<Move>> {
    Ok(match frame {
        Frame::Several { waiting, .. } => waiting.pop().map(|part| Move::new(MoveName::of(0), part)),
        Frame::Part { part, turn, reached } => {
            if turn.is_none() {
                *turn = Some(game.turn(part, job).await?);
            }
            turn.as_ref().and_then(|turn| turn.moves()?.get(reached.len() as u64))
        }
    })
}
