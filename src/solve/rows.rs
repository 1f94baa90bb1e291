//! The rows of a game's table, one for each point of its axis.

use super::solution::{MOVES_LISTED, Published, WinningMove};
use super::wins::MANY_MOVES;
use super::{Known, Planner};
use crate::error::{Result, bad_input, not_applicable};
use crate::game::{Game, Outcome};
use crate::work::Job;

/// One position of a table: a heap's size, n, a total, or a running sum.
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
    if game.offers.parts.is_some() {
        return Err(not_applicable!("A {command} is made for one heap only. Give one heap, or use solve for several."));
    }
    Ok(())
}

/// The rows up to the game's size. They are made as they are read.
pub struct Rows {
    planner: Planner,
    /// Where the rows are the positions of one game.
    along_line: Option<Known>,
    from: u64,
    left: std::ops::RangeInclusive<u64>,
}

impl Rows {
    /// They start at `from`, or at the smallest.
    pub async fn new(planner: &Planner, from: Option<u64>, job: &Job) -> Result<Self> {
        let game = &planner.game;
        require_one_heap(game, "table")?;
        let last = game.spec.size();
        let from = from.unwrap_or_default().max(game.spec.smallest_size());
        if from > last {
            return Err(bad_input!("The table would start at {from}, past the last position asked for, {last}."));
        }
        if let Some(sweep) = &game.offers.sweep {
            sweep.check_rows(from, last)?;
        }
        if game.line().is_some() {
            planner.solve_once(job).await?;
            if game.offers.has_grundy {
                planner.add_grundy_values(job).await?;
            }
        }
        Ok(Self { planner: planner.clone(), along_line: game.line().map(|_| planner.known()), from, left: from..=last })
    }

    /// Whether each row is a game of its own, which can take seconds.
    pub fn are_slow(&self) -> bool {
        self.along_line.is_none()
    }

    pub async fn next(&mut self, job: &Job) -> Option<Result<Row>> {
        let n = self.left.next()?;
        Some(self.row(n, job).await)
    }

    async fn row(&self, n: u64, job: &Job) -> Result<Row> {
        let game = &self.planner.game;
        if n.is_multiple_of(256) {
            job.checkpoint("Writing the table", n - self.from, game.spec.size() - self.from).await?;
        }
        let (published, grundy) = if let Some((known, line)) = self.along_line.as_ref().zip(game.line()) {
            let rank = line.counting.flip(n);
            let position = line.position_at(rank);
            let examined = known.look(&position, MOVES_LISTED + 1, job).await?;
            (Published::of(game, rank, examined)?, known.grundy_of(&position).filter(|_| game.offers.has_grundy))
        } else {
            let separate = self.planner.turned_to(&game.at(n)?);
            separate.solve_once(job).await?;
            let examined = separate.known().look(&separate.game.start, MOVES_LISTED + 1, job).await?;
            (Published::of(&separate.game, n, examined)?, None)
        };
        let Published { outcome, winning_moves, more_moves } = published;
        Ok(Row { n, outcome, grundy, winning_moves, more_moves })
    }
}

/// About how many moves are tried to name the winning ones in every row.
pub async fn moves_tried(game: &Game, job: &Job) -> Result<u64> {
    let middle = game.spec.size() / 2;
    let typical = game.at(middle.max(game.spec.smallest_size()))?;
    let moves = typical.turn(&typical.start, job).await?.move_count();
    // Where a theorem leaves few losses, they are looked up in place of the moves.
    let has_theorem = game.line().is_some_and(|line| line.theorem.is_some());
    let tried = if has_theorem { moves.min(MANY_MOVES) } else { moves };
    Ok(tried.saturating_mul(middle).saturating_mul(2))
}
