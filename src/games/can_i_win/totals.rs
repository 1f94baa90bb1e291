//! Every total under one `max`, and under every smaller one.

use super::once::pool_sum;
use super::{sets, solver};
use crate::error::{Fault, Result, past_limit};
use crate::game::{AxisValues, Change, Outcome, Series, Tally};
use crate::store::Bits;
use crate::work::{Job, memory};
use rayon::prelude::*;
use std::sync::Arc;

const EVERY_TOTAL_LIMIT: u64 = 28;
/// Slacks solved between two partial results.
const BATCH: usize = 16;

/// Outcomes by total, as far as they have been solved.
type ByTotal = Vec<Option<Outcome>>;

/// One row of games: the totals under one `max`.
struct Totals {
    max: u64,
    solved: ByTotal,
}

impl AxisValues for Totals {
    fn at(&self, total: u64) -> Option<Outcome> {
        let solved = usize::try_from(total).ok().and_then(|total| *self.solved.get(total)?);
        solved.or_else(|| solver::opening_theorem(self.max, total).map(|(outcome, _)| outcome))
    }

    fn tally(&self, first: u64, last: u64) -> Tally {
        let mut tally = Tally::default();
        let (first, end) = (u128::from(first), u128::from(last) + 1);
        let (one_move, pool) =
            ((u128::from(self.max) + 1).clamp(first, end), (pool_sum(self.max) + 1).clamp(first, end));
        tally.add(Some(Outcome::Win), one_move - first);
        tally.add(Some(Outcome::Draw), end - pool);
        if pool - one_move <= 64 || !self.solved.is_empty() {
            (one_move..pool).for_each(|total| tally.add(self.at(total as u64), 1));
        } else {
            tally.add(None, pool - one_move);
        }
        tally
    }

    fn known_to(&self) -> u64 {
        u64::MAX
    }

    fn explained_by(&self, total: u64) -> Option<&'static str> {
        solver::opening_theorem(self.max, total).map(|(_, theorem)| theorem)
    }

    fn arguments(&self) -> Vec<String> {
        solver::arguments()
    }
}

fn past_every_total_limit() -> Fault {
    past_limit!(
        "Solving every total is limited to a max of {EVERY_TOTAL_LIMIT}. One game can be solved up to a max of {}.",
        solver::TABLE_LIMIT
    )
}

/// Refuses rows that would take more tables than every total at the limit does.
pub fn check_rows(max: u64, from: u64, to: u64) -> Result<()> {
    let needs_table = |total: &u64| *total > max.saturating_mul(2) && solver::opening_theorem(max, *total).is_none();
    let last = u64::try_from(pool_sum(max)).map_or(to, |pool| pool.min(to));
    let tables = (from.max(max.saturating_mul(2))..=last).take(1_000).filter(needs_table).count() as u128;
    let affordable = (pool_sum(EVERY_TOTAL_LIMIT) << EVERY_TOTAL_LIMIT) >> max.min(100);
    // Past the table's limit, only a short search can settle a row.
    let searches_stay_short = max > solver::TABLE_LIMIT && max <= 64 && to <= 2 * max + 16;
    if tables > affordable && !searches_stay_short { Err(past_every_total_limit()) } else { Ok(()) }
}

/// For each max from 1, the outcomes by total. One table for each slack serves every max: the
/// opening of a smaller game is one of its sets.
fn solve_all(max: u64, job: &Job, publish: &dyn Fn(&[ByTotal])) -> Result<Vec<ByTotal>> {
    let words = sets::words_for(max);
    memory::reserve((words * 8 * rayon::current_num_threads()) as u64, "The tables of all sets")?;
    let mut rows: Vec<_> = (1..=max).map(|max| vec![None; pool_sum(max) as usize + 1]).collect();
    let slacks: Vec<usize> = (0..pool_sum(max) as usize).rev().collect();
    for (batch_index, batch) in slacks.chunks(BATCH).enumerate() {
        job.report("Solving every total", (batch_index * BATCH) as u64, slacks.len() as u64)?;
        let openings = batch.par_iter().map(|&slack| {
            job.check()?;
            let mut table = vec![0; words];
            sets::fill(&mut table, slack as u64, &Job::default())?;
            Ok((1..=max).map(|max| Bits::is_set(&table, (1 << max) - 1)).collect::<Vec<bool>>())
        });
        for (&slack, lost) in batch.iter().zip(openings.collect::<Result<Vec<_>>>()?) {
            for (row, lost) in rows.iter_mut().zip(lost).filter(|(row, _)| row.len() > slack + 1) {
                let total = row.len() - 1 - slack;
                row[total] = Some(Outcome::loss_if(lost));
            }
        }
        publish(&rows);
    }
    Ok(rows)
}

pub fn series(max: u64, job: &Job, publish: &dyn Fn(Series)) -> Result<Series> {
    let last_row =
        |rows: &[ByTotal]| -> Series { Arc::new(Totals { max, solved: rows.last().cloned().unwrap_or_default() }) };
    publish(last_row(&[]));
    if max > EVERY_TOTAL_LIMIT {
        return Err(past_every_total_limit());
    }
    Ok(last_row(&solve_all(max, job, &|rows| publish(last_row(rows)))?))
}

pub fn map(largest: u64, job: &Job) -> Result<Vec<(Change, Series)>> {
    let row = |(max, solved)| -> (Change, Series) { (super::MAX.is(max), Arc::new(Totals { max, solved })) };
    Ok((1..).zip(solve_all(largest, job, &|_| {})?).map(row).collect())
}
