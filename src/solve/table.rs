//! The plain bottom-up table. It is what the stepper shows, and what fast paths are tested against.

use crate::error::{Result, past_limit};
use crate::game::{Cells, Game, Move, Position, Score, Value, Values};
use crate::text::prose::grouped;
use crate::work::{Job, memory};

const PLAIN_LIMIT: u64 = 100_000_000;
pub const FILLING: &str = "Filling the table";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Work on the next cell begins.
    Begin,
    /// It has no move.
    Ended(Score),
    /// It reads the cell that a move leads to.
    Read {
        via: Move,
        left: Score,
    },
    Set(Score),
}

pub fn check_plain(last_cell: u64) -> Result<()> {
    if last_cell > PLAIN_LIMIT {
        return Err(past_limit!("This table is limited to {} cells. Ask for a smaller game.", grouped(PLAIN_LIMIT)));
    }
    // A growing list may hold twice its length.
    memory::reserve(last_cell * 2 * size_of::<Score>() as u64, "The table")
}

/// Goes on filling `cells` up to `last_cell`, or until `observe` returns false.
pub async fn fill(
    game: &Game,
    order: &dyn Cells,
    cells: &mut Vec<Score>,
    last_cell: u64,
    early_exit: bool,
    job: &Job,
    mut observe: impl FnMut(u64, Event) -> bool,
) -> Result<()> {
    let valuation = game.valuation();
    let enough = if early_exit && valuation.cutoff().is_some() { valuation.ceiling() } else { None };
    let mut worths = Vec::new();
    let mut reads = 0u64;
    for cell in cells.len() as u64..=last_cell {
        if cell.is_multiple_of(256) {
            job.checkpoint(FILLING, cell, last_cell).await?;
        }
        if !observe(cell, Event::Begin) {
            break;
        }
        let turn = game.turn(&order.position_in(cell), job).await?;
        worths.clear();
        for via in turn.each_move() {
            reads += 1;
            if reads.is_multiple_of(4096) {
                job.tick().await?;
            }
            let tabled = |to: &Position| cells[order.cell_of(to).expect("a move leads to a lower cell") as usize];
            let left = if via.splits() {
                Score(via.pieces().iter().fold(0, |xor, piece| xor ^ tabled(piece).0))
            } else {
                tabled(&via.to)
            };
            let worth = valuation.worth(&via, left)?;
            worths.push(worth);
            if !observe(cell, Event::Read { via, left }) {
                return Ok(());
            }
            if Some(worth) == enough {
                break;
            }
        }
        let best = valuation.fold(&turn, &worths);
        cells.push(best);
        if !observe(cell, if turn.is_over() { Event::Ended(best) } else { Event::Set(best) }) {
            break;
        }
    }
    Ok(())
}

pub struct Filled {
    game: Game,
    cells: Vec<Score>,
}

impl Filled {
    /// The table up to the cell of `position`.
    pub async fn up_to(game: &Game, position: &Position, job: &Job) -> Result<Self> {
        let last_cell = game.cell_of(position).unwrap_or(u64::MAX);
        check_plain(last_cell)?;
        let mut cells = Vec::new();
        fill(game, game.cells(), &mut cells, last_cell, true, job, |_, _| true).await?;
        Ok(Self { game: game.clone(), cells })
    }
}

impl Values for Filled {
    fn value(&self, position: &Position) -> Value {
        let cell = self.game.cell_of(position).and_then(|cell| usize::try_from(cell).ok());
        cell.and_then(|cell| self.cells.get(cell).copied()).into()
    }

    fn is_complete(&self) -> bool {
        self.value(&self.game.start).is_known()
    }
}
