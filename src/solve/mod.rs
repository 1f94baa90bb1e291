//! The solvers that serve any game, and the planner that chooses among them.

mod endings;
mod general;
pub mod graph;
mod known;
pub mod line_tables;
pub mod parts;
pub mod period;
mod planner;
pub mod pruning;
pub mod rows;
pub mod search;
mod sequence;
pub mod solution;
pub mod survey;
pub mod table;
mod window;
mod wins;

pub use known::Known;
pub use planner::Planner;
pub use sequence::{Grundy, Losses};
pub use window::Window;
pub use wins::{Examined, Rest};
