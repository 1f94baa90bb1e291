//! The stepper: its sentence, its line in the listing, and its variables.

mod backward;
mod lines;
pub mod narration;
pub(super) mod parts;
