//! The rows of a game's table, one for each point of its axis.

use crate::error::{Result, bad_input, not_applicable};
use crate::game::{Amounts, Game, Outcome, Position, Shape, Values};
use crate::method::Method;
use crate::solve::planner::{self, WinningMove};
use crate::solve::sequence::MANY_MOVES;
use crate::solve::{Sequence, line};
use crate::work::Job;

/// One position of a table: a heap's size, n, or a total.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The position.
    pub n: u64,
    /// For the player who starts there.
    pub outcome: Outcome,
    /// As in [`Solution`](crate::Solution).
    pub grundy: Option<u64>,
    /// By amount; at most 1,000.
    pub winning_moves: Vec<WinningMove>,
    /// Whether there are more winning moves than are listed.
    pub more_moves: bool,
}

pub fn require_one_heap(game: &Game, command: &str) -> Result<()> {
    if game.rules.shape() == Shape::Heaps {
        return Err(not_applicable!("A {command} is made for one heap only. Give one heap, or use solve for several."));
    }
    Ok(())
}

/// The rows from `from`, or from the smallest, up to the game's start. They are made as they are read.
pub fn rows<'a>(game: &Game, from: Option<u64>, job: &'a Job) -> Result<impl Iterator<Item = Result<Row>> + use<'a>> {
    require_one_heap(game, "table")?;
    let (rules, last) = (&*game.rules, game.rules.axis().start);
    let from = from.unwrap_or_default().max(game.spec.smallest_size());
    if from > last {
        return Err(bad_input!("The table would start at {from}, past the last position asked for, {last}."));
    }
    let sequence = if rules.shape() == Shape::Line {
        Some(Sequence { losses: line::quickest(rules, last, job)?, grundy: line::grundy_beside(rules, last, job)? })
    } else {
        rules.check_table(from, last)?;
        None
    };
    let game = game.clone();
    Ok((from..=last).map(move |n| {
        if n % 256 == 0 {
            job.report("Writing the table", n - from, last - from)?;
        }
        let Some(sequence) = &sequence else {
            let separate = game.at(n)?;
            let solved = planner::values(&separate, Method::Auto, job)?;
            return Ok(row(&separate, &*solved.values, n, &separate.rules.start()));
        };
        Ok(row(&game, sequence, n, &Position::number(n)))
    }))
}

/// About how many moves are tried to name the winning ones in every row.
pub fn moves_tried(game: &Game) -> u64 {
    let middle = game.rules.axis().start / 2;
    let Ok(typical) = game.at(middle.max(game.spec.smallest_size())) else { return 0 };
    let moves = typical.rules.moves(&typical.rules.start());
    let tried = if let [Amounts::UpTo(max)] = moves.0[..] { max.min(MANY_MOVES) } else { moves.len() };
    tried.saturating_mul(middle).saturating_mul(2)
}

fn row(game: &Game, values: &dyn Values, n: u64, position: &Position) -> Row {
    let outcome =
        game.rules.opening_convention(n).or_else(|| values.outcome(position)).expect("the table reaches its last row");
    let (winning_moves, more_moves) = planner::listed_moves(game, values, position);
    Row { n, outcome, grundy: values.grundy(position), winning_moves, more_moves }
}
