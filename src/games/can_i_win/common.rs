//! What the games with and without reuse share.

use crate::game::Key;

pub const MAX: Key<u64> = Key::new("max");
pub const TOTAL: Key<u64> = Key::new("total");

pub const REACHED: &str = "The other player has reached the total, so whoever is to move has lost.";
