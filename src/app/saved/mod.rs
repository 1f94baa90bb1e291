//! What is kept between runs, as plain data.

mod joining;
mod replaced;
mod state;
mod work;

pub use replaced::{Loss, Piece};
pub use state::{Look, Saved, Theme, ZOOMS, read};
pub use work::{Draft, KeptLesson, Manuscript, Progress, TypedAnswer, free_name, lesson_key};

#[cfg(not(target_arch = "wasm32"))]
pub use state::Window;
