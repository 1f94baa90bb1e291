//! Where a game's pattern is looked for.

use super::{Pattern, Status, along, examine, of_heaps, wording};
use crate::error::Result;
use crate::game::{AxisValues, Counting, Game, Outcome, Range, Stop};
use crate::solve::line_tables::{LEAST_EXAMINED, PERIOD_BUDGET};
use crate::solve::{Planner, rows};
use crate::work::Job;

/// The whole pattern, with the period of the Grundy values.
pub async fn find(planner: &Planner, job: &Job) -> Result<Pattern> {
    let game = &planner.game;
    if game.script().is_some() {
        return along::find(game, &Range::usual(&game.spec)?, job).await;
    }
    rows::require_one_heap(game, "pattern")?;
    if let Some(heaps) = game.offers.heaps.as_deref() {
        let stop = if heaps.window().is_some() {
            Stop::LongSearch
        } else {
            // Where no period can be proved, a game past the limit of its table is refused.
            planner.solve_once(job).await?;
            Stop::At(game.spec.size().max(LEAST_EXAMINED))
        };
        return Ok(of_heaps::pattern(game, heaps, &*heaps.grow(&planner.tables.heaps, stop, job).await?));
    }
    if let Some(sweep) = &game.offers.sweep {
        return Ok(of_separate_games(game, sweep.last(), &*sweep.series(job, &|_| {}).await?));
    }
    let mut pattern = examine(planner, game.spec.size().max(LEAST_EXAMINED), job).await?.pattern(game, game.counting());
    if pattern.status == Status::Proved && game.offers.has_grundy {
        pattern.add_grundy(&planner.tables.find_grundy(game, 0, PERIOD_BUDGET, job).await?);
    }
    Ok(pattern)
}

/// The pattern of a row of separate games, up to the size `last`.
pub fn of_separate_games(game: &Game, last: u64, series: &dyn AxisValues) -> Pattern {
    let losses: Vec<u64> =
        (game.spec.smallest_size()..=last).filter(|&n| series.at(n).is_known_to_be(Outcome::Loss)).collect();
    let (headline, reason) = wording::separate_games(&losses, last, series);
    Pattern::none(game, Counting::Down, last, losses.into_iter()).worded(headline, reason, series.arguments())
}
