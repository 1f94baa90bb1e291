//! Game lines, numbers and text files, read as people write them.

mod game_line;
mod number;
pub mod proposal;
pub mod prose;
mod take;
#[cfg(test)]
mod tests;
mod text;

pub use game_line::{LINE_LIMIT, read_game, read_setting};
pub use number::{read_heaps, read_number};
pub use take::Take;
pub use text::{decoded, did_you_mean, normalized, quoted, squashed};
