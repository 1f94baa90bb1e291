//! The words of a game that is won, lost or drawn.

use super::Wording;
use crate::model::Scene;

pub struct OfOutcomes;

impl Wording for OfOutcomes {
    fn table_caption(&self, scene: &Scene) -> String {
        if scene.conceals() {
            return String::new();
        }
        "Each row follows from those above it, by the moves to the end. What is never settled is a draw.".into()
    }
}
