//! The answer for a game's opening, as scripts are given it.

use super::line_tables::GRUNDY_LIMIT;
use super::pruning::Pruning;
use super::{Examined, Planner, Rest};
use crate::error::{Result, system_fault};
use crate::game::{Game, Move, Outcome, Value, Values, WinningMove};
use crate::method::Method;
use crate::work::Job;
use serde::Serialize;
use std::ops::Not;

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
    /// By heap and then by amount, or in a rule file's own order; at most 1,000.
    pub winning_moves: Vec<WinningMove>,
    /// Whether there are more winning moves than are listed.
    #[serde(skip_serializing_if = "Not::not")]
    pub more_moves: bool,
    /// Absent for misère play, for Can I Win, and past the limit for Grundy values.
    pub grundy: Option<u64>,
    /// The method that was used, never [`Method::Auto`].
    pub method: Method,
    /// In a rule file's game that is no draw, and not for points: both players' moves, when the winner hurries and the
    /// loser delays.
    #[serde(skip)]
    pub moves_to_end: Option<u64>,
    /// In a game for points: the first player's lead.
    #[serde(skip)]
    pub score: Option<i64>,
    #[serde(flatten)]
    of_rule: Option<RuleFields>,
    /// There too: both players' points, the first player's first, when each always takes the first best move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub totals: Option<[i64; 2]>,
    /// There too: the moves that reach the score; at most 1,000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_moves: Option<Vec<WinningMove>>,
    /// Whether there are more best moves than are listed.
    #[serde(skip_serializing_if = "Not::not")]
    pub more_best_moves: bool,
    /// In a tree: the root's minimax value, for MAX.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<i64>,
    /// There too: the paths of the children that alpha-beta never enters, in the order in which it cuts them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pruned: Option<Vec<Vec<usize>>>,
}

/// A rule file's JSON has these even where they are null, and a built-in game's has neither.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct RuleFields {
    moves_to_end: Option<u64>,
    score: Option<i64>,
}

/// As many of the moves as are listed, and whether there are more.
pub(super) fn listed(game: &Game, moves: &[Move]) -> (Vec<WinningMove>, bool) {
    (moves.iter().take(MOVES_LISTED).map(|via| game.words().published(via)).collect(), moves.len() > MOVES_LISTED)
}

/// That of the game of this size, whose start was examined.
pub(super) fn outcome_of(game: &Game, size: u64, examined: &Examined) -> Result<Outcome> {
    let value = Value::from(game.convention_at(size)).or_else(|| examined.value.clone());
    match (value.outcome(), examined.rest) {
        (Ok(outcome), Rest::None | Rest::NotTried) => Ok(outcome),
        _ => Err(system_fault!("{game} was solved only in part, through a fault in Nimscope.")),
    }
}

pub async fn solution(planner: &Planner, method: Method, job: &Job) -> Result<Solution> {
    let game = &planner.game;
    let method = planner.solve(method, job).await?;
    let known = planner.known();
    let examined = known.look(&game.start, MOVES_LISTED + 1, job).await?;
    let outcome = outcome_of(game, game.spec.size(), &examined)?;
    let (winning_moves, more_moves) = listed(game, &examined.wins);
    let answer = known.answer(&game.start);
    let moves_to_end = answer.and_then(|answer| answer.moves_to_end);
    let score = answer.and_then(|answer| answer.lead);
    let best = score.map(|_| listed(game, &known.best_moves(&examined.turn).unwrap_or_default()));
    let (best_moves, more_best_moves) = best.unzip();
    let (tree, pruning) = (game.offers.tree.as_ref(), Pruning::of(game, job).await?);
    Ok(Solution {
        game: game.to_string(),
        outcome,
        can_win: outcome == Outcome::Win,
        winning_moves,
        more_moves,
        grundy: if game.offers.has_grundy { grundy_of_start(planner, job).await? } else { None },
        method,
        moves_to_end,
        score,
        of_rule: answer.map(|_| RuleFields { moves_to_end, score }),
        totals: known.shape().and_then(|shape| shape.totals),
        best_moves,
        more_best_moves: more_best_moves.unwrap_or_default(),
        value: tree.zip(score).map(|(tree, lead)| tree.turned(&game.start, lead).0),
        pruned: tree
            .zip(pruning)
            .map(|(tree, pruning)| pruning.pruned.iter().map(|node| tree.path(node.first() as usize)).collect()),
    })
}

/// The same whichever method found the outcome.
async fn grundy_of_start(planner: &Planner, job: &Job) -> Result<Option<u64>> {
    let game = &planner.game;
    let is_known = planner.known().grundy_of(&game.start).is_some() || planner.known().answer(&game.start).is_some();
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
