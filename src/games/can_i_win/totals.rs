//! Every total under one `max`, and under every smaller one.

use super::common::MAX;
use super::once::pool_sum;
use super::sets::{self, Numbers};
use super::{solver, theorems};
use crate::error::{Fault, Result, past_limit};
use crate::game::{AxisValues, Change, Score, Series, Sweep, Tally, Value};
use crate::store::Bits;
use crate::work::{Job, Work, memory};
use rayon::prelude::*;
use std::sync::Arc;

const EVERY_TOTAL_LIMIT: u64 = 28;
/// Slacks solved between two partial results.
const BATCH: usize = 16;

/// Outcomes by total, as far as they have been solved.
type ByTotal = Vec<Option<Score>>;

/// One row of games: the totals under one `max`.
struct Totals {
    max: u64,
    solved: ByTotal,
}

impl AxisValues for Totals {
    fn at(&self, total: u64) -> Value {
        let solved = usize::try_from(total).ok().and_then(|total| *self.solved.get(total)?);
        solved.or_else(|| theorems::opening_theorem(self.max, total).map(|(score, _)| score)).into()
    }

    fn tally(&self, first: u64, last: u64) -> Tally {
        let mut tally = Tally::default();
        let first = u128::from(first);
        let end = u128::from(last) + 1;
        let one_move = (u128::from(self.max) + 1).clamp(first, end);
        let pool = (pool_sum(self.max) + 1).clamp(first, end);
        tally.add(&Value::Known(Score::WIN), one_move - first);
        tally.add(&Value::Known(Score::DRAW), end - pool);
        if pool - one_move <= 64 || !self.solved.is_empty() {
            (one_move..pool).for_each(|total| tally.add(&self.at(total as u64), 1));
        } else {
            tally.add(&Value::NOT_COMPUTED, pool - one_move);
        }
        tally
    }

    fn known_to(&self) -> u64 {
        u64::MAX
    }

    fn explained_by(&self, total: u64) -> Option<&'static str> {
        theorems::opening_theorem(self.max, total).map(|(_, theorem)| theorem)
    }

    fn arguments(&self) -> Vec<String> {
        theorems::arguments()
    }
}

fn past_every_total_limit() -> Fault {
    past_limit!(
        "Solving every total is limited to a max of {EVERY_TOTAL_LIMIT}. One game can be solved up to a max of {}.",
        solver::TABLE_LIMIT
    )
}

/// Refuses rows that would take more tables than every total at the limit does.
fn check_rows(max: u64, from: u64, to: u64) -> Result<()> {
    let needs_table = |total: &u64| *total > max.saturating_mul(2) && theorems::opening_theorem(max, *total).is_none();
    let last = u64::try_from(pool_sum(max)).map_or(to, |pool| pool.min(to));
    let tables = (from.max(max.saturating_mul(2))..=last).take(1_000).filter(needs_table).count() as u128;
    let affordable = (pool_sum(EVERY_TOTAL_LIMIT) << EVERY_TOTAL_LIMIT) >> max.min(100);
    // Past the table's limit, only a short search can settle a row.
    let searches_stay_short = max > solver::TABLE_LIMIT && max <= 64 && to <= 2 * max + 16;
    if tables > affordable && !searches_stay_short { Err(past_every_total_limit()) } else { Ok(()) }
}

/// For each max from 1, the outcomes by total. One table for each slack serves every max: the
/// opening of a smaller game is one of its sets.
async fn solve_all(max: u64, job: &Job, publish: &dyn Fn(&[ByTotal])) -> Result<Vec<ByTotal>> {
    memory::reserve((sets::words_for(max) * 8 * rayon::current_num_threads()) as u64, "The tables of all sets")?;
    let mut rows: Vec<_> = (1..=max).map(|max| vec![None; pool_sum(max) as usize + 1]).collect();
    let slacks: Vec<u64> = (0..pool_sum(max) as u64).rev().collect();
    for (batch_index, batch) in slacks.chunks(BATCH).enumerate() {
        job.checkpoint("Solving every total", (batch_index * BATCH) as u64, slacks.len() as u64).await?;
        for (&slack, lost) in batch.iter().zip(lost_openings(max, batch, job).await?) {
            for (row, lost) in rows.iter_mut().zip(lost).filter(|(row, _)| row.len() as u64 > slack + 1) {
                let total = row.len() - 1 - slack as usize;
                row[total] = Some(Score::loss_if(lost));
            }
        }
        publish(&rows);
    }
    Ok(rows)
}

/// For each slack, and each max from 1: whether the opening loses.
async fn lost_openings(max: u64, slacks: &[u64], job: &Job) -> Result<Vec<Vec<bool>>> {
    let numbers = Numbers::new((1 << max) - 1);

    let openings = |table: &[u64]| (1..=max).map(|max| Bits::is_set(table, (1 << max) - 1)).collect();
    if !job.pauses() {
        let solve = |&slack: &u64| {
            job.check()?;
            let mut table = vec![0; sets::words_for(max)];
            sets::fill_at_once(&mut table, &numbers, slack).map(|()| openings(&table))
        };
        return slacks.par_iter().map(solve).collect();
    }
    let mut lost = Vec::new();
    for &slack in slacks {
        let mut table = sets::blank(sets::words_for(max), job).await?;
        sets::fill(&mut table, &numbers, slack, job).await?;
        lost.push(openings(&table));
    }
    Ok(lost)
}

pub struct EveryTotal {
    pub max: u64,
}

impl Sweep for EveryTotal {
    fn last(&self) -> u64 {
        pool_sum(self.max).try_into().unwrap_or(u64::MAX)
    }

    fn check_rows(&self, from: u64, to: u64) -> Result<()> {
        check_rows(self.max, from, to)
    }

    fn series<'a>(&'a self, job: &'a Job, publish: &'a dyn Fn(Series)) -> Work<'a, Series> {
        let max = self.max;
        let last_row = move |rows: &[ByTotal]| -> Series {
            Arc::new(Totals { max, solved: rows.last().cloned().unwrap_or_default() })
        };
        Box::pin(async move {
            publish(last_row(&[]));
            if max > EVERY_TOTAL_LIMIT {
                return Err(past_every_total_limit());
            }
            Ok(last_row(&solve_all(max, job, &|rows| publish(last_row(rows))).await?))
        })
    }

    fn map<'a>(&'a self, job: &'a Job) -> Work<'a, Vec<(Change, Series)>> {
        let row = |(max, solved)| -> (Change, Series) { (MAX.is(max), Arc::new(Totals { max, solved })) };
        Box::pin(
            async move { Ok((1..).zip(solve_all(self.max.clamp(20, 24), job, &|_| {}).await?).map(row).collect()) },
        )
    }
}
