//! How results are read, whatever backs them: a formula, a period, bits or a memo.

use crate::game::{Move, Outcome, Position, Rules};
use std::sync::Arc;

/// The values of one game's positions. `None` means "not computed".
pub trait Values: Send + Sync {
    fn outcome(&self, position: &Position) -> Option<Outcome>;

    /// The normal-play Grundy value.
    fn grundy(&self, _position: &Position) -> Option<u64> {
        None
    }

    /// The first `most` moves that are known to leave a loss.
    fn winning_moves(&self, rules: &dyn Rules, position: &Position, most: usize) -> Vec<Move> {
        scan_for_wins(self, rules, position, most)
    }

    /// Whether every position that play can reach has its value.
    fn is_complete(&self) -> bool {
        true
    }
}

/// Finds winning moves by trying every move.
pub fn scan_for_wins(
    values: &(impl Values + ?Sized),
    rules: &dyn Rules,
    position: &Position,
    most: usize,
) -> Vec<Move> {
    if values.outcome(position) != Some(Outcome::Win) {
        return Vec::new();
    }
    let wins = |chosen: &Move| values.outcome(&rules.play(position, *chosen)) == Some(Outcome::Loss);
    rules.moves(position).iter().filter(wins).take(most).collect()
}

/// The outcomes along an axis.
pub trait AxisValues: Send + Sync {
    fn at(&self, n: u64) -> Option<Outcome>;

    /// The outcomes of `first..=last`, counted. It costs about the same for any length.
    fn tally(&self, first: u64, last: u64) -> Tally;

    /// The last point that has been computed, or ever will be.
    fn known_to(&self) -> u64;

    /// The theorem that gives this point's outcome with no search, where only some points have one.
    fn explained_by(&self, _n: u64) -> Option<&'static str> {
        None
    }

    /// Those theorems' arguments.
    fn arguments(&self) -> Vec<String> {
        Vec::new()
    }
}

pub type Series = Arc<dyn AxisValues>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u128,
    pub losses: u128,
    pub draws: u128,
    pub unknown: u128,
}

impl Tally {
    pub fn add(&mut self, outcome: Option<Outcome>, count: u128) {
        *match outcome {
            Some(Outcome::Win) => &mut self.wins,
            Some(Outcome::Loss) => &mut self.losses,
            Some(Outcome::Draw) => &mut self.draws,
            None => &mut self.unknown,
        } += count;
    }

    pub fn total(&self) -> u128 {
        self.wins + self.losses + self.draws + self.unknown
    }
}
