//! One module a game, and the list of games.

mod can_i_win;
mod count_up;
mod divisor;
mod graph;
mod last_move;
mod nim;
pub mod scripted;
mod split;
mod subtraction;
mod tree;

use crate::game::{Kind, Listings, Templates};

/// A game in this list gets a tab, every view, the command line and the shared tests.
pub fn kinds() -> Vec<Kind> {
    vec![nim::kind(), can_i_win::kind(), divisor::kind(), count_up::kind(), split::kind(), tree::kind(), graph::kind()]
}

/// A file of `assets/listings`.
macro_rules! asset {
    ($($name:literal),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/listings/", $($name),+))
    };
}
use asset;

/// The three templates there that start with this name.
macro_rules! templates {
    ($name:literal) => {
        $crate::game::Templates {
            python: $crate::games::asset!($name, ".py.j2"),
            javascript: Some($crate::games::asset!($name, ".js.j2")),
            cpp: Some($crate::games::asset!($name, ".cpp.j2")),
        }
    };
}
use templates;

/// Listings for a game whose position is the one number `n`, which moves lower.
fn listings_on_a_line(templates: Templates, facts: serde_json::Value, recurrence: Vec<String>) -> Listings {
    let includes = vec![("frame", templates!("line"))];
    Listings { includes, table_variable: "i", ..Listings::new(templates, facts, recurrence) }
}
