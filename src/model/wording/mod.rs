//! What the window says of values. There is one [`Wording`] for each way to value positions, and one for
//! those who count up.

pub mod hints;
mod key_numbers;
mod minimax;
pub mod narration;
mod outcomes;
mod parts;
mod points;
pub mod review;
mod voice;
mod winning;

use crate::game::{Counting, Game, Valuation};
use crate::model::Scene;
use voice::{Terms, Wording};

pub fn of(game: &Game, counting: Counting) -> &'static dyn Wording {
    match game.valuation() {
        _ if counting != Counting::Down => &key_numbers::OfKeyNumbers,
        Valuation::Outcome => &outcomes::OfOutcomes,
        Valuation::Lead => &points::OfPoints,
        Valuation::Grundy => &parts::OfParts,
    }
}

impl Scene {
    pub fn wording(&self) -> &'static dyn Wording {
        if self.shows_minimax() { &minimax::OfMinimax } else { of(&self.game, self.counting()) }
    }

    pub fn terms(&self) -> Terms {
        self.wording().terms()
    }
}
