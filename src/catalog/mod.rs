//! Where a game line becomes a game.

mod game_line;
#[cfg(test)]
mod tests;

pub use game_line::{LINE_LIMIT, read_game, read_setting};

/// Reads a line that names one of the games that ship.
pub fn read(line: &str) -> crate::error::Result<crate::game::Game> {
    read_game(line, crate::games::KINDS)
}
