//! The list of games, and where a game line becomes one of them.

mod game_line;
#[cfg(test)]
mod tests;

pub use game_line::{LINE_LIMIT, read_game, read_setting};

use crate::error::Result;
use crate::game::{Game, Kind};
use std::sync::{Arc, LazyLock};

/// The games that ship.
pub fn kinds() -> &'static [Arc<Kind>] {
    static KINDS: LazyLock<Vec<Arc<Kind>>> =
        LazyLock::new(|| crate::games::kinds().into_iter().map(Arc::new).collect());
    &KINDS
}

/// Reads a line that names one of the games that ship.
pub fn read(line: &str) -> Result<Game> {
    read_game(line, kinds())
}
