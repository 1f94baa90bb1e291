use super::Steps;
use crate::error::Result;
use crate::game::{Game, Score};
use crate::solve::table::{self, Event};
use crate::work::Job;

pub struct TableTrace {
    /// Each event, with the cell that is being filled.
    pub steps: Vec<(u64, Event)>,
    pub cells: Vec<Score>,
    cut: bool,
}

impl TableTrace {
    pub async fn record(game: &Game, early_exit: bool, limit: u64, job: &Job) -> Result<Self> {
        let last_cell = game.cell_of(&game.start).unwrap_or(u64::MAX);
        let limit = limit / game.offers.effort;
        let mut steps = Vec::new();
        let mut cells = Vec::new();
        table::fill(game, &mut cells, last_cell, early_exit, job, |cell, event| {
            steps.push((cell, event));
            (steps.len() as u64) < limit
        })
        .await?;
        Ok(Self { steps, cut: cells.len() as u64 <= last_cell, cells })
    }

    /// The cells that have their value after `step`.
    pub fn filled_at(&self, step: usize) -> &[Score] {
        let (cell, event) = self.steps[step];
        &self.cells[..cell as usize + usize::from(matches!(event, Event::Set(_) | Event::Ended(_)))]
    }

    /// The steps of the current cell, up to `step`.
    pub fn current_cell_at(&self, step: usize) -> &[(u64, Event)] {
        let first = self.steps.partition_point(|&(cell, _)| cell < self.steps[step].0);
        &self.steps[first..=step]
    }
}

impl Steps for TableTrace {
    fn len(&self) -> usize {
        self.steps.len()
    }

    fn is_cut(&self) -> bool {
        self.cut
    }

    fn over(&self, step: usize) -> usize {
        self.steps
            .get(step + 1)
            .map_or(step, |&(current, _)| self.steps.partition_point(|&(cell, _)| cell <= current) - 1)
    }

    fn out(&self, step: usize) -> usize {
        self.over(step)
    }

    fn next_hit(&self, _step: usize) -> Option<usize> {
        None
    }
}
