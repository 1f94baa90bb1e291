//! Where a game line becomes a game.

mod game_line;
#[cfg(test)]
mod tests;

pub use game_line::{LINE_LIMIT, read_game, read_setting};
