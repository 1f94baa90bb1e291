//! The tables of a game on a line. They only ever grow, and serve every size of the game.

use super::{Grundy, Losses, period, table};
use crate::error::Result;
use crate::game::{Cycle, Game, HeapTable, Line, Score};
use crate::store::{Bits, Packed};
use crate::work::Job;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// How many positions the search for a period examines.
pub const PERIOD_BUDGET: u64 = 1 << 27;
/// A search this short is cheaper than deciding whether to make it.
pub const QUICK_BUDGET: u64 = 1 << 14;
/// How far Grundy values go where they have no formula.
pub const GRUNDY_LIMIT: u64 = 1_000_000;
/// The least that a pattern is looked for in.
pub const LEAST_EXAMINED: u64 = 1_000;
/// How many moves the search for the Grundy values' period may read.
const MEX_BUDGET: u64 = 2_000_000_000;

fn line_of(game: &Game) -> &Line {
    game.line().expect("only a game on a line has these tables")
}

/// Refuses a table of losses that is too long.
pub fn check(line: &Line, last: u64) -> Result<()> {
    line.fast_tables.as_ref().map_or_else(|| table::check_plain(last), |fast| fast.check(last))
}

#[derive(Default)]
pub struct LineTables {
    losses: Growing<Bits>,
    grundy: Growing<Packed>,
    /// In a game of heaps that split, in place of those.
    pub heaps: HeapTable,
    /// Whether a painter may count in a table as soon as it is there.
    is_drawn: bool,
}

impl LineTables {
    pub fn for_drawing() -> Self {
        Self { is_drawn: true, heaps: HeapTable::searching_briefly(), ..Self::default() }
    }

    /// The most that is known of the losses now.
    pub fn losses(&self, line: &Line) -> Option<Losses> {
        let grown = self.losses.state();
        match (&line.theorem, grown.cycle) {
            (Some(theorem), _) if grown.trusts_theorem => Some(Losses::Rule(theorem.rule.clone())),
            (_, Some(cycle)) => Some(Losses::Periodic(grown.table.clone(), cycle)),
            (_, None) => (grown.table.len() > 0).then(|| Losses::Table(grown.table.clone())),
        }
    }

    /// The same for the normal-play Grundy values.
    pub fn grundy(&self, line: &Line) -> Grundy {
        let grown = self.grundy.state();
        match (line.theorem.as_ref().and_then(|theorem| theorem.grundy), grown.cycle) {
            (Some(formula), _) if grown.trusts_theorem => Grundy::Formula(formula),
            (_, Some(cycle)) => Grundy::Periodic(grown.table.clone(), cycle),
            (_, None) => Grundy::Table(grown.table.clone()),
        }
    }

    pub fn trust_theorem(&self) {
        self.losses.state().trusts_theorem = true;
    }

    /// The losses up to `last` at least, each computed from the ones before it.
    pub async fn fill_losses(&self, game: &Game, last: u64, job: &Job) -> Result<Arc<Bits>> {
        let line = line_of(game);
        let grow = async |known: &Bits| {
            check(line, last)?;
            let grown = match &line.fast_tables {
                Some(fast) => fast.grow_losses(known, last, job).await?,
                None => plain_losses(game, known, last, job).await?,
            };
            if self.is_drawn {
                grown.prepare_counts(job).await?;
            }
            Ok(grown)
        };
        self.losses.reach(last, grow).await
    }

    pub async fn fill_grundy(&self, game: &Game, last: u64, job: &Job) -> Result<Arc<Packed>> {
        let grow = async |known: &Packed| match line_of(game)
            .fast_tables
            .as_ref()
            .and_then(|fast| fast.grow_grundy(known, last, job))
        {
            Some(work) => work.await,
            None => plain_grundy(game, known, last, job).await,
        };
        self.grundy.reach(last, grow).await
    }

    /// The losses' period if `budget` positions prove one, and the table in which it was looked for.
    pub async fn find_period(&self, game: &Game, window: u64, budget: u64, job: &Job) -> Result<Losses> {
        let fill = async |last: u64| self.fill_losses(game, last, job).await;
        let cycle = self.losses.find_cycle(window, budget, job, fill).await?;
        let table = self.losses.state().table.clone();
        Ok(cycle.map_or(Losses::Table(table.clone()), |cycle| Losses::Periodic(table, cycle)))
    }

