//! A range of games with its running counts.

use crate::explain::starts::{Start, Starts};
use crate::game::Outcome;

/// A range of games, ready to be drawn.
pub struct Surveyed {
    pub starts: Starts,
    /// Tells it from every other.
    pub serial: u64,
    pub lacks_grundy_values: bool,
    /// The wins, losses and draws before each block of games.
    running: Vec<[u32; 3]>,
}

const BLOCK: usize = 64;

fn count_outcomes(mut counts: [u32; 3], cells: &[Option<Start>]) -> [u32; 3] {
    for (count, outcome) in counts.iter_mut().zip(Outcome::ALL) {
        *count += cells.iter().flatten().filter(|start| start.outcome == outcome).count() as u32;
    }
    counts
}

impl Surveyed {
    pub fn of(starts: Starts) -> Self {
        let mut running = vec![[0; 3]];
        for block in starts.cells.chunks(BLOCK) {
            running.push(count_outcomes(running[running.len() - 1], block));
        }
        let lacks_grundy_values = starts.cells.iter().flatten().any(|start| start.grundy().is_none());
        Self { starts, serial: fastrand::u64(..), lacks_grundy_values, running }
    }

    /// In the order of [`Outcome::ALL`].
    pub fn outcomes_before(&self, end: usize) -> [u32; 3] {
        let end = end.min(self.starts.cells.len());
        count_outcomes(self.running[end / BLOCK], &self.starts.cells[end / BLOCK * BLOCK..end])
    }
}
