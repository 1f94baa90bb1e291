//! What each approach costs, counted from real runs of the plain solvers.

use super::trace::order_of;
use crate::error::{Cause, Result};
use crate::game::{Approach, Bound, Game, Growth, PerApproach, Position};
use crate::solve::search::{Event, Options};
use crate::solve::{Planner, search, table};
use crate::work::Job;
use rustc_hash::FxHashSet;
use std::f64::consts::{LOG10_2, LOG10_E};

/// A run that needs more moves than this is not finished. The game at hand gets more.
const MOVES_PER_RUN: u64 = 400_000;
const MOVES_AT_HAND: u64 = 30_000_000;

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
    /// Calls that go through their moves, which a memo then stores; or a table's cells.
    pub positions: u64,
    pub moves: u64,
    /// Memo entries, cells and stack frames, at their most.
    pub memory: u64,
    pub depth: u64,
    /// Calls that took several parts one by one.
    pub joins: u64,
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
    /// Whether it met a position whose call was still open, and so would never finish.
    pub comes_round: bool,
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
                count.moves += u64::from(via.is_some());
                count.depth = count.depth.max(open);
                count.memory = count.memory.max(open + stored);
            }
            Event::Hit(_) | Event::Ended(_) => open -= 1,
            Event::Joined(_) => {
                open -= 1;
                count.joins += 1;
            }
            Event::Solved { bound, .. } => {
                open -= 1;
                count.positions += 1;
                stored += u64::from(options.memo && bound == Bound::Exact);
            }
            Event::Read => {}
        }
        count.moves < most_moves
    };
    let watched = search::watch(game, options, job, observe).await?;
    Ok(Run { count, finished: watched.is_finished, comes_round: watched.came_round })
}

/// Every whole position that the start reaches, and every move. The order of parts does not count.
pub async fn count_graph(game: &Game, most_moves: u64, job: &Job) -> Result<Run> {
    let sorted = |position: Position| {
        let mut parts = game.pieces_of(&position);
        parts.sort();
        Position(parts.into_iter().flat_map(|part| part.0).collect())
    };
    let mut reached = FxHashSet::from_iter([sorted(game.start.clone())]);
    let mut waiting = vec![game.start.clone()];
    let (mut moves, mut widest) = (0u64, 0);
    while moves < most_moves / game.offers.effort
        && let Some(position) = waiting.pop()
    {
        job.tick().await?;
        let turn = game.turn(&position, job).await?;
        moves = moves.saturating_add(turn.move_count());
        widest = widest.max(turn.move_count());
        waiting.extend(
            turn.each_move()
                .take(MOVES_PER_RUN as usize)
                .map(|via| sorted(via.to))
                .filter(|to| reached.insert(to.clone())),
        );
    }
    let positions = reached.len() as u64;
    Ok(Run {
        count: Count { positions, moves, memory: positions.saturating_add(moves), depth: 1, joins: 0 },
        finished: waiting.is_empty() && widest <= MOVES_PER_RUN,
        comes_round: false,
    })
}

async fn count_table(planner: &Planner, early_exit: bool, most_moves: u64, job: &Job) -> Result<Run> {
    let game = &planner.game;
    let uncounted = Run { count: Count::default(), finished: false, comes_round: false };
    let most_moves = most_moves / game.offers.effort;
    let (order, last_cell) = order_of(planner, most_moves / 4, job).await?;
    if last_cell >= most_moves / 4 {
        return Ok(uncounted);
    }
    let mut moves = 0;
    let mut cells = Vec::new();
    let observe = |_, event| {
        moves += u64::from(matches!(event, table::Event::Read { .. }));
        moves < most_moves
    };
    table::fill(game, &*order, &mut cells, last_cell, early_exit, job, observe).await?;
    let cells = cells.len() as u64;
    Ok(Run {
        count: Count { positions: cells, moves, memory: cells, depth: 1, joins: 0 },
        finished: cells > last_cell,
        comes_round: false,
    })
}

/// None where the approach does not apply to this game.
async fn count(
    planner: &Planner,
    approach: Approach,
    options: Options,
    most_moves: u64,
    job: &Job,
) -> Result<Option<Run>> {
    let game = &planner.game;
    // A search that only descends holds a frame for each move, so it gets a short count.
    let most_calls = if game.spec.size() < MOVES_PER_RUN { most_moves } else { MOVES_PER_RUN };
    let search = async |memo: bool, alpha_beta: bool| {
        count_search(game, Options { memo, alpha_beta, ..options }, most_calls, job).await
    };
    Ok(match approach {
        Approach::Recursion => Some(search(false, false).await?),
        Approach::AlphaBeta => Some(search(false, true).await?),
        Approach::Memo => Some(search(true, false).await?),
        // With no order of cells, it must first find every position.
        Approach::Table if game.offers.cells.is_none() && game.offers.parts_of.is_none() => {
            Some(count_graph(game, most_moves, job).await?)
        }
        Approach::Table => Some(count_table(planner, options.early_exit, most_moves, job).await?),
        Approach::Formula => {
            let one_look = Count { positions: 1, moves: 0, memory: 1, depth: 1, joins: 0 };
            planner.has_formula(job).await?.then_some(Run { count: one_look, finished: true, comes_round: false })
        }
    })
}

