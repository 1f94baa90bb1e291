//! Long work: its progress, its memory, and where it runs.

mod deadline;
mod job;
pub mod memory;
mod page;
#[cfg(not(target_arch = "wasm32"))]
pub mod process;
mod runner;
pub mod task;
mod turns;
mod within;

pub use deadline::Deadline;
pub use job::{Job, Work, finish};

pub use runner::Runner;
pub use turns::Turns;
pub use within::within;

pub use page::{IN_BROWSER, PAGE_REMARK, lower_on_page};
