//! Chooses the solver for every caller, and keeps what the solvers find.

use super::known::{Known, Notes};
use super::line_tables::{self, LineTables};
use super::search::POSITION_LIMIT;
use super::solution::MOVES_LISTED;
use super::{Examined, Rest, general};
use crate::error::{Cause, Fault, Result, not_applicable};
use crate::game::{Findings, Game, Position, Question, Value, Values};
use crate::method::Method;
use crate::work::Job;
use std::sync::{Arc, Mutex, PoisonError, RwLock, RwLockWriteGuard};

/// How far the Grundy values' period is looked for when they only go along with an outcome.
const GRUNDY_BUDGET_BESIDE: u64 = 1 << 23;

/// Its clones share what has been worked out.
#[derive(Clone)]
pub struct Planner {
    pub game: Game,
    pub tables: Arc<LineTables>,
    /// Only the latest is kept, since one can take gigabytes.
    table: Arc<Mutex<Option<Arc<dyn Values>>>>,
    notes: Arc<RwLock<Notes>>,
    /// Held while a solver runs: its findings may be what the next asker wants.
    solving: Arc<async_lock::Mutex<()>>,
}

impl Planner {
    pub fn new(game: &Game) -> Self {
        Self::with_tables(game, Arc::default())
    }

    pub fn for_drawing(game: &Game) -> Self {
        Self::with_tables(game, Arc::new(LineTables::for_drawing()))
    }

    fn with_tables(game: &Game, tables: Arc<LineTables>) -> Self {
        Self { game: game.clone(), tables, table: Arc::default(), notes: Arc::default(), solving: Arc::default() }
    }

    /// A planner for another game. If only the size differs, it goes on from these tables.
    pub fn turned_to(&self, game: &Game) -> Self {
        match game {
            same if *same == self.game => self.clone(),
            resized if resized.spec.has_rules_of(&self.game.spec) => Self::with_tables(game, self.tables.clone()),
            _ => Self::for_drawing(game),
        }
    }

    /// Lets what was refused be tried again: there may be more memory now.
    pub fn forget_refusals(&self) {
        self.notes().given_up.clear();
    }

    pub fn known(&self) -> Known {
        let game = &self.game;
        let line = game.line().or_else(|| game.offers.parts.as_ref()?.largest.line());
        Known {
            game: game.clone(),
            losses: game.line().and_then(|line| self.tables.losses(line)),
            grundy: line.map(|line| self.tables.grundy(line)),
            heaps: game.offers.heaps.as_ref().map(|_| self.tables.heaps.known()),
            table: self.table.lock().unwrap_or_else(PoisonError::into_inner).clone(),
            notes: self.notes.clone(),
        }
    }

    /// Solves the opening with all its moves, and returns the method that did.
    pub async fn solve(&self, method: Method, job: &Job) -> Result<Method> {
        let _solving = self.solving.lock().await;
        self.plan(&self.game.start, method, method != Method::Auto, job).await
    }

    /// Solves the opening by any method, unless that is done already.
    pub async fn solve_once(&self, job: &Job) -> Result<()> {
        self.work_out(&self.game.start, job).await
    }

    /// Whether a formula settles the opening for no more work than `auto` would spend on one.
    pub async fn has_formula(&self, job: &Job) -> Result<bool> {
        let _solving = self.solving.lock().await;
        match self.plan(&self.game.start, Method::Formula, false, job).await {
            Err(fault) if fault.is_refusal() => Ok(false),
            solved => solved.map(|_| true),
        }
    }

    /// Gives every position its value, where the opening was solved without that.
    pub async fn complete(&self, job: &Job) -> Result<()> {
        let _solving = self.solving.lock().await;
        if self.known().is_complete() {
            return Ok(());
        }
        self.plan(&self.game.start, Method::Table, true, job).await.map(drop)
    }

    /// In a game on a line: gives every rank up to `last` its value.
    pub async fn cover(&self, last: u64, job: &Job) -> Result<()> {
        let resized = self.game.at(last.max(self.game.spec.smallest_size()))?;
        Self::with_tables(&resized, self.tables.clone()).solve(Method::Auto, job).await.map(drop)
    }

    /// In a game on a line: Grundy values to go with its outcomes, at about their cost.
    pub async fn add_grundy_values(&self, job: &Job) -> Result<()> {
        let size = self.game.spec.size();
        self.tables.find_grundy(&self.game, size, size.min(GRUNDY_BUDGET_BESIDE), job).await.map(drop)
    }

    /// Works a position out, with its first `most` winning moves. What no method reaches stays unknown.
    pub async fn examine(&self, position: &Position, most: usize, job: &Job) -> Result<Examined> {
        let examined = self.known().look(position, most, job).await?;
        if examined.rest != Rest::Unknown {
            return Ok(examined);
        }
        match self.work_out(position, job).await {
            Err(fault) if !fault.is_refusal() => Err(fault),
            _ => self.known().look(position, most, job).await,
        }
    }

