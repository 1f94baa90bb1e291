//! One module a game, and the list of games.

mod can_i_win;
mod divisor;
mod last_move;
mod nim;
mod up_to;

use crate::game::Kind;
pub use can_i_win::twins;

/// A game in this list gets a tab, every view, the command line and the shared tests.
pub fn kinds() -> Vec<Kind> {
    vec![nim::kind(), can_i_win::kind(), divisor::kind()]
}

/// The three templates of `assets/listings` that start with this name.
macro_rules! templates {
    ($name:literal) => {
        [
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/listings/", $name, ".py.j2")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/listings/", $name, ".js.j2")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/listings/", $name, ".cpp.j2")),
        ]
    };
}
pub(crate) use templates;
