//! The plain bottom-up table. It is what the stepper shows, and what fast paths are tested against.

use crate::error::{Result, past_limit};
use crate::game::{Move, Outcome, Position, Rules, Values};
use crate::store::Packed;
use crate::text::prose::grouped;
use crate::work::{Job, memory};
use std::sync::Arc;

const PLAIN_LIMIT: u64 = 100_000_000;
pub const FILLING: &str = "Filling the table";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Work on the next cell begins.
    Begin,
    /// It has no move.
    Ended(Outcome),
    /// It reads the cell that a move leads to.
    Read {
        via: Move,
        from: u64,
        left: Outcome,
    },
    Set(Outcome),
}

pub fn check_plain(last_cell: u64) -> Result<()> {
    if last_cell > PLAIN_LIMIT {
        return Err(past_limit!("This table is limited to {} cells. Ask for a smaller game.", grouped(PLAIN_LIMIT)));
    }
    // A growing list may hold twice its length.
    memory::reserve(last_cell * 2, "The table")
}

/// Fills the cells up to `last_cell`, or until `observe` returns false.
pub fn fill(
    rules: &dyn Rules,
    last_cell: u64,
    early_exit: bool,
    job: &Job,
    mut observe: impl FnMut(u64, Event) -> bool,
) -> Result<Vec<Outcome>> {
    let mut cells: Vec<Outcome> = Vec::new();
    let mut events = 0u64;
    let mut emit = |cell: u64, event: Event| -> Result<bool> {
        events += 1;
        if events.is_multiple_of(1024) {
            job.report(FILLING, cell, last_cell)?;
        }
        Ok(observe(cell, event))
    };
    for cell in 0..=last_cell {
        if !emit(cell, Event::Begin)? {
            break;
        }
        let position = rules.position_in(cell);
        let moves = rules.moves(&position);
        let mut best = if moves.is_empty() { rules.ending(&position) } else { Outcome::Loss };
        for via in moves.iter() {
            let from = rules.cell_of(&rules.play(&position, via)).expect("a move leads to a lower cell");
            let left = cells[from as usize];
            best = best.or_leaving(left);
            if !emit(cell, Event::Read { via, from, left })? {
                return Ok(cells);
            }
            if early_exit && best == Outcome::Win {
                break;
            }
        }
        cells.push(best);
        if !emit(cell, if moves.is_empty() { Event::Ended(best) } else { Event::Set(best) })? {
            break;
        }
    }
    Ok(cells)
}

/// The Grundy values of 0..=last in a game on one number: each the least that no move leads to.
pub fn grundy(rules: &dyn Rules, last: u64, job: &Job) -> Result<Packed> {
    let mut values = Packed::zeros(last + 1, last)?;
    for n in rules.axis().first..=last {
        job.report(FILLING, n, last)?;
        let position = Position::number(n);
        let value = mex(rules.moves(&position).iter().map(|via| values.get(rules.play(&position, via).first())));
        values.fill(n, value);
    }
    Ok(values)
}

/// The least number that is not among `values`.
pub fn mex(values: impl Iterator<Item = u64>) -> u64 {
    let mut values: Vec<u64> = values.collect();
    values.sort_unstable();
    values.into_iter().fold(0, |least, value| least + u64::from(value == least))
}

/// A filled plain table, of any shape of game.
pub struct Cells {
    pub rules: Arc<dyn Rules>,
    pub outcomes: Vec<Outcome>,
}

impl Values for Cells {
    fn outcome(&self, position: &Position) -> Option<Outcome> {
        self.outcomes.get(usize::try_from(self.rules.cell_of(position)?).ok()?).copied()
    }
}
