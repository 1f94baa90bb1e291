//! Carries out a method on a game.

use crate::error::{Result, not_applicable, past_limit};
use crate::game::{Game, Move, Outcome, Position, Shape, Values};
use crate::method::Method;
use crate::solve::search::{self, Remembered, Search};
use crate::solve::{Losses, Sequence, line, table};
use crate::text::prose::grouped;
use crate::work::Job;
use serde::Serialize;
use std::sync::Arc;

/// How many winning moves are listed.
pub const MOVES_LISTED: usize = 1_000;

#[derive(Clone)]
pub struct Solved {
    pub values: Arc<dyn Values>,
    pub method: Method,
}

impl Solved {
    pub fn new(values: impl Values + 'static, method: Method) -> Self {
        Self { values: Arc::new(values), method }
    }
}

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
    /// What is taken, picked or subtracted.
    pub amount: u64,
    /// What remains of the heap, of n, or of the total.
    pub leaves: u64,
}

impl WinningMove {
    pub(crate) fn as_move(self) -> Move {
        Move { heap: self.heap.map_or(0, |heap| heap - 1), amount: self.amount }
    }
}

pub fn values(game: &Game, method: Method, job: &Job) -> Result<Solved> {
    let rules = &*game.rules;
    if let Some(solved) = rules.shortcut(method, job) {
        return solved;
    }
    let start = rules.axis().start;
    let losses = match (rules.shape(), method) {
        (_, Method::Memo) => return by_memo(game, job),
        (Shape::Line, Method::Auto) => line::quickest(rules, start, job)?,
        (Shape::Line, Method::Formula) => line::formula(rules, job)?,
        (Shape::Line, Method::Table) => Losses::Table(line::losses(rules, start, job)?),
        (_, Method::Formula) => {
            return Err(not_applicable!("Nimscope has no formula for this game.").instead(Method::Table));
        }
        (_, Method::Auto | Method::Table) => return by_plain_table(game, job),
    };
    let method = Method::formula_if(losses.is_formula());
    Ok(Solved::new(Sequence::from(losses), method))
}

pub fn by_plain_table(game: &Game, job: &Job) -> Result<Solved> {
    let last_cell = game.rules.cell_of(&game.rules.start()).unwrap_or(u64::MAX);
    table::check_plain(last_cell)?;
    let outcomes = table::fill(&*game.rules, last_cell, true, job, |_, _| true)?;
    Ok(Solved::new(table::Cells { rules: game.rules.clone(), outcomes }, Method::Table))
}

fn by_memo(game: &Game, job: &Job) -> Result<Solved> {
    let rules = &*game.rules;
    let start = rules.start();
    if rules.shape() != Shape::Sets {
        check_memo(game, &start)?;
    }
    let mut search = Search::new(rules, search::Options::default(), job);
    search.run_with_replies(&start)?;
    Ok(Solved::new(Remembered { rules: game.rules.clone(), memo: search.memo }, Method::Memo))
}

/// Refuses a search that counts down from a number, where even its first descent is too long.
fn check_memo(game: &Game, start: &Position) -> Result<()> {
    let moves = game.rules.moves(start);
    let size = start.0.iter().copied().max().unwrap_or_default();
    // It goes down by the smallest move first. What it visits besides is left to its budget.
    let positions = moves.iter().next().map_or(0, |smallest| size / smallest.amount);
    if positions > search::POSITION_LIMIT || positions.saturating_mul(moves.len()) / 10 > search::MOVE_LIMIT {
        return Err(past_limit!(
            "The memoised search is limited to {} positions and {} moves, and this game needs more.",
            grouped(search::POSITION_LIMIT),
            grouped(search::MOVE_LIMIT)
        )
        .instead(Method::Auto));
    }
    Ok(())
}

/// The outcome of the game's opening, conventions included.
pub fn opening(game: &Game, values: &dyn Values) -> Option<Outcome> {
    game.rules.opening_convention(game.rules.axis().start).or_else(|| values.outcome(&game.rules.start()))
}

/// The winning moves as they are published, and whether there are more.
pub fn listed_moves(game: &Game, values: &dyn Values, position: &Position) -> (Vec<WinningMove>, bool) {
    let rules = &*game.rules;
    let moves = values.winning_moves(rules, position, MOVES_LISTED + 1);
    let published = moves.iter().take(MOVES_LISTED).map(|&via| WinningMove {
        heap: (rules.shape() == Shape::Heaps).then_some(via.heap + 1),
        amount: via.amount,
        leaves: rules.play(position, via).0[via.heap],
    });
    (published.collect(), moves.len() > MOVES_LISTED)
}

pub fn solution(game: &Game, solved: &Solved, job: &Job) -> Result<Solution> {
    let outcome = opening(game, &*solved.values).expect("a solved game knows its start");
    let (winning_moves, more_moves) = listed_moves(game, &*solved.values, &game.rules.start());
    let grundy = if game.rules.has_grundy() { grundy_of_start(game, solved, job)? } else { None };
    Ok(Solution {
        game: game.to_string(),
        outcome,
        can_win: outcome == Outcome::Win,
        winning_moves,
        more_moves,
        grundy,
        method: solved.method,
    })
}

/// The same whichever method found the outcome.
fn grundy_of_start(game: &Game, solved: &Solved, job: &Job) -> Result<Option<u64>> {
    let (rules, start) = (&*game.rules, game.rules.start());
    if let Some(known) = solved.values.grundy(&start) {
        return Ok(Some(known));
    }
    if rules.shape() != Shape::Line {
        return match values(game, Method::Auto, job) {
            Err(fault) if fault.is_refusal() => Ok(None),
            other => Ok(other?.values.grundy(&start)),
        };
    }
    let out_of_reach = start.first() > line::GRUNDY_LIMIT && rules.window().is_none() && rules.theorem().is_none();
    if out_of_reach {
        return Ok(None);
    }
    Ok(line::grundy_beside(rules, start.first(), job)?.and_then(|grundy| grundy.at(start.first())))
}
