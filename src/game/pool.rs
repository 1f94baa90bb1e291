//! A position as the players see it on the table.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Stones(Vec<u64>),
    Tiles(Pool),
    /// The numbers from 0 to a target, along which the position steps.
    Track {
        target: u64,
    },
    /// A piece on a grid, whose two coordinates are the position.
    Piece,
    /// A row of piles, which a rule file gives.
    Row,
    /// Rows of pins, which a move knocks down or cuts.
    Pins,
    /// The parts of a rule file, each with its moves.
    Parts,
    /// Just the position's label, with a button for each move.
    Label,
}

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
    /// The used numbers as bits, the lowest last; past 32 numbers, only the lowest ones.
    pub fn bits(&self) -> String {
        let shown = self.max.min(32);
        let bits = (1..=shown).rev().map(|number| if self.used.contains(&number) { '1' } else { '0' });
        (shown < self.max).then_some('…').into_iter().chain(bits).collect()
    }
}
