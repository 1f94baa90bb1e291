//! What each approach costs, counted from real runs of the plain solvers.

use crate::error::Result;
use crate::game::{Approach, Game, Growth, PerApproach};
use crate::solve::search::{Event, Options, Search};
use crate::solve::{Planner, table};
use crate::work::Job;

/// A run that needs more moves than this is not finished, and its curve is extended by calculation.
const MOVES_PER_RUN: u64 = 400_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    #[default]
    Positions,
    Moves,
    Memory,
    Depth,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub positions: u64,
    pub moves: u64,
    /// Memo entries, cells and stack frames, at their most.
    pub memory: u64,
    pub depth: u64,
}

impl Count {
    pub fn of(self, measure: Measure) -> u64 {
        match measure {
            Measure::Positions => self.positions,
            Measure::Moves => self.moves,
            Measure::Memory => self.memory,
            Measure::Depth => self.depth,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub count: Count,
    /// If not, the count is only of its beginning.
    pub finished: bool,
}

/// Counts a search, for at most `most_moves`.
pub async fn count_search(game: &Game, options: Options, most_moves: u64, job: &Job) -> Result<Run> {
    let mut count = Count::default();
    let mut open = 0;
    let mut stored = 0;
    let most_moves = most_moves / game.offers.effort;
    let observe = |event: Event<'_>| {
        match event {
            Event::Call { via, .. } => {
                open += 1;
                count.positions += 1;
                count.moves += u64::from(via.is_some());
                count.depth = count.depth.max(open);
                count.memory = count.memory.max(open + stored);
            }
            Event::Hit(_) => {
                open -= 1;
                count.positions -= 1;
            }
            Event::Ended(_) => open -= 1,
            Event::Solved { .. } => {
                open -= 1;
                stored += u64::from(options.memo);
            }
            Event::Read => {}
        }
        count.moves < most_moves
    };
    let finished = Search::of(game, options, job).run(&game.start, observe).await?.is_some();
    Ok(Run { count, finished })
}

async fn count_table(game: &Game, early_exit: bool, job: &Job) -> Result<Run> {
    let Some(last_cell) = game.cell_of(&game.start).filter(|&cell| cell < MOVES_PER_RUN) else {
        return Ok(Run { count: Count::default(), finished: false });
    };
    let mut moves = 0;
    let mut cells = Vec::new();
    let observe = |_, event| {
        moves += u64::from(matches!(event, table::Event::Read { .. }));
        moves < MOVES_PER_RUN
    };
    table::fill(game, &mut cells, last_cell, early_exit, job, observe).await?;
    let cells = cells.len() as u64;
    Ok(Run { count: Count { positions: cells, moves, memory: cells, depth: 1 }, finished: cells > last_cell })
}

/// None where the approach does not apply to this game.
async fn count(planner: &Planner, approach: Approach, options: Options, job: &Job) -> Result<Option<Run>> {
    let game = &planner.game;
    Ok(match approach {
        Approach::Recursion => Some(count_search(game, Options { memo: false, ..options }, MOVES_PER_RUN, job).await?),
        Approach::Memo => Some(count_search(game, Options { memo: true, ..options }, MOVES_PER_RUN, job).await?),
        Approach::Table => Some(count_table(game, options.early_exit, job).await?),
        Approach::Formula => {
            let one_look = Count { positions: 1, moves: 0, memory: 1, depth: 1 };
            planner.has_formula(job).await?.then_some(Run { count: one_look, finished: true })
        }
    })
}

/// The finished runs of one approach, by size.
#[derive(Clone, Debug, Default)]
pub struct Curve {
    pub runs: Vec<(u64, Count)>,
    /// Whether the runs ended because they grew too long.
    pub outgrown: bool,
    pub exponential: bool,
}

impl Curve {
    /// log10 of the measure at a size past the runs, if it grows as it did over their upper part.
    pub fn extended(&self, measure: Measure, size: f64, has_memory: bool) -> Option<f64> {
        let &(last_size, last) = self.runs.last().filter(|_| self.outgrown)?;
        let multiplies = self.exponential && measure != Measure::Depth && (measure != Measure::Memory || has_memory);
        let earlier = if self.exponential { last_size * 2 / 3 } else { last_size / 8 };
        let &(first_size, first) =
            self.runs.iter().rfind(|run| run.0 <= earlier).or(self.runs.first()).filter(|run| run.0 < last_size)?;
        let along = |size: f64| if multiplies { size } else { size.log10() };
        let height = |count: Count| (count.of(measure).max(1) as f64).log10();
        let slope = ((height(last) - height(first)) / (along(last_size as f64) - along(first_size as f64))).max(0.0);
        Some(height(last) + slope * (along(size) - along(last_size as f64)))
    }
}

pub type Curves = PerApproach<Curve>;

pub async fn curves(
    planner: &Planner,
    growth: &Growth,
    options: Options,
    job: &Job,
    publish: &dyn Fn(Curves),
) -> Result<Curves> {
    let mut curves =
        Curves::new(|approach| Curve { exponential: growth.complexities[approach].exponential, ..Curve::default() });
    let sizes = std::iter::successors(Some(1u64), |&size| Some(if size < 48 { size + 1 } else { size * 3 / 2 }));
    for size in sizes.take_while(|&size| size < MOVES_PER_RUN * 2) {
        let sized = match &growth.resize {
            Some(resize) => planner.game.with(&resize(size))?,
            None => planner.game.at(size)?,
        };
        let sized = planner.turned_to(&sized);
        for approach in Approach::ALL {
            let curve = &mut curves[approach];
            if !curve.outgrown
                && let Some(run) = count(&sized, approach, options, job).await?
            {
                curve.outgrown = !run.finished;
                curve.runs.extend(run.finished.then_some((size, run.count)));
            }
        }
        if curves.iter().all(|(approach, curve)| curve.outgrown || approach == Approach::Formula) {
            break;
        }
        publish(curves.clone());
    }
    // A formula that settles only some sizes says nothing about the next.
    let has_formula = curves[Approach::Formula].runs.len() >= curves[Approach::Table].runs.len()
        && planner.game.offers.sweep.is_none();
    for approach in Approach::ALL {
        curves[approach].outgrown = approach != Approach::Formula || has_formula;
    }
    Ok(curves)
}
