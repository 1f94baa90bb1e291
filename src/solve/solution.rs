//! The answer for a game's opening, as scripts are given it.

use super::line_tables::GRUNDY_LIMIT;
use super::{Examined, Planner, Rest};
use crate::error::{Result, system_fault};
use crate::game::{Counting, Game, Move, MoveName, Outcome, Value, Values};
use crate::method::Method;
use crate::store::{Datum, Group};
use crate::work::Job;
use serde::Serialize;
use serde::ser::SerializeStruct;

/// How many winning moves are listed.
pub const MOVES_LISTED: usize = 1_000;

/// The answer for a game's opening position. It serialises as `nimscope solve --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The canonical game line.
    pub game: String,
    /// For the first player.
    pub outcome: Outcome,
    /// Whether the first player can force a win.
    pub can_win: bool,
    /// By heap and then by amount; at most 1,000. A rule file's moves have no amounts, so for one this is empty:
    /// see [`Solution::winning_positions`].
    pub winning_moves: Vec<WinningMove>,
    /// Whether there are more winning moves than are listed.
    pub more_moves: bool,
    /// Absent for misère play, for Can I Win, and past the limit for Grundy values.
    pub grundy: Option<u64>,
    /// The method that was used, never [`Method::Auto`].
    pub method: Method,
    /// In a rule file's game that is no draw, and not for points: both players' moves, when the winner hurries and the loser delays.
    pub moves_to_end: Option<u64>,
    /// In a game for points: the first player's lead.
    pub score: Option<i64>,
    /// There too: both players' points, the first player's first, when each always takes the first best move.
    pub totals: Option<[i64; 2]>,
    pub(crate) of_rule: Option<RuleMoves>,
}

/// A rule file's moves, at most 1,000 of each kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleMoves {
    pub winning: Vec<Move>,
    /// Those that reach the score, and in a game that is not for points, end it when best play does.
    pub best: Vec<Move>,
    pub has_more_best: bool,
    /// Whether a move is told as the parts that replace one part.
    splits: bool,
}

impl Solution {
    /// In a rule file's game: the positions that the winning moves lead to, each as JSON, in the rule's order.
    /// Where it splits, each is the list of the parts that the move leaves.
    pub fn winning_positions(&self) -> Vec<String> {
        self.of_rule.iter().flat_map(|moves| &moves.winning).map(|via| RuleMove::of(via, self).to.to_json()).collect()
    }
}

#[derive(Serialize)]
struct RuleMove {
    #[serde(skip_serializing_if = "Option::is_none")]
    heap: Option<usize>,
    to: Datum,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<i64>,
}

impl RuleMove {
    fn of(via: &Move, solution: &Solution) -> Self {
        if solution.of_rule.as_ref().is_some_and(|moves| moves.splits) {
            let pieces = via.pieces().iter().map(|piece| Datum::of(&piece.0)).collect();
            return Self { heap: Some(via.name.part + 1), to: Datum::Group(Group::List, pieces), points: None };
        }
        Self { heap: None, to: Datum::of(&via.to.0), points: solution.score.map(|_| via.gain) }
    }
}

impl Serialize for Solution {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let written = |moves: &[Move]| -> Vec<RuleMove> { moves.iter().map(|via| RuleMove::of(via, self)).collect() };
        let of_points = self.of_rule.as_ref().filter(|_| self.score.is_some());
        let optional = usize::from(self.more_moves)
            + self.of_rule.as_ref().map_or(0, |_| 2)
            + of_points.map_or(0, |moves| 2 + usize::from(moves.has_more_best));
        let mut fields = serializer.serialize_struct("Solution", 6 + optional)?;
        fields.serialize_field("game", &self.game)?;
        fields.serialize_field("outcome", &self.outcome)?;
        fields.serialize_field("can_win", &self.can_win)?;
        match &self.of_rule {
            Some(moves) => fields.serialize_field("winning_moves", &written(&moves.winning))?,
            None => fields.serialize_field("winning_moves", &self.winning_moves)?,
        }
        if self.more_moves {
            fields.serialize_field("more_moves", &true)?;
        }
        fields.serialize_field("grundy", &self.grundy)?;
        fields.serialize_field("method", &self.method)?;
        if self.of_rule.is_some() {
            fields.serialize_field("moves_to_end", &self.moves_to_end)?;
            fields.serialize_field("score", &self.score)?;
        }
        if let Some(moves) = of_points {
            fields.serialize_field("totals", &self.totals)?;
            fields.serialize_field("best_moves", &written(&moves.best))?;
            if moves.has_more_best {
                fields.serialize_field("more_best_moves", &true)?;
            }
        }
        fields.end()
    }
}

