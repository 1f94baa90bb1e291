//! The rows of a game's table, one for each point of its axis.

use super::endings::can_end_in;
use super::graph::{Graph, OfRules};
use super::line_tables::GRUNDY_LIMIT;
use super::solution::{MOVES_LISTED, listed, outcome_of};
use super::survey::{Filter, Survey};
use super::wins::MANY_MOVES;
use super::{Known, Planner};
use crate::error::{Result, bad_input, not_applicable};
use crate::game::{Answer, Game, Line, Outcome, Position, Range, Series, Values, WinningMove, next_with};
use crate::work::Job;
use std::sync::Arc;

/// One position of a table: a heap's size, n, a total, a running sum, or a rule file's first main integer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The position.
    pub n: u64,
    /// For the player who starts there.
    pub outcome: Outcome,
    /// As in [`Solution`](crate::Solution).
    pub grundy: Option<u64>,
    /// As in [`Solution`](crate::Solution); at most 1,000.
    pub winning_moves: Vec<WinningMove>,
    /// Whether there are more winning moves than are listed.
    pub more_moves: bool,
    /// As in [`Solution`](crate::Solution).
    pub moves_to_end: Option<u64>,
    /// As in [`Solution`](crate::Solution).
    pub score: Option<i64>,
}

impl Row {
    /// The next of a survey along one parameter that is never negative.
    pub(crate) async fn next_of(survey: &mut Survey, job: &Job) -> Result<Option<Self>> {
        let Some(Answer { outcome, grundy, moves_to_end, lead }) = survey.next(job).await? else { return Ok(None) };
        let (winning_moves, more_moves) = survey.winning_moves(job).await?;
        let n = survey.values()[0] as u64;
        Ok(Some(Self { n, outcome, grundy, winning_moves, more_moves, moves_to_end, score: lead }))
    }
}

/// The games that are the rows of a rule file's table. Any other game has [`Rows`].
pub fn games_of_table(game: &Game, from: Option<u64>) -> Result<Option<Range>> {
    game.script().map(|_| Range::up_to_size(&game.spec, from)).transpose()
}

