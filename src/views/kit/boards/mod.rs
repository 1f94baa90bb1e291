//! One painter for each kind of board, at every size from a tree's node to the whole screen.

mod graph;
mod grid;
mod heaps;
mod laid;
pub mod marks;
mod miniature;
mod piece;
mod pins;
mod row;
mod tiles;
mod track;

pub use graph::arrow_between;
pub use laid::{Fit, Laid};
pub use miniature::{Miniatures, paint_in_full, paint_small, small_size};

use super::brush::Brush;
use crate::game::board::{Board, Layout};

/// None if it has no picture, or none that could be read at this size.
pub fn lay_out(brush: &Brush, board: &Board, fit: &Fit) -> Option<Laid> {
    match &board.layout {
        Layout::Name => None,
        Layout::Heaps(counts) => heaps::lay_out(brush, counts, false, fit),
        Layout::Stairs(counts) => heaps::lay_out(brush, counts, true, fit),
        Layout::Grid(squares) => grid::lay_out(brush, squares, fit),
        Layout::Row(piles) => row::lay_out(brush, piles, fit),
        Layout::Pins(standing) => pins::lay_out(brush, standing, fit),
        &Layout::Track { at, target } => track::lay_out(brush, at, target, fit),
        Layout::Tiles(numbers) => tiles::lay_out(brush, numbers, fit),
        Layout::Graph(roads) => graph::lay_out(brush, roads, fit),
    }
}
