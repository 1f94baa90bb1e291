//! Games that are given whole, as a tree or a graph: their data, their notation, and the edits that a pointer makes.

mod edges;
pub mod graph;
mod placing;
pub mod tree;

pub use graph::Digraph;
pub use placing::BOARD;
pub use tree::Tree;