pub fn require_one_heap(game: &Game, command: &str) -> Result<()> {
    if game.parts_of(&game.start).len() > 1 {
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
    filter: Filter,
    /// For the moves to the end, if the filter asks for them.
    graph: Graph,
}

impl Rows {
    /// They start at `from`, or at the smallest.
    pub async fn new(planner: &Planner, from: Option<u64>, job: &Job) -> Result<Self> {
        Self::filtered(planner, from, Filter::default(), job).await
    }

    pub async fn filtered(planner: &Planner, from: Option<u64>, filter: Filter, job: &Job) -> Result<Self> {
        let mut rows = Self::without_grundy_values(planner, from, filter, job).await?;
        // A loss has the Grundy value 0, so the dear table of them is only for the search for their period.
        let is_needed =
            |line: &Line| filter.only != Some(Outcome::Loss) || line.window.is_some() || line.theorem.is_some();
        if planner.game.offers.has_grundy && planner.game.line().is_some_and(is_needed) {
            planner.add_grundy_values(job).await?;
            rows.along_line = Some(planner.known());
        }
        Ok(rows)
    }

    /// How many rows there would be.
    pub async fn count(planner: &Planner, from: Option<u64>, filter: Filter, job: &Job) -> Result<u128> {
        let mut rows = Self::without_grundy_values(planner, from, filter, job).await?;
        let mut count = 0;
        while let Some(n) = rows.next_kept(job).await? {
            count += 1;
            // Only the first row can be a convention's, so the others can be counted in the table.
            if let (Some(series), true, false) = (rows.series(), filter.is_of_outcomes(), rows.left.is_empty()) {
                let tally = series.tally(n + 1, *rows.left.end());
                return Ok(count + filter.only.map_or(tally.total(), |only| tally.of(only)));
            }
        }
        Ok(count)
    }

    async fn without_grundy_values(planner: &Planner, from: Option<u64>, filter: Filter, job: &Job) -> Result<Self> {
        let game = &planner.game;
        require_one_heap(game, "table")?;
        if game.spec.kind.size_key.is_empty() {
            return Err(not_applicable!("A table runs along the size of a game, and this one has none."));
        }
        let last = game.spec.size();
        let from = from.unwrap_or_default().max(game.spec.smallest_size());
        if from > last {
            return Err(bad_input!("The table would start at {from}, past the last position asked for, {last}."));
        }
        if let Some(sweep) = &game.offers.sweep {
            sweep.check_rows(from, last)?;
        }
        if game.offers.has_one_table {
            planner.solve_once(job).await?;
        }
        let along_line = game.offers.has_one_table.then(|| planner.known());
        Ok(Self { planner: planner.clone(), along_line, from, left: from..=last, filter, graph: Graph::default() })
    }

    /// Whether each row is a game of its own, which can take seconds.
    pub fn are_slow(&self) -> bool {
        self.along_line.is_none()
    }

    pub async fn next(&mut self, job: &Job) -> Option<Result<Row>> {
        match self.next_kept(job).await.transpose()? {
            Ok(n) => Some(self.row(n, job).await),
            Err(fault) => Some(Err(fault)),
        }
    }

    /// The outcomes by row, where the rows are the positions of one game.
    fn series(&self) -> Option<Series> {
        Some(self.planner.game.counting().numbered(Arc::new(self.along_line.as_ref()?.losses.clone()?)))
    }

    /// Skips the rows that the filter leaves out, without working out their moves.
    async fn next_kept(&mut self, job: &Job) -> Result<Option<u64>> {
        while let Some(mut n) = self.left.next() {
            if self.filter.only.is_none() && self.filter.is_of_outcomes() {
                return Ok(Some(n));
            }
            job.checkpoint("Writing the table", n - self.from, *self.left.end() - self.from).await?;
            if let Some((series, only)) = self.series().zip(self.filter.only)
                && n > self.from
            {
                let Some(found) = next_with(&*series, only, n, *self.left.end()) else { return Ok(None) };
                self.left = found..=*self.left.end();
                n = self.left.next().unwrap_or(found);
                if self.filter.is_of_outcomes() {
                    return Ok(Some(n));
                }
            }
            if self.is_kept(n, job).await? {
                return Ok(Some(n));
            }
        }
        Ok(None)
    }

    async fn is_kept(&mut self, n: u64, job: &Job) -> Result<bool> {
        let game = &self.planner.game;
        let position = Position::number(n);
        let outcome = match self.along_line.as_ref().and_then(|known| known.value(&position).outcome().ok()) {
            Some(outcome) if game.convention_at(game.counting().flip(n)).is_none() => outcome,
            _ => self.row(n, job).await?.outcome,
        };
        let mut answer = Answer::of(outcome);
        if self.filter.needs_moves_to_end(outcome) {
            answer.moves_to_end = if self.along_line.is_some() {
                OfRules::new(game).moves_to_end(&position, &mut self.graph, job).await?
            } else {
                let separate = game.at(n)?;
                OfRules::new(&separate).moves_to_end(&separate.start, &mut Graph::default(), job).await?
            };
        }
        match self.filter.can_end_in.filter(|_| self.filter.keeps(answer)) {
            None => Ok(self.filter.keeps(answer)),
            Some(moves) if self.along_line.is_some() => can_end_in(game, &position, moves, job).await,
            Some(moves) => {
                let separate = game.at(n)?;
                can_end_in(&separate, &separate.start, moves, job).await
            }
        }
    }

    async fn row(&self, n: u64, job: &Job) -> Result<Row> {
        let game = &self.planner.game;
        if n.is_multiple_of(256) || self.are_slow() {
            job.checkpoint("Writing the table", n - self.from, game.spec.size() - self.from).await?;
        }
        let Some(known) = &self.along_line else {
            let separate = self.planner.turned_to(&game.at(n)?);
            separate.solve_once(job).await?;
            return row_at(&separate.game, &separate.known(), &separate.game.start, n, job).await;
        };
        let position = Position::number(n);
        let mut row = row_at(game, known, &position, n, job).await?;
        if game.offers.has_grundy {
            let is_plain_loss = game.counting().flip(n) <= GRUNDY_LIMIT && row.outcome == Outcome::Loss;
            row.grundy = known.grundy_of(&position).or(is_plain_loss.then_some(0));
        }
        Ok(row)
    }
}

/// It has no Grundy value yet.
async fn row_at(game: &Game, known: &Known, position: &Position, n: u64, job: &Job) -> Result<Row> {
    let examined = known.look(position, MOVES_LISTED + 1, job).await?;
    let outcome = outcome_of(game, game.counting().flip(n), &examined)?;
    let (winning_moves, more_moves) = listed(game, &examined.wins);
    Ok(Row { n, outcome, grundy: None, winning_moves, more_moves, moves_to_end: None, score: None })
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
