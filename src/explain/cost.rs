//! What each approach costs, counted from real runs of the plain solvers.

use crate::error::Result;
use crate::game::{Game, Rules, Shape};
use crate::method::Method;
use crate::solve::search::{Event, Options, Search};
use crate::solve::{line, planner, table};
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

/// The count of a search, and whether it finished within `most_moves`.
pub fn count_search(rules: &dyn Rules, options: Options, most_moves: u64, job: &Job) -> Result<(Count, bool)> {
    let mut count = Count::default();
    let (mut open, mut stored) = (0, 0);
    let most_moves = most_moves / rules.effort();
    let outcome = Search::new(rules, options, job).run(&rules.start(), |event| {
        match event {
            Event::Call { via, .. } => {
                open += 1;
                count.positions += 1;
                count.moves += u64::from(via.is_some());
                count.depth = count.depth.max(open);
                count.memory = count.memory.max(open + stored);
            }
            Event::Hit(_) => (open, count.positions) = (open - 1, count.positions - 1),
            Event::Ended(_) => open -= 1,
            Event::Solved { .. } => (open, stored) = (open - 1, stored + u64::from(options.memo)),
            Event::Read => {}
        }
        count.moves < most_moves
    })?;
    Ok((count, outcome.is_some()))
}

fn count_table(rules: &dyn Rules, early_exit: bool, job: &Job) -> Result<(Count, bool)> {
    let Some(last_cell) = rules.cell_of(&rules.start()).filter(|&cell| cell < MOVES_PER_RUN) else {
        return Ok((Count::default(), false));
    };
    let mut moves = 0;
    let cells = table::fill(rules, last_cell, early_exit, job, |_, event| {
        moves += u64::from(matches!(event, table::Event::Read { .. }));
        moves < MOVES_PER_RUN
    })?;
    let cells = cells.len() as u64;
    Ok((Count { positions: cells, moves, memory: cells, depth: 1 }, cells > last_cell))
}

/// The formula looks at the start, and then at each move to name the winning ones.
fn count_formula(game: &Game, job: &Job) -> Option<Count> {
    let rules = &*game.rules;
    let applies = match rules.shape() {
        Shape::Line => line::formula_within(rules, line::QUICK_BUDGET, job).is_ok_and(|found| found.is_some()),
        _ => planner::values(game, Method::Formula, job).is_ok(),
    };
    applies.then_some(Count { positions: 1, moves: 0, memory: 1, depth: 1 })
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

/// A curve for each of [`Complexity::APPROACHES`](crate::game::Complexity::APPROACHES).
pub fn curves(game: &Game, options: Options, job: &Job, publish: &dyn Fn([Curve; 4])) -> Result<[Curve; 4]> {
    let mut curves =
        game.rules.complexities().map(|complexity| Curve { exponential: complexity.exponential, ..Curve::default() });
    let sizes = std::iter::successors(Some(1u64), |&size| Some(if size < 48 { size + 1 } else { size * 3 / 2 }));
    for size in sizes.take_while(|&size| size < MOVES_PER_RUN * 2) {
        let sized = match game.rules.resized(size) {
            Some(changes) => game.with(&changes)?,
            None => game.at(size)?,
        };
        let rules = &*sized.rules;
        for (approach, curve) in curves.iter_mut().enumerate().filter(|(_, curve)| !curve.outgrown) {
            let (count, finished) = match approach {
                0 | 1 => count_search(rules, Options { memo: approach == 1, ..options }, MOVES_PER_RUN, job)?,
                2 => count_table(rules, options.early_exit, job)?,
                _ => match count_formula(&sized, job) {
                    Some(count) => (count, true),
                    None => continue,
                },
            };
            curve.outgrown = !finished;
            curve.runs.extend(finished.then_some((size, count)));
        }
        if curves[..3].iter().all(|curve| curve.outgrown) {
            break;
        }
        publish(curves.clone());
    }
    for curve in &mut curves {
        curve.outgrown = true;
    }
    // A formula that settles only some sizes says nothing about the next.
    curves[3].outgrown = curves[3].runs.len() >= curves[2].runs.len() && game.rules.shape() != Shape::Sets;
    Ok(curves)
}
