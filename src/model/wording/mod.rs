//! What the window says of values. There is one [`Wording`] for each way to value positions.

mod outcomes;
mod parts;
mod points;

use super::Scene;
use crate::game::Valuation;

pub trait Wording {
    /// Whether a token carries a Grundy value in place of an outcome.
    fn shows_grundy_values(&self) -> bool {
        false
    }

    /// How the cells of a table follow from each other.
    fn table_caption(&self, scene: &Scene) -> String;
}

impl Scene {
    pub fn wording(&self) -> &'static dyn Wording {
        match self.game.valuation() {
            Valuation::Outcome => &outcomes::OfOutcomes,
            Valuation::Lead => &points::OfPoints,
            Valuation::Grundy => &parts::OfParts,
        }
    }
}
