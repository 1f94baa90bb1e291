//! Long work: its progress, its memory, and where it runs.

mod deadline;
mod job;
pub mod memory;
mod runner;
pub mod task;
mod turns;

pub use deadline::Deadline;
pub use job::{Job, Work, finish};

pub use runner::Runner;
pub use turns::Turns;

/// Whether this is the web page, which has one thread, 32-bit memory and no files.
pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
