//! MAX and MIN: who is to move where, when a game for points is shown as minimax.

use super::Scene;
use super::secrets::Side;
use crate::explain::trace::SearchTrace;
use crate::game::drawn::Tree;
use crate::game::{Cutoff, Position};
use crate::model::Picture;

impl Scene {
    /// The whole tree, where the game is given as one.
    pub fn tree(&self) -> Option<&Tree> {
        self.game.offers.tree.as_deref()
    }

    /// MAX's payoff there, which is given and so never hidden.
    pub fn leaf(&self, position: &Position) -> Option<i64> {
        self.tree()?.leaf(position)
    }

    /// In other games than trees, either player can face a position. Only a search then knows which does.
    pub fn offers_minimax(&self) -> bool {
        let knows_the_sides =
            matches!(self.choices.picture, Picture::Search | Picture::Listing) || self.tree().is_some();
        knows_the_sides && self.game.valuation().cutoff() == Some(Cutoff::AlphaBeta)
    }

    pub fn shows_minimax(&self) -> bool {
        self.choices.tree.minimax && self.offers_minimax()
    }

    /// Who moves after so many moves.
    pub fn mover_at(&self, depth: u32) -> Side {
        let min_is_first = self.tree().is_some_and(|tree| tree.min_is_first);
        if (depth % 2 == 1) == min_is_first { Side::Max } else { Side::Min }
    }

    /// The same, unless leads are written for the player to move.
    pub fn side_after(&self, depth: u32) -> Option<Side> {
        self.shows_minimax().then(|| self.mover_at(depth))
    }

    pub fn side_at(&self, position: &Position) -> Option<Side> {
        self.side_after(self.tree()?.at(position).depth)
    }

    /// That of the call that the stepper is in.
    pub fn running_side(&self) -> Option<Side> {
        let (trace, step) = self.stepped::<SearchTrace>()?;
        self.side_after(trace.visit(trace.current_at(step)).depth)
    }
}
