//! What the plain solvers did, recorded from their events. "The state at step k" is a query, so
//! stepping back costs the same as stepping forward.

use crate::game::{Move, Position, Score};
mod backward;
mod hits;
pub mod lines;
mod rounds;
mod search;
mod table;

pub use backward::{BackwardStep, BackwardTrace};
pub use hits::{WayToHit, way_to_hit};
pub use rounds::Rounds;
pub use search::{Ending, MemoList, SearchStep, SearchTrace, Visit, memo_entries};
pub use table::{TableTrace, order_of};

/// Where a recording is cut.
pub const STEP_LIMIT: u64 = crate::work::lower_on_page(1_200_000, 200_000);
/// A first recording this short is shown while the whole one is made.
pub const PREVIEW_STEPS: u64 = 6_000;

/// What every recording can tell. Where it gives a step, `usize::MAX` stands for the last.
pub trait Steps {
    fn len(&self) -> usize;

    /// Whether the solver had more to do when the recording ended.
    fn is_cut(&self) -> bool;

    /// The position that is being worked on.
    fn position_at(&self, step: usize) -> Position;

    /// Its moves that have been read, the latest first, each with what was found there.
    fn reads_at(&self, step: usize) -> Box<dyn Iterator<Item = (Move, Score)> + '_>;

    /// What the solver's table holds for a position once this step is done.
    fn tabled_at(&self, _position: &Position, _step: usize) -> Option<Score> {
        None
    }

    /// The next step, with a call or a cell that begins there run to its end.
    fn over(&self, step: usize) -> usize;

    /// The step at which the current call or cell is finished.
    fn out(&self, step: usize) -> usize {
        self.over(step)
    }

    fn next_hit(&self, _step: usize) -> Option<usize> {
        None
    }
}
