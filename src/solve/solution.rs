//! The answer for a game's opening, as scripts are given it.

use super::line_tables::GRUNDY_LIMIT;
use super::{Examined, Planner, Rest};
use crate::error::{Result, system_fault};
use crate::game::{Counting, Game, Move, MoveName, Outcome, Value};
use crate::method::Method;
use crate::work::Job;
use serde::Serialize;

/// How many winning moves are listed.
pub const MOVES_LISTED: usize = 1_000;

/// The answer for a game's opening position. It serialises as `nimscope solve --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The canonical game line.
    pub game: String,
    /// For the first player.
    pub outcome: Outcome,
    /// Whether the first player can force a win.
    pub can_win: bool,
    /// By heap and then by amount; at most 1,000.
    pub winning_moves: Vec<WinningMove>,
    /// Whether there are more winning moves than are listed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub more_moves: bool,
    /// Absent for misère play, for Can I Win, and past the limit for Grundy values.
    pub grundy: Option<u64>,
    /// The method that was used, never [`Method::Auto`].
    pub method: Method,
}

/// A move that leaves the opponent a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WinningMove {
    /// Counted from 1; only in a game of several heaps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heap: Option<usize>,
    /// What is taken, picked, subtracted or added.
    pub amount: u64,
    /// What remains of the heap, of n, or of the way to the total.
    pub leaves: u64,
    /// The new sum; only in Count Up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<u64>,
}

impl WinningMove {
    fn of(game: &Game, via: &Move) -> Self {
        Self {
            heap: game.offers.parts.as_ref().map(|_| via.name.part + 1),
            amount: via.name.number,
            leaves: game.words().leaves(via),
            to: (game.counting() != Counting::Down).then(|| via.to.first()),
        }
    }

    pub(crate) fn name(self) -> MoveName {
        MoveName { part: self.heap.map_or(0, |heap| heap - 1), number: self.amount }
    }
}

/// A position's outcome and winning moves, as they are published.
pub(super) struct Published {
    pub outcome: Outcome,
    pub winning_moves: Vec<WinningMove>,
    pub more_moves: bool,
}

impl Published {
    /// `examined` must have been asked for one move more than is listed. `size` is that of the game
    /// that starts there.
    pub fn of(game: &Game, size: u64, examined: Examined) -> Result<Self> {
        let value = Value::from(game.convention_at(size)).or_else(|| examined.value);
        let (Ok(outcome), Rest::None | Rest::NotTried) = (value.outcome(), examined.rest) else {
            return Err(system_fault!("{game} was solved only in part, through a fault in Nimscope."));
        };
        Ok(Self {
            outcome,
            winning_moves: examined.wins.iter().take(MOVES_LISTED).map(|via| WinningMove::of(game, via)).collect(),
            more_moves: examined.wins.len() > MOVES_LISTED,
        })
    }
}

pub async fn solution(planner: &Planner, method: Method, job: &Job) -> Result<Solution> {
    let game = &planner.game;
    let method = planner.solve(method, job).await?;
    let examined = planner.known().look(&game.start, MOVES_LISTED + 1, job).await?;
    let Published { outcome, winning_moves, more_moves } = Published::of(game, game.spec.size(), examined)?;
    let grundy = if game.offers.has_grundy { grundy_of_start(planner, job).await? } else { None };
    Ok(Solution {
        game: game.to_string(),
        outcome,
        can_win: outcome == Outcome::Win,
        winning_moves,
        more_moves,
        grundy,
        method,
    })
}

/// The same whichever method found the outcome.
async fn grundy_of_start(planner: &Planner, job: &Job) -> Result<Option<u64>> {
    let game = &planner.game;
    let is_known = planner.known().grundy_of(&game.start).is_some();
    match game.line() {
        _ if is_known => {}
        Some(line) => {
            let has_formula = line.theorem.as_ref().is_some_and(|theorem| theorem.grundy.is_some());
            if has_formula || line.window.is_some() || game.spec.size() <= GRUNDY_LIMIT {
                planner.add_grundy_values(job).await?;
            }
        }
        None => match planner.solve(Method::Auto, job).await {
            Err(fault) if !fault.is_refusal() => return Err(fault),
            _ => {}
        },
    }
    Ok(planner.known().grundy_of(&game.start))
}
