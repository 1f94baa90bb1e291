//! The solvers that serve any game, and the planner that chooses among them.

pub mod line;
pub mod period;
pub mod planner;
pub mod rows;
pub mod search;
pub mod sequence;
pub mod table;

pub use planner::Solved;
pub use sequence::{Grundy, Losses, Sequence};