    /// Grundy values by a theorem, by a period that `budget` positions prove, or else by a table that
    /// reaches `last` or the limit.
    pub async fn find_grundy(&self, game: &Game, last: u64, budget: u64, job: &Job) -> Result<Grundy> {
        let line = line_of(game);
        let last = last.min(GRUNDY_LIMIT);
        if line.theorem.as_ref().is_some_and(|theorem| theorem.grundy.is_some()) {
            self.grundy.state().trusts_theorem = true;
        } else if let Some(window) = line.window {
            // A mex reads every move, so many moves shorten the search.
            let typical = game.at(window.max(game.spec.smallest_size()))?;
            let affordable = MEX_BUDGET / typical.turn(&typical.start, job).await?.move_count().max(1);
            let budget = budget.min(affordable).max(last).max(QUICK_BUDGET);
            let fill = async |last: u64| self.fill_grundy(game, last, job).await;
            self.grundy.find_cycle(window, budget, job, fill).await?;
        } else {
            self.fill_grundy(game, last, job).await?;
        }
        Ok(self.grundy(line))
    }
}

trait Table: Default {
    fn length(&self) -> u64;
    fn value(&self, n: u64) -> u64;
}

impl Table for Bits {
    fn length(&self) -> u64 {
        self.len()
    }

    fn value(&self, n: u64) -> u64 {
        self.get(n).into()
    }
}

impl Table for Packed {
    fn length(&self) -> u64 {
        self.len()
    }

    fn value(&self, n: u64) -> u64 {
        self.get(n)
    }
}

#[derive(Default)]
struct Growing<T> {
    state: Mutex<Grown<T>>,
    /// Held while the table grows, so that two askers never compute the same cells.
    grower: async_lock::Mutex<()>,
}

#[derive(Default)]
struct Grown<T> {
    table: Arc<T>,
    cycle: Option<Cycle>,
    /// How many values have been searched for a cycle.
    searched: u64,
    trusts_theorem: bool,
}

impl<T: Table> Growing<T> {
    fn state(&self) -> MutexGuard<'_, Grown<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn reach(&self, last: u64, grow: impl AsyncFnOnce(&T) -> Result<T>) -> Result<Arc<T>> {
        let known = self.state().table.clone();
        if known.length() > last {
            return Ok(known);
        }
        drop(known);
        let _grower = self.grower.lock().await;
        let mut table = self.state().table.clone();
        if table.length() <= last {
            table = Arc::new(grow(&table).await?);
            self.state().table = table.clone();
        }
        Ok(table)
    }

    /// Lengthens the table until it proves a cycle or reaches `budget`.
    async fn find_cycle(
        &self,
        window: u64,
        budget: u64,
        job: &Job,
        fill: impl AsyncFn(u64) -> Result<Arc<T>>,
    ) -> Result<Option<Cycle>> {
        let mut last = LEAST_EXAMINED.max(window.saturating_mul(4)).min(budget);
        loop {
            let is_new = self.state().searched <= last;
            if is_new && self.state().cycle.is_none() {
                let table = fill(last).await?;
                let cycle = period::find(last + 1, window, |n| table.value(n), job).await?;
                let mut grown = self.state();
                grown.cycle = grown.cycle.or(cycle);
                grown.searched = grown.searched.max(last + 1);
            }
            let cycle = self.state().cycle;
            if cycle.is_some() || last == budget {
                return Ok(cycle);
            }
            last = if last * 16 > budget { budget } else { last * 8 };
        }
    }
}

/// The game of a size at which the rank `last` is a position.
fn large_enough(game: &Game, last: u64) -> Result<Game> {
    game.at(last.max(game.spec.smallest_size()))
}

pub async fn plain_losses(game: &Game, known: &Bits, last: u64, job: &Job) -> Result<Bits> {
    let game = &large_enough(game, last)?;
    let lowest = line_of(game).lowest;
    let mut cells: Vec<Score> = (lowest..known.len()).map(|rank| Score::loss_if(known.get(rank))).collect();
    table::fill(game, game.cells(), &mut cells, last.saturating_sub(lowest), true, job, |_, _| true).await?;
    let mut words = Bits::blank_words(last + 1)?;
    for (rank, _) in (lowest..=last).zip(cells).filter(|&(_, score)| score == Score::LOSS) {
        Bits::set(&mut words, rank);
    }
    Ok(Bits::new(words, last + 1))
}

/// Each value is the least that no move leads to.
pub async fn plain_grundy(game: &Game, known: &Packed, last: u64, job: &Job) -> Result<Packed> {
    let game = &large_enough(game, last)?;
    let line = line_of(game);
    let mut values = known.grown_to(last + 1, last)?;
    for rank in line.lowest.max(known.len())..=last {
        job.checkpoint(table::FILLING, rank, last).await?;
        let turn = game.turn(&line.position_at(rank), job).await?;
        let value = crate::game::mex(turn.each_move().map(|via| values.get(line.rank_of(&via.to))));
        values.fill(rank, value);
    }
    Ok(values)
}
