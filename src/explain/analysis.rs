//! Works out what the window shows of a game, in the order in which it can be had. The values
//! themselves stay with the planner.

use super::pattern::{self, Pattern, Status};
use crate::error::{Cause, Fault, Result};
use crate::game::{AxisValues, Counting, Game, Heaps, Line, Series, Stop};
use crate::solve::Planner;
use crate::solve::line_tables::{self, LEAST_EXAMINED, PERIOD_BUDGET};
use crate::work::Job;
use std::sync::Arc;

/// The lengths at which a long table is shown while it grows.
const STAGES: [u64; 3] = [1 << 14, 1 << 19, 1 << 24];

#[derive(Clone, Default)]
pub struct Analysis {
    /// One for each way in which the game's players count.
    patterns: Vec<Arc<Pattern>>,
    pub is_solved: bool,
    /// Why the opening has no verdict, although smaller positions may have theirs.
    pub refusal: Option<Fault>,
    /// Why some positions have no value, although the opening has its verdict.
    pub gap: Option<Fault>,
}

impl Analysis {
    pub fn pattern(&self, counting: Counting) -> Option<&Arc<Pattern>> {
        self.patterns.iter().find(|pattern| pattern.detail.counting == counting)
    }
}

/// A refusal as a finding, and any other fault as an error.
fn refusal_of(result: Result<()>) -> Result<Option<Fault>> {
    match result {
        Err(fault) if fault.is_refusal() => Ok(Some(fault)),
        other => other.map(|()| None),
    }
}

pub async fn analyse(planner: &Planner, job: &Job, publish: &dyn Fn(Analysis)) -> Result<Analysis> {
    if let Some(line) = planner.game.line() {
        return analyse_line(planner, line, job, publish).await;
    }
    if let Some(heaps) = planner.game.offers.heaps.as_deref() {
        return analyse_heaps(planner, heaps, job, publish).await;
    }
    let mut analysis = Analysis { refusal: refusal_of(planner.solve_once(job).await)?, ..Analysis::default() };
    analysis.is_solved = analysis.refusal.is_none();
    if analysis.is_solved {
        publish(analysis.clone());
        analysis.gap = refusal_of(planner.complete(job).await)?.filter(|gap| gap.cause != Cause::NotApplicable);
    }
    Ok(analysis)
}

async fn analyse_heaps(
    planner: &Planner,
    heaps: &dyn Heaps,
    job: &Job,
    publish: &dyn Fn(Analysis),
) -> Result<Analysis> {
    let table = &planner.tables.heaps;
    heaps.grow(table, Stop::AtOrPeriod(LEAST_EXAMINED), job).await?;
    publish(Analysis::default());
    let refusal = refusal_of(planner.solve_once(job).await)?;
    let analysis = Analysis { is_solved: refusal.is_none(), refusal, ..Analysis::default() };
    publish(analysis.clone());
    let values = heaps.grow(table, table.search(), job).await?;
    Ok(Analysis { patterns: vec![Arc::new(pattern::of_heaps::pattern(&planner.game, heaps, &values))], ..analysis })
}

async fn analyse_line(planner: &Planner, line: &Line, job: &Job, publish: &dyn Fn(Analysis)) -> Result<Analysis> {
    let game = &planner.game;
    let last = game.spec.size().max(LEAST_EXAMINED);
    let mut analysis = Analysis::default();
    let is_within_limits = line_tables::check(line, last).is_ok();
    let early = STAGES.into_iter().filter(|&size| size < last / 8 && (is_within_limits || size < STAGES[2]));
    for size in early.chain([LEAST_EXAMINED]) {
        planner.cover(size, job).await?;
        publish(analysis.clone());
    }
    analysis.refusal = refusal_of(planner.solve_once(job).await)?;
    analysis.is_solved = analysis.refusal.is_none();
    publish(analysis.clone());

    let known_to = planner.known().losses.map_or(0, |losses| losses.known_to());
    let evidence = pattern::examine(planner, last.min(known_to), job).await?;
    let in_sums = game.offers.in_sums.as_ref().map(|_| Counting::UpTo(game.spec.size()));
    let mut patterns: Vec<Pattern> =
        std::iter::once(line.counting).chain(in_sums).map(|counting| evidence.pattern(game, counting)).collect();
    analysis.patterns = patterns.iter().cloned().map(Arc::new).collect();
    if !game.offers.has_grundy {
        return Ok(analysis);
    }
    publish(analysis.clone());

    let mut grundy = planner.tables.find_grundy(game, last.min(known_to), 0, job).await?;
    if patterns[0].status == Status::Proved && !grundy.is_formula() {
        publish(analysis.clone());
        grundy = planner.tables.find_grundy(game, last, PERIOD_BUDGET, job).await?;
    }
    patterns.iter_mut().for_each(|pattern| pattern.add_grundy(&grundy));
    Ok(Analysis { patterns: patterns.into_iter().map(Arc::new).collect(), ..analysis })
}

/// A game's outcomes by size or by rank, at least up to `last`, for a row beside other games.
pub async fn row_of(game: &Game, last: u64, job: &Job) -> Result<Series> {
    if let Some(sweep) = &game.offers.sweep {
        return sweep.series(job, &|_| {}).await;
    }
    let planner = Planner::for_drawing(game);
    planner.cover(last, job).await?;
    Ok(Arc::new(planner.known().losses.ok_or_else(pattern::no_sequence)?))
}
