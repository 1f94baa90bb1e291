//! What the window says of values. There is one [`Wording`] for each way to value positions.

pub mod hints;
pub mod narration;
mod outcomes;
mod parts;
mod points;
pub mod review;
mod voice;
mod winning;

use crate::game::{Game, Valuation};
use crate::model::Scene;
use voice::{Terms, Wording};

pub fn of(game: &Game) -> &'static dyn Wording {
    match game.valuation() {
        Valuation::Outcome => &outcomes::OfOutcomes,
        Valuation::Lead => &points::OfPoints,
        Valuation::Grundy => &parts::OfParts,
    }
}

impl Scene {
    pub fn wording(&self) -> &'static dyn Wording {
        of(&self.game)
    }

    pub fn terms(&self) -> Terms {
        self.wording().terms()
    }
}
