//! The rule files that come with Nimscope.

use crate::game::{Kind, owned};
use std::sync::{Arc, OnceLock};

pub struct Shipped {
    pub name: &'static str,
    /// Other names, in lower case and without separators.
    pub aliases: &'static [&'static str],
    text: &'static str,
    /// The picture that teaches it best.
    opens_on: &'static str,
    /// Compiled when it is first asked for.
    kind: OnceLock<Arc<Kind>>,
}

macro_rules! shipped {
    ($name:literal on $picture:literal $(, $alias:literal)*) => {
        Shipped {
            name: $name,
            opens_on: $picture,
            aliases: &[$($alias),*],
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/games/", $name, ".py")),
            kind: OnceLock::new(),
        }
    };
}

pub static SHIPPED: [Shipped; 16] = [
    shipped!("wythoff" on "grid", "wythoffs", "wythoffsgame"),
    shipped!("euclid" on "grid", "euclids", "euclidsgame"),
    shipped!("fibonacci-nim" on "plot"),
    shipped!("chomp" on "losses"),
    shipped!("staircase-nim" on "losses", "staircase"),
    shipped!("moore-nim" on "losses", "moore", "mooresnim"),
    shipped!("add-or-double" on "plot", "add1ordouble", "doubling"),
    shipped!("add-or-double-two" on "grid", "doublingtwo"),
    shipped!("tic-tac-toe" on "board", "noughtsandcrosses"),
    shipped!("chase" on "board"),
    shipped!("either-end" on "triangle", "takefromeitherend", "predictthewinner", "stonegame", "removalgame", "deque"),
    shipped!("stone-game-2" on "cells", "stonegameii"),
    shipped!("stone-game-3" on "positions", "stonegameiii"),
    shipped!("stone-game-7" on "triangle", "stonegamevii"),
    shipped!("laskers-nim" on "plot", "lasker", "laskernim"),
    shipped!("flip-game" on "board", "flipgameii", "flipgame2"),
];

impl Shipped {
    pub fn kind(&self) -> &Arc<Kind> {
        self.kind.get_or_init(|| {
            let mut kind = super::kind_opening_on(self.name, self.text, Some(self.opens_on))
                .expect("the tests load every game that ships");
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