    async fn work_out(&self, position: &Position, job: &Job) -> Result<()> {
        let _solving = self.solving.lock().await;
        if let Some(refusal) = self.notes().given_up.get(position) {
            return Err(Fault::clone(refusal));
        }
        // Whoever held the lock may have done it.
        let known = self.known();
        if known.value(position).is_known() && known.look(position, MOVES_LISTED + 1, job).await?.rest != Rest::Unknown
        {
            return Ok(());
        }
        let worked = match self.game.line() {
            Some(line) if *position != self.game.start => {
                // A little more than is asked for, since the next question is likely to be near.
                let rank = line.rank_of(position);
                let ahead = rank.saturating_add(rank / 8);
                self.cover(if line_tables::check(line, ahead).is_ok() { ahead } else { rank }, job).await
            }
            _ => self.plan(position, Method::Auto, false, job).await.map(drop),
        };
        match &worked {
            Err(fault) if fault.is_refusal() => {
                drop(self.notes().given_up.insert(position.clone(), Arc::new(fault.clone())))
            }
            Ok(()) if self.game.line().is_none() && *position != self.game.start => {
                self.note_around(position, job).await?
            }
            _ => {}
        }
        worked
    }

    /// Tries the solvers that apply, the cheapest first, until one has the answer.
    async fn plan(&self, position: &Position, method: Method, insists: bool, job: &Job) -> Result<Method> {
        let mut untried = self.game.offers.solvers.clone();
        untried.extend(general::solvers(&self.game, &self.tables));
        untried.retain(|solver| method == Method::Auto || solver.method() == method);
        let mut refusals = Vec::new();
        loop {
            let known = self.known();
            let is_start = *position == self.game.start;
            let question = Question { position, is_start, insists, known: &known, heaps: &self.tables.heaps };
            let estimates: Vec<Result<u64>> = untried.iter().map(|solver| solver.estimate(&question)).collect();
            let applying = estimates.iter().enumerate().filter_map(|(index, cost)| Some((*cost.as_ref().ok()?, index)));
            let Some((_, cheapest)) = applying.min() else {
                refusals.extend(estimates.into_iter().filter_map(Result::err));
                return Err(joined(refusals, method));
            };
            let solver = untried.remove(cheapest);
            match solver.run(&question, job).await.and_then(|findings| self.keep(findings)) {
                Ok(()) => return Ok(solver.method()),
                Err(fault) if fault.is_refusal() => refusals.push(fault),
                Err(fault) => return Err(fault),
            }
        }
    }

    fn notes(&self) -> RwLockWriteGuard<'_, Notes> {
        self.notes.write().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep(&self, findings: Findings) -> Result<()> {
        let (memo, ending) = match findings {
            Findings::InPlace => return Ok(()),
            Findings::Table(table) => {
                let _replaced = self.table.lock().unwrap_or_else(PoisonError::into_inner).replace(table);
                return Ok(());
            }
            Findings::Memo(memo) => (memo, Ok(())),
            Findings::Partial(memo, fault) => (memo, Err(fault)),
        };
        let kept = &mut self.notes().memo;
        // A full memo gives way to the new one, rather than grow without end.
        if kept.is_empty() || (kept.len() + memo.len()) as u64 > 2 * POSITION_LIMIT {
            *kept = memo;
        } else {
            kept.extend(memo);
        }
        ending
    }

    /// Notes the values of a position and its replies, which then outlast the table that gave them.
    async fn note_around(&self, position: &Position, job: &Job) -> Result<()> {
        let known = self.known();
        let turn = self.game.turn(position, job).await?;
        let around = std::iter::once(position.clone()).chain(turn.each_move().take(1_000).map(|via| via.to));
        for position in around {
            if let Value::Known(score) = known.value(&position) {
                self.notes().memo.insert(position, score);
            }
        }
        Ok(())
    }
}

/// One refusal for all the solvers that were asked. Those that do not apply are left out if any did.
fn joined(mut refusals: Vec<Fault>, method: Method) -> Fault {
    if refusals.iter().any(|refusal| refusal.cause != Cause::NotApplicable) {
        refusals.retain(|refusal| refusal.cause != Cause::NotApplicable);
    }
    match (refusals.as_slice(), method) {
        ([], _) => not_applicable!("This game has no {}.", method.word()).instead(Method::Auto),
        ([first, ..], Method::Auto) => {
            let lacks_memory = refusals.iter().any(|refusal| refusal.cause == Cause::Memory);
            let messages: Vec<String> = refusals.iter().map(Fault::to_string).collect();
            Fault::new(if lacks_memory { Cause::Memory } else { first.cause }, messages.join(" ")).on_line(first.line)
        }

        ([first, ..], _) => first.clone(),
    }
}
