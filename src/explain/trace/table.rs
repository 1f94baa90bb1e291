use super::Steps;
use crate::error::Result;
use crate::game::{Cells, Line, Move, Position, Score, Values};
use crate::solve::Planner;
use crate::solve::table::{self, Event};
use crate::work::Job;
use rustc_hash::FxHashMap;
use std::sync::Arc;

pub struct TableTrace {
    /// Each event, with the cell that is being filled.
    pub steps: Vec<(u64, Event)>,
    cells: Vec<Score>,
    order: Arc<dyn Cells>,
    cut: bool,
}

impl TableTrace {
    pub async fn record(planner: &Planner, early_exit: bool, limit: u64, job: &Job) -> Result<Self> {
        let game = &planner.game;
        let limit = limit / game.offers.effort;
        let (order, last_cell) = order_of(planner, limit, job).await?;
        let mut steps = Vec::new();
        let mut cells = Vec::new();
        let observe = |cell, event| {
            steps.push((cell, event));
            (steps.len() as u64) < limit
        };
        table::fill(game, &*order, &mut cells, last_cell, early_exit, job, observe).await?;
        Ok(Self { steps, cut: cells.len() as u64 <= last_cell, cells, order })
    }

    /// The best of the moves that the current cell had read before `step`.
    pub fn best_before(&self, step: usize) -> Option<Score> {
        let is_read = matches!(self.steps[step].1, Event::Read { .. });
        self.reads_at(step).skip(is_read.into()).filter_map(|(via, left)| via.worth(left).ok()).max()
    }
}

impl Steps for TableTrace {
    fn len(&self) -> usize {
        self.steps.len()
    }

    fn is_cut(&self) -> bool {
        self.cut
    }

    fn position_at(&self, step: usize) -> Position {
        self.order.position_in(self.steps[step].0)
    }

    fn reads_at(&self, step: usize) -> Box<dyn Iterator<Item = (Move, Score)> + '_> {
        let of_the_cell = self.steps[..=step].iter().rev().take_while(move |(cell, _)| *cell == self.steps[step].0);
        Box::new(of_the_cell.filter_map(|(_, event)| match event {
            Event::Read { via, left } => Some((via.clone(), *left)),
            _ => None,
        }))
    }

    fn tabled_at(&self, position: &Position, step: usize) -> Option<Score> {
        let (current, event) = &self.steps[step];
        let filled = current + u64::from(matches!(event, Event::Set(_) | Event::Ended(_)));
        self.order.cell_of(position).filter(|&cell| cell < filled).map(|cell| self.cells[cell as usize])
    }

    fn over(&self, step: usize) -> usize {
        self.steps
            .get(step + 1)
            .map_or(step, |&(current, _)| self.steps.partition_point(|&(cell, _)| cell <= current) - 1)
    }
}

/// The order in which a table is filled, for at least `most` cells, and its last cell. A rule file has no order of its
/// own, so it is solved first, and filled in from its ends.
pub async fn order_of(planner: &Planner, most: u64, job: &Job) -> Result<(Arc<dyn Cells>, u64)> {
    let game = &planner.game;
    if let Some(cells) = &game.offers.cells {
        return Ok((cells.clone(), cells.cell_of(&game.start).unwrap_or(u64::MAX)));
    }
    if game.offers.has_one_table {
        return Ok((Arc::new(Line::down_to(0)), game.spec.size()));
    }
    planner.solve_once(job).await?;
    let known = planner.known();
    Ok((
        Arc::new(Listed::of(known.nearest_the_end(most as usize))),
        known.shape().unwrap_or_default().positions.saturating_sub(1),
    ))
}

/// Positions in the order of a list.
struct Listed {
    positions: Vec<Position>,
    cells: FxHashMap<Position, u64>,
}

impl Listed {
    fn of(in_rounds: Vec<(Position, Option<u64>)>) -> Self {
        let positions: Vec<Position> = in_rounds.into_iter().map(|(position, _)| position).collect();
        Self { cells: positions.iter().cloned().zip(0..).collect(), positions }
    }
}

impl Cells for Listed {
    fn cell_of(&self, position: &Position) -> Option<u64> {
        self.cells.get(position).copied()
    }

    fn position_in(&self, cell: u64) -> Position {
        self.positions[cell as usize].clone()
    }
}
