//! Boards: what they hold, where they come from, and what a move does to them.

mod difference;
mod grid;
mod layout;
mod source;
mod telling;

pub use difference::{Cut, Difference, MOST_IN_SIGHT};
pub use grid::{Grid, Square};
pub use layout::{Board, Layout, Pins, Roads, Spot, Tiles};
pub use source::{Atlas, Boards};
