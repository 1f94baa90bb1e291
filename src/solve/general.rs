//! The solvers that a game gets from its capabilities.

use super::graph::OfRules;
use super::line_tables::{self, GRUNDY_LIMIT, LineTables, PERIOD_BUDGET, QUICK_BUDGET};
use super::search::{self, Search};
use super::{Losses, table};
use crate::error::{Fault, Result, not_applicable, past_limit};
use crate::game::{Findings, Game, Line, Question, Solver};
use crate::method::Method;
use crate::text::prose::grouped;
use crate::work::{Job, Work};
use std::sync::Arc;

/// One solver for each method that the game has none of its own for.
pub fn solvers(game: &Game, tables: &Arc<LineTables>) -> Vec<Arc<dyn Solver>> {
    let on_line = |game: &Game| Some(OnLine { line: game.line()?.clone(), game: game.clone(), tables: tables.clone() });
    let mut solvers: Vec<Arc<dyn Solver>> = Vec::new();
    if let Some(whole) = on_line(game) {
        solvers.push(Arc::new(LineFormula(whole.clone())));
        solvers.push(Arc::new(LineTable(whole)));
    } else if let Some(largest) = game.offers.parts.as_ref().and_then(|parts| on_line(&parts.largest)) {
        solvers.push(Arc::new(PartsFormula(largest.clone())));
        solvers.push(Arc::new(PartsTable(largest)));
    } else if game.offers.cells.is_some() {
        solvers.push(Arc::new(PlainTable(game.clone())));
    }
    solvers.push(if game.offers.is_listed {
        Arc::new(WholeGraph(game.clone()))
    } else {
        Arc::new(PlainSearch(game.clone()))
    });
    solvers.retain(|general| game.offers.solvers.iter().all(|own| own.method() != general.method()));
    solvers
}

#[derive(Clone)]
struct OnLine {
    game: Game,
    line: Line,
    tables: Arc<LineTables>,
}

impl OnLine {
    fn size(&self) -> u64 {
        self.game.spec.size()
    }

    /// Unless it is insisted on, a period is looked for no further than the table would go.
    fn period_budget(&self, question: &Question<'_>) -> u64 {
        if question.insists { PERIOD_BUDGET } else { self.size().clamp(QUICK_BUDGET, PERIOD_BUDGET) }
    }
}

fn no_formula(subject: &str) -> Fault {
    not_applicable!("Nimscope has no formula for these {subject}.").instead(Method::Table)
}

fn no_period(subject: &str) -> Fault {
    let budget = grouped(PERIOD_BUDGET);
    past_limit!("The {subject} do not repeat within the limit of the search for a period, at most {budget} positions.")
        .instead(Method::Table)
}

/// A theorem, or a proved period.
struct LineFormula(OnLine);

impl Solver for LineFormula {
    fn method(&self) -> Method {
        Method::Formula
    }

    /// The table that a period is looked for in is kept, so trying costs next to nothing.
    fn estimate(&self, _: &Question<'_>) -> Result<u64> {
        let line = &self.0.line;
        (line.theorem.is_some() || line.window.is_some()).then_some(0).ok_or_else(|| no_formula("rules"))
    }

    fn run<'a>(&'a self, question: &'a Question<'a>, job: &'a Job) -> Work<'a, Findings> {
        let OnLine { game, line, tables } = &self.0;
        Box::pin(async move {
            match (&line.theorem, line.window) {
                (Some(_), _) | (_, None) => tables.trust_theorem(),
                (None, Some(window)) => {
                    if let Losses::Table(_) =
                        tables.find_period(game, window, self.0.period_budget(question), job).await?
                    {
                        return Err(no_period("outcomes"));
                    }
                }
            }
            Ok(Findings::InPlace)
        })
    }
}

struct LineTable(OnLine);

impl Solver for LineTable {
    fn method(&self) -> Method {
        Method::Table
    }

    fn estimate(&self, _: &Question<'_>) -> Result<u64> {
        line_tables::check(&self.0.line, self.0.size()).map(|()| self.0.size() + 1)
    }

    fn run<'a>(&'a self, _: &'a Question<'a>, job: &'a Job) -> Work<'a, Findings> {
        let OnLine { game, tables, .. } = &self.0;
        Box::pin(async move { tables.fill_losses(game, self.0.size(), job).await.map(|_| Findings::InPlace) })
    }
}

/// The XOR of the parts' Grundy values, which come from a theorem or a proved period.
struct PartsFormula(OnLine);

impl Solver for PartsFormula {
    fn method(&self) -> Method {
        Method::Formula
    }

    fn estimate(&self, _: &Question<'_>) -> Result<u64> {
        let line = &self.0.line;
        let has_theorem = line.theorem.as_ref().is_some_and(|theorem| theorem.grundy.is_some());
        (has_theorem || line.window.is_some()).then_some(0).ok_or_else(|| no_formula("Grundy values"))
    }