/// The finished runs of one approach, by size.
#[derive(Clone, Debug, Default)]
pub struct Curve {
    pub runs: Vec<(u64, Count)>,
    /// Whether the runs ended because they grew too long.
    pub outgrown: bool,
    /// The run on the game itself, once it has been made; None inside if the approach does not apply.
    pub at_hand: Option<Option<Run>>,
}

/// log10 of a number that the measure cannot exceed at this size, whatever the search's switches.
pub fn upper_bound(game: &Game, approach: Approach, measure: Measure, size: f64) -> Option<f64> {
    // Each is a log10: the positions, the ways from the start to one, the moves from one, and the deepest stack.
    let (positions, ways, moves, depth) = if let Some(line) = game.line() {
        // A way is a choice of which smaller positions to stop at.
        // Moves that overshoot a total all lead to one position, so only a window bounds their number.
        let moves = line.window.map(|window| window as f64).or((game.offers.in_sums.is_none()).then_some(size))?;
        ((size + 1.0).log10(), size * LOG10_2, moves.max(1.0).log10(), (size + 1.0).log10())
    } else {
        game.offers.sets.as_ref()?;
        // There are fewer than e × n! ways to pick some of n numbers in order, and n! ≤ e × n^(n + ½) / e^n.
        let orders = (size + 0.5) * size.log10() + (2.0 - size) * LOG10_E;
        (size * LOG10_2, orders, size.log10(), (size + 1.0).log10())
    };
    let sum = |a: f64, b: f64| a.max(b) + (1.0 + 10f64.powf(-(a - b).abs())).log10();
    Some(match (approach, measure) {
        (Approach::Formula | Approach::AlphaBeta, _) => return None,
        (Approach::Table, Measure::Depth) => 0.0,
        (_, Measure::Depth) | (Approach::Recursion, Measure::Memory) => depth,
        (Approach::Recursion, Measure::Positions) => ways,
        (Approach::Recursion, Measure::Moves) => ways + moves,
        (Approach::Memo, Measure::Memory) => sum(positions, depth),
        (_, Measure::Positions | Measure::Memory) => positions,
        (_, Measure::Moves) => positions + moves,
    })
}

pub type Curves = PerApproach<Curve>;

pub async fn curves(planner: &Planner, options: Options, job: &Job, publish: &dyn Fn(Curves)) -> Result<Curves> {
    let mut curves = Curves::default();
    let Some(growth) = &planner.game.offers.growth else { return Ok(curves) };
    let sizes = std::iter::successors(Some(1u64), |&size| Some(if size < 48 { size + 1 } else { size * 3 / 2 }));
    let least = planner.game.spec.smallest_size();
    for size in sizes.skip_while(|&size| size < least).take_while(|&size| size < MOVES_PER_RUN * 2) {
        match add_runs(planner, growth, size, options, &mut curves, job).await {
            // A user's rule need not make sense at every size.
            Err(fault) if fault.cause != Cause::Cancelled => break,
            added => added?,
        }
        if curves
            .compared(planner.game.valuation())
            .all(|(approach, curve)| curve.outgrown || approach == Approach::Formula)
        {
            break;
        }
        publish(curves.clone());
    }
    for approach in Approach::compared(planner.game.valuation()).into_iter().rev() {
        publish(curves.clone());
        curves[approach].at_hand = Some(count(planner, approach, options, MOVES_AT_HAND, job).await?);
    }
    Ok(curves)
}

async fn add_runs(
    planner: &Planner,
    growth: &Growth,
    size: u64,
    options: Options,
    curves: &mut Curves,
    job: &Job,
) -> Result<()> {
    let sized = match &growth.resize {
        Some(resize) => planner.game.with(&resize(size))?,
        None => planner.game.at(size)?,
    };
    let sized = planner.turned_to(&sized.loaded(job).await?);
    for approach in Approach::compared(planner.game.valuation()) {
        let curve = &mut curves[approach];
        if !curve.outgrown
            && let Some(run) = count(&sized, approach, options, MOVES_PER_RUN, job).await?
        {
            curve.outgrown = !run.finished;
            curve.runs.extend(run.finished.then_some((size, run.count)));
        }
    }
    Ok(())
}
