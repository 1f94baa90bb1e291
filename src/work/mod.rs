//! Long work: its progress, its memory, and where it runs.

mod job;
pub mod memory;
pub mod task;

pub use job::{Job, Work, finish};
