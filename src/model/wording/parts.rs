//! The words of a game that splits into parts.

use super::Wording;
use crate::model::Scene;
use crate::text::prose::counted;

pub struct OfParts;

impl Wording for OfParts {
    fn shows_grundy_values(&self) -> bool {
        true
    }

    fn table_caption(&self, scene: &Scene) -> String {
        let about =
            "Each cell is a part over its Grundy value. A move is worth the XOR (⊕) of the parts that it leaves.";
        let Some(cuts) = scene.computed.cuts.get().filter(|cuts| cuts.total > cuts.moves.len() as u64) else {
            return about.into();
        };
        let over = if cuts.total == u64::MAX { "more than " } else { "" };
        format!("{about} Of its {over}{}, one is shown for each value.", counted(cuts.total, "move"))
    }
}
