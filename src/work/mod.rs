//! Long work: its progress, its memory, and where it runs.

mod deadline;
mod job;
pub mod memory;
pub mod task;

pub use deadline::Deadline;
pub use job::{Job, Work, finish};
