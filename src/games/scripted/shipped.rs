//! The rule files that come with Nimscope.

use crate::game::{Kind, owned};
use std::sync::{Arc, OnceLock};

pub struct Shipped {
    pub name: &'static str,
    /// Other names, in lower case and without separators.
    pub aliases: &'static [&'static str],
    text: &'static str,
    /// Compiled when it is first asked for.
    kind: OnceLock<Arc<Kind>>,
}

macro_rules! shipped {
    ($name:literal $(, $alias:literal)*) => {
        Shipped {
            name: $name,
            aliases: &[$($alias),*],
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/games/", $name, ".py")),
            kind: OnceLock::new(),
        }
    };
}

pub static SHIPPED: [Shipped; 16] = [
    shipped!("wythoff", "wythoffs", "wythoffsgame"),
    shipped!("euclid", "euclids", "euclidsgame"),
    shipped!("fibonacci-nim"),
    shipped!("chomp"),
    shipped!("staircase-nim", "staircase"),
    shipped!("moore-nim", "moore", "mooresnim"),
    shipped!("add-or-double", "add1ordouble", "doubling"),
    shipped!("add-or-double-two", "doublingtwo"),
    shipped!("tic-tac-toe", "noughtsandcrosses"),
    shipped!("chase"),
    shipped!("either-end", "takefromeitherend", "predictthewinner", "stonegame", "removalgame", "deque"),
    shipped!("stone-game-2", "stonegameii"),
    shipped!("stone-game-3", "stonegameiii"),
    shipped!("stone-game-7", "stonegamevii"),
    shipped!("laskers-nim", "lasker", "laskernim"),
    shipped!("flip-game", "flipgameii", "flipgame2"),
];

impl Shipped {
    pub fn kind(&self) -> &Arc<Kind> {
        self.kind.get_or_init(|| {
            let mut kind = super::kind(self.name, self.text).expect("the tests load every game that ships");
            for param in &mut kind.params {
                // As the puzzles call them.
                param.aliases = owned(match param.key.as_str() {
                    "piles" => &["nums", "stones", "stonevalue"],
                    "state" => &["currentstate", "s"],
                    _ => &[],
                });
            }
            Arc::new(kind)
        })
    }
}
