//! The words of a game for points.

use super::Wording;
use crate::model::Scene;

pub struct OfPoints;

impl Wording for OfPoints {
    fn table_caption(&self, scene: &Scene) -> String {
        if scene.conceals() {
            return String::new();
        }
        "Each row follows from those above it, by the most moves that can be left.".into()
    }
}