/// A move that leaves the opponent a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WinningMove {
    /// Counted from 1; only in a game of several heaps, and in Split.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heap: Option<usize>,
    /// What is taken, picked, subtracted or added.
    pub amount: u64,
    /// What remains of the heap, of n, or of the way to the total.
    pub leaves: u64,
    /// The new sum; only in Count Up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<u64>,
    /// Only in Split.
    #[serde(skip_serializing_if = "Option::is_none", rename = "to")]
    pieces: Option<Pieces>,
}

/// Ascending, where 0 is no heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pieces([u64; 2]);

impl Serialize for Pieces {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().filter(|&&heap| heap > 0))
    }
}

impl WinningMove {
    /// In Split: the heaps that it leaves in place of the one that it is made in, ascending. Otherwise none.
    pub fn heaps_left(&self) -> Vec<u64> {
        self.pieces.iter().flat_map(|pieces| pieces.0).filter(|&heap| heap > 0).collect()
    }

    /// As a table writes it.
    pub(crate) fn written(&self) -> impl std::fmt::Display {
        std::fmt::from_fn(|formatter| match self.pieces {
            None => write!(formatter, "{}", self.amount),
            Some(Pieces([0, only])) => write!(formatter, "{only}"),
            Some(Pieces([smaller, larger])) => write!(formatter, "{smaller}+{larger}"),
        })
    }

    fn of(game: &Game, via: &Move) -> Self {
        Self {
            heap: (game.offers.parts.is_some() || game.splits()).then_some(via.name.part + 1),
            pieces: game.offers.octal.as_ref().map(|_| {
                let second = game.words().leaves(via) - via.name.piece;
                Pieces([via.name.piece.min(second), via.name.piece.max(second)])
            }),
            amount: via.name.number,
            leaves: game.words().leaves(via),
            to: (game.counting() != Counting::Down).then(|| via.to.first()),
        }
    }

    pub(crate) fn name(self) -> MoveName {
        let piece = self.pieces.map_or(0, |Pieces([smaller, larger])| if smaller == 0 { larger } else { smaller });
        MoveName { part: self.heap.map_or(0, |heap| heap - 1), number: self.amount, piece }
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
            // A rule file's moves have no amounts.
            winning_moves: examined
                .wins
                .iter()
                .take(MOVES_LISTED)
                .filter(|_| game.script().is_none())
                .map(|via| WinningMove::of(game, via))
                .collect(),
            more_moves: examined.wins.len() > MOVES_LISTED,
        })
    }
}

pub async fn solution(planner: &Planner, method: Method, job: &Job) -> Result<Solution> {
    let game = &planner.game;
    let method = planner.solve(method, job).await?;
    let examined = planner.known().look(&game.start, MOVES_LISTED + 1, job).await?;
    let known = planner.known();
    let of_rule = game.script().map(|_| {
        let mut best = known.best_moves(&examined.turn).unwrap_or_default();
        let has_more_best = best.len() > MOVES_LISTED;
        best.truncate(MOVES_LISTED);
        RuleMoves {
            winning: examined.wins.iter().take(MOVES_LISTED).cloned().collect(),
            best,
            has_more_best,
            splits: game.splits(),
        }
    });
    let answer = known.answer(&game.start);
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
        moves_to_end: answer.and_then(|answer| answer.moves_to_end),
        score: answer.and_then(|answer| answer.lead),
        totals: known.shape().and_then(|shape| shape.totals),
        of_rule,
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
