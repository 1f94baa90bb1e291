//! What the plain solvers did, recorded from their events. "The state at step k" is a query, so
//! stepping back costs the same as stepping forward.

mod backward;
mod hits;
pub mod lines;
mod search;
mod table;

pub use backward::{BackwardStep, BackwardTrace};
pub use hits::{WayToHit, way_to_hit};
pub use search::{Ending, MemoList, SearchStep, SearchTrace, Visit, memo_entries};
pub use table::{TableTrace, order_of};

/// Where a recording is cut.
pub const STEP_LIMIT: u64 = crate::work::lower_on_page(1_200_000, 200_000);
/// A first recording this short is shown while the whole one is made.
pub const PREVIEW_STEPS: u64 = 6_000;

/// The ways through a recording. Each returns a step; `usize::MAX` stands for the last.
pub trait Steps {
    fn len(&self) -> usize;
    /// Whether the solver had more to do when the recording ended.
    fn is_cut(&self) -> bool;
    /// The next step, with a call or a cell that begins there run to its end.
    fn over(&self, step: usize) -> usize;
    /// The step at which the current call or cell is finished.
    fn out(&self, step: usize) -> usize;
    fn next_hit(&self, step: usize) -> Option<usize>;
}
