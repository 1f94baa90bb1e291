//! Trees and graphs of positions, laid out in levels and slots for the Tree view.

mod calls;
mod focus;
pub mod icicle;
mod layout;
mod node;
pub mod room;
mod sources;
mod tidy;

pub use calls::calls;
pub use focus::focus;
pub use layout::{Diagram, Edge, Folding};
pub use node::{Node, Role};
pub use sources::{graph, search, strategy, whole_graph};
