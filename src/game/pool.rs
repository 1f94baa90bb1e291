//! A position that is a set of used numbers.

use super::board::{Layout, Tiles};

/// Numbers to pick, and a sum that runs up to a total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool {
    pub max: u64,
    /// Ascending.
    pub used: Vec<u64>,
    pub total: u64,
    pub remaining: u64,
}

impl Pool {
    pub fn tiles(self) -> Layout {
        Layout::Tiles(Tiles {
            max: self.max,
            used: self.used,
            progress: Some([self.total - self.remaining, self.total]),
        })
    }

    /// The used numbers as bits, the lowest last; past 32 numbers, only the lowest ones.
    pub fn bits(&self) -> String {
        let shown = self.max.min(32);
        let bits = (1..=shown).rev().map(|number| if self.used.contains(&number) { '1' } else { '0' });
        (shown < self.max).then_some('…').into_iter().chain(bits).collect()
    }
}