    fn run<'a>(&'a self, question: &'a Question<'a>, job: &'a Job) -> Work<'a, Findings> {
        let OnLine { game, tables, .. } = &self.0;
        let last = if question.insists { 0 } else { self.0.size() };
        Box::pin(async move {
            let grundy = tables.find_grundy(game, last, self.0.period_budget(question), job).await?;
            grundy.is_formula().then_some(Findings::InPlace).ok_or_else(|| no_period("Grundy values"))
        })
    }
}

/// The same, with the Grundy values from a table.
struct PartsTable(OnLine);

impl Solver for PartsTable {
    fn method(&self) -> Method {
        Method::Table
    }

    fn estimate(&self, question: &Question<'_>) -> Result<u64> {
        let size = self.0.size();
        // The search for a period may have left a longer table than would be made on purpose.
        let is_filled = !question.insists && self.0.tables.grundy(&self.0.line).at(size).is_some();
        if size > GRUNDY_LIMIT && !is_filled {
            return Err(past_limit!(
                "A heap of {} is past the limit of {} for Grundy values that have no formula. \
                 Use smaller heaps, or amounts whose Grundy values repeat.",
                grouped(size),
                grouped(GRUNDY_LIMIT)
            ));
        }
        Ok(size.saturating_add(1))
    }

    fn run<'a>(&'a self, _: &'a Question<'a>, job: &'a Job) -> Work<'a, Findings> {
        let OnLine { game, tables, .. } = &self.0;
        Box::pin(async move { tables.fill_grundy(game, self.0.size(), job).await.map(|_| Findings::InPlace) })
    }
}

struct PlainTable(Game);

impl Solver for PlainTable {
    fn method(&self) -> Method {
        Method::Table
    }

    fn estimate(&self, question: &Question<'_>) -> Result<u64> {
        let last_cell = self.0.cell_of(question.position).unwrap_or(u64::MAX);
        table::check_plain(last_cell).map(|()| last_cell)
    }

    fn run<'a>(&'a self, question: &'a Question<'a>, job: &'a Job) -> Work<'a, Findings> {
        Box::pin(
            async move { Ok(Findings::Table(Arc::new(table::Filled::up_to(&self.0, question.position, job).await?))) },
        )
    }
}

/// A search that cycles do no harm, and that keeps every position.
struct WholeGraph(Game);

impl Solver for WholeGraph {
    fn method(&self) -> Method {
        Method::Memo
    }

    fn estimate(&self, _: &Question<'_>) -> Result<u64> {
        Ok(u64::MAX)
    }

    fn run<'a>(&'a self, _: &'a Question<'a>, job: &'a Job) -> Work<'a, Findings> {
        Box::pin(async move { Ok(Findings::Table(Arc::new(OfRules::new(&self.0).solve_all(job).await?))) })
    }
}

struct PlainSearch(Game);

impl PlainSearch {
    /// Whether the game counts down from its size, by itself or in each part.
    fn counts_down(&self) -> bool {
        self.0.line().is_some() || self.0.offers.parts.is_some()
    }

    /// Refuses a search whose very first descent, by the first move each time, is too long.
    async fn check_descent(&self, job: &Job) -> Result<()> {
        let game = &self.0;
        let turn = game.turn(&game.start, job).await?;
        let Some(first) = turn.each_move().next() else { return Ok(()) };
        let stride = game.start.0[first.name.part].abs_diff(first.to.0[first.name.part]);
        let positions = game.spec.size() / stride.max(1);
        if positions > search::POSITION_LIMIT || positions.saturating_mul(turn.move_count()) / 10 > search::MOVE_LIMIT {
            let message = past_limit!(
                "The memoised search is limited to {} positions and {} moves, and this game needs more.",
                grouped(search::POSITION_LIMIT),
                grouped(search::MOVE_LIMIT)
            );
            return Err(message.instead(Method::Auto));
        }
        Ok(())
    }
}

impl Solver for PlainSearch {
    fn method(&self) -> Method {
        Method::Memo
    }

    /// Its size cannot be known beforehand, so it comes last.
    fn estimate(&self, question: &Question<'_>) -> Result<u64> {
        if self.counts_down() && !question.insists {
            return Err(not_applicable!("The table reaches further than a search."));
        }
        Ok(u64::MAX)
    }

    fn run<'a>(&'a self, question: &'a Question<'a>, job: &'a Job) -> Work<'a, Findings> {
        Box::pin(async move {
            if self.counts_down() {
                self.check_descent(job).await?;
            }
            let mut search = Search::of(&self.0, search::Options::default(), job);
            search.known = (!question.insists).then_some(question.known);
            search.run_with_replies(question.position).await?;
            Ok(Findings::Memo(search.memo))
        })
    }
}
